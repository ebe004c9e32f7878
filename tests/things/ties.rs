//! Phrases that can be read in two ways, and the words that a failure repeats.

use crate::realm::Player;

#[test]
fn a_keyword_beats_part_of_a_name_if_it_stands_alone_or_has_things_to_give() {
    Player::among(&["it box", "all", "second hand bag", "old hand", "red hand"]).plays(&[
        ("zap it", "It is not clear what \"it\" means."),
        ("mark all and box", "mark all, it box"),
        ("zap second hand", "zap old hand"),
    ]);
    Player::among(&["second hand bag"]).plays(&[("zap second hand", "zap second hand bag")]);
}

#[test]
fn a_word_after_all_goes_to_the_next_phrase_unless_it_is_a_noun() {
    Player::among(&["old bag", "bag"]).carrying(&["old coin", "gem"]).plays(&[
        ("stow all old bag", "stow old coin, gem / old bag"),
        ("stow all coin bag", "stow old coin / bag"),
        ("drop all old", "drop old coin"),
    ]);
}

#[test]
fn a_plural_is_one_thing_if_only_one_fits_and_a_name_may_be_plural_itself() {
    Player::among(&["coin", "red key", "key red", "red keys"])
        .plays(&[("zap coins", "zap coin"), ("mark keys red", "mark red keys")]);
}

#[test]
fn a_name_may_hold_a_comma_an_article_or_wide_letters() {
    Player::among(&["salt, pepper", "red key", "ｌａｍｐ"]).plays(&[
        ("zap salt,pepper", "zap salt, pepper"),
        ("zap key the red", "zap red key"),
        ("zap lamp", "zap ｌａｍｐ"),
    ]);
}

#[test]
fn a_message_repeats_the_phrase_as_far_as_it_is_the_parameters_own() {
    Player::among(&["red key", "tin key", "coin"]).plays(&[
        ("zap \"key\"", "Which key? 1) red key or 2) tin key."),
        ("zap \"moon\"", "You cannot find \"moon\"."),
        ("zap the \"moon\"", "You cannot find \"the \"moon\"\"."),
        ("zap pale moon", "You cannot find \"pale moon\"."),
        ("mark a, coin", "You cannot find \"a\"."),
        ("mark all of them", "It is not clear what \"all of them\" means."),
        ("mark the them", "It is not clear what \"the them\" means."),
        ("mark coin ,", "Mark coin , what?"),
    ]);
}

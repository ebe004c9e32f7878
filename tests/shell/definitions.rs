//! How an alias is written, and what its own text means.

use crate::{player::Player, realm::MORTAL};

#[test]
fn each_way_of_writing_a_definition_means_the_same() {
    let plain =
        ["l=look", "l =look", "l= look", "l = look", "l＝look", "\"l\" \"look\"", "l=“look”"];
    let stacked = ["q \"look a; n\"", "q=\"look a; n\"", "q = «look a; n»", "q=look a; n"];
    let table =
        (plain.iter().map(|it| (*it, "l", "look"))).chain(stacked.map(|it| (it, "q", "look a; n")));
    for (typed, name, text) in table {
        let player = Player::with_aliases([typed]);
        assert_eq!(player.shell.aliases().collect::<Vec<_>>(), [(name, text)], "{typed}");
    }
}

#[test]
fn other_quotes_and_signs_are_kept() {
    for (typed, name, text) in [
        ("x look a=b", "x", "look a=b"),
        ("x \"a\" \"b\"", "x", "\"a\" \"b\""),
        ("x \"say \\\"hi\\\"\"", "x", "say \"hi\""),
        ("x \"hello", "x", "\"hello"),
        ("\" say", "\"", "say"),
        ("= look", "=", "look"),
        ("<= look", "<=", "look"),
        (".=look", ".", "look"),
    ] {
        let mut player = Player::with_aliases([typed]);
        assert_eq!(player.shell.aliases().collect::<Vec<_>>(), [(name, text)], "{typed}");
        assert_eq!(player.send(&format!("unalias {name}")), format!("Removed {name} = {text}"));
    }
}

#[test]
fn a_quoted_definition_can_have_commands_behind_it() {
    Player::admin().check(&[
        ("alias q \"look; n\"; q", "q = look; n look() north"),
        ("unalias q;n", "Removed q = look; n north"),
        ("alias;n", "You have no aliases. north"),
    ]);
}

#[test]
fn in_an_aliass_own_text_a_separator_before_a_verb_ends_free_text() {
    for (text, line, read) in [
        ("say hello;north", "x", "say(hello) north"),
        ("say hello ; N;look", "x", "say(hello) north look()"),
        ("say hi ;) bye;y", "x", "say(hi ;) bye) look()"),
        ("say hi;account password", "x", "say(hi) password"),
        ("say hi; there", "x", "say(hi; there)"),
        ("say \"a;north\"", "x", "say(\"a;north\")"),
        ("say hi", "x;north", "say(hi) north"),
        ("say $*;north", "x a;look", "say(a;look) north"),
        ("say $* !", "x a;look", "say(a;look !)"),
        ("say $1 !", "x a;look", "say(a !) look()"),
        ("look;s", "x a ;look", "look() say(a ;look)"),
        ("s hi;north", "x", "say(hi) north"),
        ("s $1 hi", "x a;north", "say(a hi) north"),
        ("look $*;north", "x a;look", "look(a) north look()"),
    ] {
        let mut player = Player::with_aliases([&format!("x {text}"), "y look", "s say"]);
        assert_eq!(player.send(line), read, "{text}: {line}");
    }
}

#[test]
fn a_verb_that_the_player_may_not_use_is_text() {
    let mut player = Player::new(MORTAL);
    player.shell.set_alias("x", "say hi;shutdown").unwrap();
    player.check(&[("x", "say(hi;shutdown)")]);
}

#[test]
fn escapes_are_plain() {
    for (text, line, read) in [
        (r"say hello\;north", "x", "say(hello;north)"),
        (r"look a\;north;north", "x", "look(a;north) north"),
        (r"y a\;north", "x", "look(a;north)"),
        ("say it costs $$5", "x", "say(it costs $5)"),
        ("say $$5", "x each", "say($5 each)"),
        ("say $$$1 $$* $$$$", "x 5", "say($5 $* $$)"),
        (r"say \o/ \", "x", r"say(\o/ \)"),
        ("say", r"x $$ \;", r"say($$ \;)"),
    ] {
        let mut player = Player::with_aliases([&format!("x {text}"), "y look $*"]);
        assert_eq!(player.send(line), read, "{text}: {line}");
    }
}

#[test]
fn the_host_can_remove_an_alias() {
    let mut player = Player::with_aliases(["Ök north"]);
    assert_eq!(["öK", "öK"].map(|name| player.shell.remove_alias(name)), [true, false]);
    player.check(&[("ök", "<Unknown>")]);
}

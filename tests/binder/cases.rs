//! The shortest lines on which the binder and the manual have disagreed.

use mudverb::prelude::*;

use crate::realm::{Realm, play};

#[track_caller]
fn reads(line: &str, values: &[&str]) {
    assert_eq!(play(line), Ok(values.iter().map(ToString::to_string).collect()), "{line}");
}

#[track_caller]
fn refuses(line: &str) {
    assert_eq!(play(line).ok(), None, "{line}");
}

#[test]
fn quotes_let_the_rest_begin_like_a_number() {
    refuses("jail bob 7d spam");
    reads(r#"jail bob "7d" spam"#, &["<bob>", "none", r#"<"7d" spam>"#]);
}

#[test]
fn quotes_let_a_phrase_begin_like_a_number() {
    reads(r#"put "7d" in bag"#, &["1", "<7d>", "<bag>"]);
    reads(r#"put "7d" pass in bag"#, &["1", r#"<"7d" pass>"#, "<bag>"]);
}

#[test]
fn a_list_gives_back_as_many_words_as_a_later_list_needs() {
    reads("split a 3 b", &["[<a>]", "3", "[<b>]"]);
    reads("split a 3 b c", &["[<a>]", "3", "[<b>; <c>]"]);
}

#[test]
fn text_inside_a_tuple_gives_its_word_back_to_text() {
    reads("stock rope 3 market", &["[<rope>+3]", "<market>"]);
}

#[test]
fn a_list_tries_the_next_occurrence_of_its_literal_word() {
    reads("toss ship in bottle in red", &["[<ship>; <in>; <bottle>]", "red"]);
}

#[test]
fn a_list_of_phrases_tries_the_next_occurrence_of_its_literal_word() {
    reads("share rope, ship in bottle in 3", &["[<rope>; <ship in bottle>]", "3"]);
}

#[test]
fn text_refuses_a_longer_patterns_word_after_an_empty_slot() {
    refuses("give key to nobody");
    refuses("give to bob");
}

#[command(role = anyone, ns = "team {name}")]
fn add(cx: &mut Cx<Realm>, name: &str) {
    cx.reply(name);
}

#[test]
fn no_subcommand_is_offered_inside_an_open_quote() {
    let complete = |line| Commands::load().unwrap().complete(&Realm::default(), 0, line);
    assert_eq!(complete(r#"team "red" "#).len(), 1);
    assert_eq!(complete(r#"team "red "#), []);
}

#[command(role = anyone)]
fn roll(cx: &mut Cx<Realm>, dice: Vec<u8>, bonus: Option<u8>, #[arg(switch)] open: bool) {
    assert_eq!((dice, bonus, open), (vec![1, 2, 3], None, true));
    cx.reply("rolled");
}

#[test]
fn a_list_goes_on_after_a_switch() {
    Commands::load().unwrap().dispatch(&mut Realm::default(), 0, "roll 1 2 --open 3").unwrap();
}

//! Phrases that free text follows, and abbreviated names.

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::realm::{Player, ROOM, Realm};

#[command(role = anyone)]
fn kick(cx: &mut Cx<Realm>, who: One<Here>, reason: Rest) {
    cx.reply(format!("{}: {reason}", cx.game.things[who.id].name));
}

#[test]
fn a_shorter_whole_name_before_free_text_asks() {
    let (line, which) = ("kick bob cheater and spammer", "Which bob? 1) Bob or 2) Bob Cheater.");
    Player::among(&["Bob", "Bob Cheater"]).plays(&[
        (line, which),
        ("1", "Bob: cheater and spammer"),
        (line, which),
        ("cheater", "Bob Cheater: and spammer"),
        (line, which),
        ("bob", "Bob: cheater and spammer"),
        ("kick \"bob\" cheater", "Bob: cheater"),
        ("kick \"bob cheater\" spam", "Bob Cheater: spam"),
        ("kick bob spam", "Bob: spam"),
    ]);
    Player::among(&["Bob Cheater"]).plays(&[(line, "Bob Cheater: and spammer")]);
}

struct Diku;

impl Scope for Diku {
    type Game = Realm;
    const ASK: bool = false;
    const ABBREVIATE: bool = true;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        words.game.contents(ROOM)
    }
}

#[command(role = anyone)]
fn peek(cx: &mut Cx<Realm>, things: Many<Diku>) {
    show(cx, &[&things.ids]);
}

#[command(role = anyone)]
fn whisper(cx: &mut Cx<Realm>, who: One<Diku>, text: Rest) {
    cx.reply(format!("{}: {text}", cx.game.things[who.id].name));
}

#[command(role = anyone)]
fn grin(cx: &mut Cx<Realm>, at: Option<One<Diku>>, how: Option<Rest>) {
    cx.reply(format!("{:?} {:?}", at.map(|it| &*cx.game.things[it.id].name), how.as_deref()));
}

#[test]
fn a_scope_may_allow_abbreviations_and_a_whole_word_wins() {
    Player::among(&["the baker", "a breastplate", "a bread", "an item", "a bar stool", "a bar"])
        .plays(&[
            ("peek bak", "peek the baker"),
            ("peek all.bre", "peek a breastplate, a bread"),
            ("peek 2.bre", "peek a bread"),
            ("peek ba sto", "peek a bar stool"),
            ("peek all.bar", "peek a bar stool, a bar"),
            ("peek bak;peek it", "peek the baker\npeek the baker"),
            ("zap bak", "You cannot find \"bak\". Did you mean \"bar\"?"),
        ]);
    Player::among(&["a barrel", "a bar"]).plays(&[("peek bar", "peek a bar")]);
}

#[test]
fn no_abbreviation_reaches_into_free_text() {
    Player::among(&["the baker Hilda"]).plays(&[
        ("whisper bak hi there", "the baker Hilda: hi there"),
        ("whisper baker hi there", "the baker Hilda: hi there"),
        ("grin hi there", "None Some(\"hi there\")"),
        ("grin hilda there", "Some(\"the baker Hilda\") Some(\"there\")"),
    ]);
}

#[test]
fn without_questions_a_phrase_means_the_first_that_it_fits() {
    let mut ann = Player::among(&["a waybread", "a bread"]);
    ann.realm.things.iter_mut().for_each(|it| it.keywords = "bread");
    ann.plays(&[("peek bread", "peek a waybread"), ("peek 2.bread", "peek a bread")]);
}

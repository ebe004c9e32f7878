//! Things beside overloads, objects, guards, shadows, hidden commands and packs.

use std::marker::PhantomData;

use mudverb::prelude::*;

use crate::commands::{Carried, Here, show, trusted};
use crate::questions::{SWORDS, WHICH};
use crate::realm::{ANN, NOWHERE, Player, Realm};

#[command(role = anyone, name = "rub", overload, priority = 2)]
fn rub_carried(cx: &mut Cx<Realm>, _thing: One<Carried>) {
    cx.reply("carried");
}

#[command(role = anyone, name = "rub", overload, priority = 1)]
fn rub_here(cx: &mut Cx<Realm>, thing: One<Here>) {
    show(cx, &[&[thing.id]]);
}

#[command(role = anyone, name = "rub", overload)]
fn rub_anything(cx: &mut Cx<Realm>, _text: Rest) {
    cx.reply("anything");
}

#[test]
fn an_overload_gets_what_is_not_found_but_not_what_is_unclear_or_gone() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[
        ("rub moon", "anything"),
        ("rub sword slowly", "anything"),
        ("rub sword", WHICH),
        ("rusty", "rub a rusty sword"),
        ("rub it", "rub a rusty sword"),
        ("rub sword", WHICH),
    ]);
    ann.realm.thing("a rusty sword").place = NOWHERE;
    assert_eq!(ann.input("rusty"), "What you meant by \"sword\" is not there.");
}

struct Polishable;

#[command(role = anyone, on = Polishable, name = "polish")]
fn polish_this(cx: &mut Cx<Realm>, thing: One<Here>) -> bool {
    thing.id == cx.this && {
        show(cx, &[&[thing.id]]);
        true
    }
}

#[command(role = anyone)]
fn polish(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("The {text} stays dull."));
}

#[test]
fn an_objects_question_ends_the_search_and_its_answer_passes_those_that_decline() {
    let mut ann = Player::among(&SWORDS);
    SWORDS[..2].iter().for_each(|name| _ = ann.realm.thing(name).actions.add_set::<Polishable>());
    ann.plays(&[
        ("polish sword", WHICH),
        ("sharp", "polish a sharp sword"),
        ("polish lamp", "The lamp stays dull."),
        ("zap it", "zap a sharp sword"),
        ("polish sword;jump", "The sword;jump stays dull."),
    ]);
}

#[test]
fn a_later_candidate_that_takes_text_reads_the_line_as_it_was_typed() {
    let mut ann = Player::among(&SWORDS);
    ann.realm.thing("a rusty sword").actions.add_set::<Polishable>();
    ann.plays(&[("polish sword", WHICH), ("2", "The sword stays dull.")]);
}

#[test]
fn a_question_beats_an_earlier_objects_notice() {
    let mut ann = Player::among(&SWORDS);
    let lamp = &mut ann.realm.thing("a lamp").actions;
    lamp.add_action("zap", AA_VERB, |cx| cx.notify_fail("Not me.")).unwrap();
    ann.plays(&[("zap sword", WHICH), ("1", "zap a rusty sword")]);
}

#[test]
fn a_line_that_an_object_runs_has_no_questions_and_no_pronouns() {
    let mut ann = Player::among(&SWORDS);
    let wish = |cx: &mut Cx<Realm>| {
        cx.run(cx.arg().unwrap()).map_or_else(|it| cx.notify_fail(it.to_string()), |()| true)
    };
    ann.realm.thing("a lamp").actions.add_action("wish", AA_VERB, wish).unwrap();
    ann.plays(&[
        ("zap lamp", "zap a lamp"),
        ("wish zap it", "It is not clear what \"it\" means."),
        ("zap lamp;wish zap rusty;zap it", "zap a lamp\nzap a rusty sword\nzap a lamp"),
        (
            "wish zap sword",
            "\"sword\" is ambiguous. Did you mean \"rusty sword\" or \"sharp sword\"?",
        ),
    ]);
}

struct Sentry;

#[command(role = anyone, on = Sentry, name = "zap", guard)]
fn forbid(cx: &mut Cx<Realm>) {
    cx.reply("Halt!");
}

#[test]
fn a_guard_that_comes_before_the_answer_stops_the_line() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    ann.realm.thing("a lamp").actions.add_set::<Sentry>();
    ann.plays(&[
        ("rusty", "Halt!"),
        ("zap sword", "Halt!"),
        ("mark it", "It is not clear what \"it\" means."),
    ]);
}

valid_shadow!(Realm);

#[derive(Clone)]
struct Haste;

#[shadow(Realm)]
impl Haste {
    fn twice(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        Ok(next(cx)? && next(cx)?)
    }
}

#[derive(Clone)]
struct Echo;

#[shadow(Realm)]
impl Echo {
    fn zap_on_jump(
        &self,
        next: Next<AnyCommand<Realm>>,
        cx: &mut Cx<Realm>,
    ) -> Result<bool, Failure> {
        if cx.path() == "jump" {
            cx.run("zap rusty")?;
            cx.run("zap it")?;
        }
        next(cx)
    }
}

#[test]
fn a_shadow_passes_on_questions_and_pronouns_but_its_own_lines_have_none() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap lamp");
    ann.realm.add_shadow(ANN, Echo).unwrap();
    ann.plays(&[("jump", "zap a rusty sword\nIt is not clear what \"it\" means.")]);
    ann.input("zap lamp");
    ann.realm.add_shadow(ANN, Haste).unwrap();
    ann.plays(&[
        ("put sword in it", WHICH),
        ("2", "put a sharp sword / a lamp\nput a sharp sword / a lamp"),
    ]);
}

#[command(role = anyone, name = "pray", overload, hidden, priority = 1)]
fn pray_to(cx: &mut Cx<Realm>, idol: One<Here>) {
    show(cx, &[&[idol.id]]);
}

#[command(role = anyone, overload)]
fn pray(cx: &mut Cx<Realm>, _words: Rest) {
    cx.reply("Amen.");
}

#[command(role = not(trusted))]
fn steal(_: &mut Cx<Realm>, _thing: One<Here>) {}

#[test]
fn a_hidden_or_denied_command_reveals_nothing_through_a_question() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[
        ("pray sword", "Amen."),
        ("pray rusty", "pray a rusty sword"),
        ("pray it", "pray a rusty sword"),
        ("steal sword", "Unknown command \"steal\"."),
    ]);
    assert!(ann.complete("pray r").is_empty() && ann.complete("steal r").is_empty());
}

trait Shop: Naming {
    fn wares(&self) -> impl Iterator<Item = Self::Id>;
}

struct Wares<G>(PhantomData<G>);

impl<G: Shop> Scope for Wares<G> {
    type Game = G;

    fn things(words: &Words<'_, G>) -> impl Iterator<Item = G::Id> {
        words.game.wares()
    }
}

#[command(role = anyone)]
fn price<G: Shop>(cx: &mut Cx<G>, ware: One<Wares<G>>, others: Option<Many<Wares<G>>>) {
    let name = cx.game.name(ware.id, cx.actor).into_owned();
    cx.reply(format!("{name} and {} more", others.map_or(0, |it| it.ids.len())));
}

pack!(shop = [price]);
install!(shop for Realm);

impl Shop for Realm {
    fn wares(&self) -> impl Iterator<Item = usize> {
        self.contents(crate::realm::ROOM)
    }
}

#[test]
fn a_pack_uses_scopes_generically() {
    Player::among(&SWORDS)
        .plays(&[("price sword all", WHICH), ("sharp", "a sharp sword and 2 more")]);
}

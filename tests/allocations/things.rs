//! One thing among twenty, whose names are borrowed.

use std::borrow::Cow;

use mudverb::prelude::*;

use crate::realm::Realm;

const NAMES: [&str; 20] = [
    "a rusty sword",
    "a sharp sword",
    "a brass lamp",
    "Меч",
    "a troll",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "a coin",
    "an old café table",
];

impl Naming for Realm {
    fn name(&self, thing: usize, _viewer: usize) -> Cow<'_, str> {
        NAMES[thing].into()
    }
}

struct Here;

impl Scope for Here {
    type Game = Realm;

    fn things(_: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        0..NAMES.len()
    }
}

#[command(role = anyone)]
fn prod(cx: &mut Cx<Realm>, thing: One<Here>, tool: Option<One<Here>>) {
    cx.reply(NAMES[tool.unwrap_or(thing).id]);
}

#[test]
fn one_among_twenty_allocates_nothing() {
    Realm::default().assert_lines_free(&[
        ("prod lamp", "a brass lamp"),
        ("prod the Sharp sword", "a sharp sword"),
        ("prod 2.sword", "a sharp sword"),
        ("prod \"rusty sword\"", "a rusty sword"),
        ("prod coin", "a coin"),
        ("prod меч", "Меч"),
        ("prod CAFE\u{301}", "an old café table"),
        ("prod troll rusty sword", "a rusty sword"),
    ]);
}

#[test]
fn neither_does_it_in_a_shell() {
    let (mut realm, mut shell) = (Realm::default(), Shell::new(Commands::load().unwrap(), 0));
    // The shell's copy of the last line grows once.
    shell.input(&mut realm, "prod the rusty sword").unwrap();
    for line in ["prod lamp", "prod it"] {
        realm.assert_free("a brass lamp", |realm| shell.input(realm, line).unwrap());
    }
}

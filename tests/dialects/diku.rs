//! A game like Diku, with `'single quotes'` and `'` for `say`.

use mudverb::prelude::*;

use crate::tables::{Tables, realm};

realm!(Syntax::new().single_quotes());

struct Spell(&'static str);

impl FromArg<Realm> for Spell {
    const EXPECTED: &str = "a spell";
    const CHOICES: &[&str] = &["armor", "magic missile", "tasha's laugh"];

    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        let spell = Self::CHOICES.iter().find(|spell| mudverb::text::same(spell, word));
        spell.map(|spell| Self(spell)).ok_or(ArgError::mismatch())
    }
}

#[command(role = anyone, flag = -1)]
fn cast(cx: &mut Cx<Realm>, #[arg(abbrev)] spell: Spell, target: Option<&str>) {
    cx.reply(format!("{} at {}", spell.0, target.unwrap_or("self")));
}

#[command(role = anyone, name = "'", flag = AA_IMM_ARGS)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("say {text}"));
}

#[test]
fn single_quotes_make_one_word() {
    Realm::reads(&[
        ("cast 'magic missile' bob", "magic missile at bob"),
        ("c 'magic m' bob", "magic missile at bob"),
        ("cast ‘magic missile’ bob", "magic missile at bob"),
        ("cast ’magic missile’ bob", "magic missile at bob"),
        ("cast \"magic missile\" 'old \"tom\"'", "magic missile at old \"tom\""),
        ("cast armor 'a;b';cast armor", "armor at a;b / armor at self"),
    ]);
}

#[test]
fn an_apostrophe_inside_a_word_is_text() {
    Realm::reads(&[
        ("cast 'tasha's laugh' o'neil", "tasha's laugh at o'neil"),
        ("cast ‘tasha’s laugh’ james'", "tasha's laugh at james'"),
        ("'tis 'fine", "say tis 'fine"),
        ("’hello", "say hello"),
    ]);
}

#[test]
fn mistakes_are_explained() {
    Realm::explains(&[
        ("cast 'magic missile bob", "The closing quote is missing from 'magic missile bob"),
        (
            "cast 'magic misile' bob",
            "\"magic misile\" will not do for <spell>: expected armor, magic missile or tasha's laugh. Did you mean \"magic missile\"?",
        ),
    ]);
}

#[test]
fn a_completion_is_quoted() {
    Realm::completes(&[
        ("cast 'mag", &["\"magic missile\""]),
        ("cast 'magic m", &["\"magic missile\""]),
        ("cast ta", &["\"tasha's laugh\""]),
    ]);
}

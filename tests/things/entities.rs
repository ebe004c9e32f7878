//! A game whose names are a program's, and whose players may type ids.

use std::borrow::Cow;

use mudverb::Vocabulary;
use mudverb::prelude::*;

struct Editor {
    names: Vec<&'static str>,
    told: Vec<String>,
}

impl Game for Editor {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        self.told.push(text.into());
    }
}

impl Naming for Editor {
    const VOCABULARY: &Vocabulary = &Vocabulary { splits_identifiers: true, ..Vocabulary::ENGLISH };
    const ASK_WITHOUT_NOUN: bool = true;

    fn name(&self, thing: usize, _: usize) -> Cow<'_, str> {
        self.names[thing].into()
    }
}

/// It lists those that have a name.
struct Any;

impl Scope for Any {
    type Game = Editor;

    fn things(words: &Words<'_, Editor>) -> impl Iterator<Item = usize> {
        (0..words.game.names.len()).filter(|&id| !words.game.names[id].is_empty())
    }

    fn by_id(words: &Words<'_, Editor>, word: &str) -> Option<usize> {
        word.strip_prefix('#')?.parse().ok().filter(|&id| Self::also_holds(words, id))
    }

    fn also_holds(words: &Words<'_, Editor>, thing: usize) -> bool {
        thing < words.game.names.len()
    }
}

/// As a host wraps `One` in a type of its own.
#[derive(PartialEq)]
struct Entity(usize);

impl FromWords<Editor> for Entity {
    fn from_words(words: &mut Words<'_, Editor>) -> Result<Self, ArgError> {
        words.parse().map(|one: One<Any>| Self(one.id))
    }
}

#[command(role = anyone)]
fn despawn(cx: &mut Cx<Editor>, things: Many<Any>) {
    cx.reply(format!("{:?}", things.ids));
}

#[command(role = anyone)]
fn tp(cx: &mut Cx<Editor>, who: Option<Entity>, to: [i32; 3]) {
    cx.reply(format!("{:?} {to:?}", who.map(|it| it.0)));
}

#[track_caller]
fn play(names: &[&'static str], script: &[(&str, &str)]) {
    let mut editor = Editor { names: names.into(), told: Vec::new() };
    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    for (line, expected) in script {
        shell.input(&mut editor, line).unwrap();
        let told = std::mem::take(&mut editor.told).join("\n");
        assert_eq!(told.lines().next().unwrap_or_default(), *expected, "{line}");
    }
}

#[test]
fn an_identifier_is_several_words() {
    play(
        &["PlayerCamera", "enemy_spawner", "HTTPServer2", "Enemy.001"],
        &[
            ("despawn camera and spawner", "[0, 1]"),
            ("despawn playercamera", "[0]"),
            ("despawn player camera", "[0]"),
            ("despawn server", "[2]"),
            ("despawn httpserver2, Enemy.001", "[2, 3]"),
        ],
    );
}

#[test]
fn a_phrase_without_the_noun_asks_first() {
    play(
        &["Orc Spawner", "Enemy (1)"],
        &[
            ("despawn orc", "Do you mean Orc Spawner?"),
            ("no", "Cancelled."),
            ("despawn orc", "Do you mean Orc Spawner?"),
            ("Yes", "[0]"),
            ("despawn all orc", "You cannot find \"all orc\"."),
            ("despawn enemy", "[1]"),
            ("tp 1 2 3", "None [1, 2, 3]"),
            ("tp 1 2 3 4", "Do you mean Enemy (1)?"),
            ("1", "Some(1) [2, 3, 4]"),
            ("tp enemy 1 2 3", "Some(1) [1, 2, 3]"),
            ("tp enemy 1 1 2 3", "Some(1) [1, 2, 3]"),
        ],
    );
}

#[test]
fn a_word_with_commas_is_blamed_whole() {
    play(
        &["Enemy (1)"],
        &[("tp 1,2,3", "\"1,2,3\" will not do for <to>: expected a whole number in plain digits.")],
    );
}

#[test]
fn an_id_names_a_thing_that_the_scope_does_not_list() {
    play(
        &["Orc", ""],
        &[
            ("despawn #1,orc", "[1, 0]"),
            ("despawn #1", "[1]"),
            ("tp it 1 2 3", "Some(1) [1, 2, 3]"),
            ("despawn all but #0", "That leaves nothing."),
            ("despawn #2", "You cannot find \"#2\"."),
        ],
    );
}

//! What the commands take.

use std::fmt;

use mudverb::{prelude::*, text};

use super::Realm;

const PLAYERS: [&str; 3] = ["Steve", "Alex", "Bob"];

pub struct Player(pub usize);

impl FromArg<Realm> for Player {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, _: &Realm, actor: usize) -> Result<Self, ArgError> {
        let named = PLAYERS.iter().position(|name| text::same(name, word));
        named.or((word == "@s").then_some(actor)).map(Self).ok_or(ArgError::mismatch())
    }

    fn complete(_: &str, _: &Realm, _: usize) -> Vec<String> {
        PLAYERS.map(Into::into).into()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(PLAYERS[self.0])
    }
}

/// `5`, or `~` and `~5` from where the actor stands.
pub struct Coordinate {
    relative: bool,
    value: f32,
}

impl FromArg<Realm> for Coordinate {
    const EXPECTED: &str = "a coordinate";

    fn from_arg(word: &str, realm: &Realm, actor: usize) -> Result<Self, ArgError> {
        let (relative, value) = match word.strip_prefix('~') {
            Some("") => (true, 0.0),
            Some(offset) => (true, f32::from_arg(offset, realm, actor)?),
            None => (false, f32::from_arg(word, realm, actor)?),
        };
        Ok(Self { relative, value })
    }
}

#[derive(FromArg)]
pub struct Pos {
    x: Coordinate,
    y: Coordinate,
    z: Coordinate,
}

impl fmt::Display for Pos {
    /// Everyone stands at 100,100,100.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, y, z] = [&self.x, &self.y, &self.z]
            .map(|axis| if axis.relative { 100.0 + axis.value } else { axis.value });
        write!(f, "{x},{y},{z}")
    }
}

#[derive(Debug, FromArg)]
pub enum Item {
    #[arg(name = "minecraft:stone", alias = "stone")]
    Stone,
    #[arg(name = "minecraft:diamond_sword", alias = "diamond_sword")]
    DiamondSword,
    #[arg(name = "minecraft:dirt")]
    Dirt,
}

#[derive(Debug, FromArg)]
pub enum Mode {
    Replace,
    Hollow,
}

#[derive(Debug, FromArg)]
pub enum Mob {
    Zombie,
    NPCTrader,
}

#[derive(Debug, FromArg)]
pub enum Team {
    Red,
    Blue,
}

#[derive(Debug, FromArg)]
pub enum Rule {
    #[arg(name = "keepInventory")]
    KeepInventory,
    #[arg(name = "randomTickSpeed")]
    RandomTickSpeed,
}

pub enum Setting {
    Flag(bool),
    Number(u16),
}

impl FromWords<Realm> for Setting {
    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        match words.sibling("rule") {
            Some(Rule::RandomTickSpeed) => words.parse().map(Self::Number),
            _ => words.parse().map(Self::Flag),
        }
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// Data in braces, whatever its spaces and quotes.
pub struct Tag(pub String);

impl FromWords<Realm> for Tag {
    const EXPECTS: &str = "a tag in braces";

    fn from_words(words: &mut Words<Realm>) -> Result<Self, ArgError> {
        if !words.rest().starts_with('{') {
            return Err(ArgError::mismatch());
        }
        let close = words.rest().rfind('}').ok_or(ArgError::invalid("The tag is not closed."))?;
        Ok(Self(words.advance(close + 1).into()))
    }
}

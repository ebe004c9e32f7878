//! A game that only notes what its handlers were given.

use mudverb::prelude::*;

/// One name has two words, and one holds a pattern's literal word.
pub const PLAYERS: [&str; 3] = ["bob", "old tom", "a to b"];

#[derive(Default)]
pub struct Realm {
    pub got: Option<Vec<String>>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, _text: &str) {}
}

/// The values that the line's handler got, or the failure's text.
pub fn play(line: &str) -> Result<Vec<String>, String> {
    let mut realm = Realm::default();
    let result = Commands::load().unwrap().dispatch(&mut realm, 0, line);
    assert_eq!(result.is_ok(), realm.got.is_some(), "{line:?}");
    match result {
        Ok(_) => Ok(realm.got.unwrap()),
        Err(failure) => {
            assert!(matches!(failure.reason(), mudverb::Reason::BadArgument(_)), "{failure:?}");
            Err(failure.to_string())
        }
    }
}

#[derive(FromArg)]
pub enum Color {
    Red,
    Blue,
}

pub struct Player(&'static str);

impl FromArg<Realm> for Player {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        match PLAYERS.into_iter().find(|name| *name == word) {
            Some(name) => Ok(Self(name)),
            None if word == "me" => Err(ArgError::invalid("That is you.")),
            None => Err(ArgError::mismatch()),
        }
    }
}

/// Writes a value as the oracle does.
pub trait Show {
    fn show(&self) -> String;
}

macro_rules! show {
    ($($ty:ty => |$value:ident| $text:expr;)*) => {$(
        impl Show for $ty {
            fn show(&self) -> String {
                let $value = self;
                $text.to_string()
            }
        }
    )*};
}

show! {
    u8 => |number| number;
    i32 => |number| number;
    bool => |switch| switch;
    &str => |text| format!("<{text}>");
    String => |text| format!("<{text}>");
    Rest<'_> => |text| format!("<{text}>");
    Player => |player| player.0;
    Color => |color| if matches!(color, Color::Red) { "red" } else { "blue" };
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> String {
        self.as_ref().map_or("none".into(), T::show)
    }
}

impl<T: Show> Show for Vec<T> {
    fn show(&self) -> String {
        format!("[{}]", self.iter().map(T::show).collect::<Vec<_>>().join("; "))
    }
}

impl<A: Show, B: Show> Show for (A, B) {
    fn show(&self) -> String {
        format!("{}+{}", self.0.show(), self.1.show())
    }
}

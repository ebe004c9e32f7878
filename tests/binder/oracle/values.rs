//! What each type makes of a word or a phrase.

use super::Kind;
use crate::realm::PLAYERS;

#[derive(PartialEq)]
pub enum Value {
    Good(String),
    Invalid,
    Mismatch,
}

pub fn read(kind: &Kind, text: &str) -> Value {
    match kind {
        Kind::Text | Kind::Rest => Value::Good(format!("<{text}>")),
        Kind::Switch => Value::Good("true".into()),
        Kind::Number(range) => match text.parse() {
            Ok(number) if range.contains(&number) => Value::Good(number.to_string()),
            Ok(_) => Value::Invalid,
            Err(_) => Value::Mismatch,
        },
        Kind::Color => match text.to_lowercase() {
            color if color == "red" || color == "blue" => Value::Good(color),
            _ => Value::Mismatch,
        },
        Kind::Player if PLAYERS.contains(&text) => Value::Good(text.into()),
        Kind::Player if text == "me" => Value::Invalid,
        Kind::Player => Value::Mismatch,
    }
}

//! The part of a command's usage that the player is typing.

use mudverb::prelude::*;

use crate::realm::{Player, Realm};

#[command(role = anyone)]
fn warp(
    _: &mut Cx<Realm>,
    _to: [i32; 2],
    _days: Option<u8>,
    #[arg(named)] _size: Option<u8>,
    _why: Rest,
) {
}

#[test]
fn a_hint_marks_the_parameter_at_the_cursor() {
    let ann = Player::among(&["a red key", "a tin key", "a box", "a troll"]);
    let marked = |line| {
        let hint = ann.shell.hint(&ann.realm, line).unwrap();
        hint.current.map_or(String::new(), |range| hint.usage[range].to_owned())
    };
    let rows = [
        ("give ", "<who>"),
        ("give tro", "<who>"),
        ("give troll ", "<gift>"),
        ("give key ", "<gift>"),
        ("give troll red k", "<gift>"),
        ("give troll key", "<gift>"),
        ("put red ", "<things>"),
        ("put key in ", "<bag>"),
        ("put key in bo", "<bag>"),
        ("get key from bo", "<bag>"),
        ("warp 1", "<to>"),
        ("warp 1 ", "<to>"),
        ("warp 1 2 ", "[<days>]"),
        ("warp 1 2 3", "[<days>]"),
        ("warp 1 2 size=", "[size=<number>]"),
        ("warp 1 2 size=3 ", "[<days>]"),
        ("warp 1 2 for fun ", "<why>"),
        ("jump;give troll b", "<gift>"),
        ("give", ""),
        ("jump ", ""),
    ];
    assert_eq!(
        rows.map(|(line, _)| (line, marked(line))),
        rows.map(|(line, part)| (line, part.to_owned()))
    );
}

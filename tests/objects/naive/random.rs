//! Random actions, and random lines that come close to a verb.

use fastrand::Rng;

use super::rules::{Rule, cases};
use crate::prelude::*;

const LETTERS: [char; 16] =
    ['a', 'b', 'k', 'i', 'a', 'b', 's', 'ö', 'ß', 'д', 'σ', 'ⱥ', '𐐨', '看', '\'', '7'];

fn letters(rng: &mut Rng, most: usize) -> String {
    (0..rng.usize(1..=most)).map(|_| rng.choice(LETTERS).unwrap()).collect()
}

/// The word itself, or a shorter, longer or misspelt one, in a random case.
fn near(rng: &mut Rng, word: &str) -> String {
    let mut word: Vec<_> = word.chars().collect();
    let index = rng.usize(..word.len().max(1));
    match rng.u8(..8) {
        0..3 => word.truncate(index + 1),
        3 | 4 => word.extend(letters(rng, 3).chars()),
        5 if !word.is_empty() => word[index] = rng.choice(LETTERS).unwrap(),
        _ => {}
    }
    recase(rng, &String::from_iter(word))
}

fn recase(rng: &mut Rng, word: &str) -> String {
    let keep = rng.bool();
    word.chars()
        .map(|letter| if keep { letter } else { rng.choice(cases(letter)).unwrap() })
        .collect()
}

/// A line that is aimed at `rule`, with no whitespace around it.
pub fn line(rng: &mut Rng, rule: &Rule) -> String {
    let mut words: Vec<_> = rule.namespace.iter().map(|word| recase(rng, word)).collect();
    let verb = rng.choice(&rule.verbs).unwrap();
    words.push(near(rng, verb));
    words.extend((0..rng.u8(..3)).map(|_| letters(rng, 3)));
    if rng.u8(..8) == 0 {
        words.truncate(rng.usize(1..=words.len()));
    }
    let line = words.join(rng.choice([" ", " ", "  ", "\t", "\u{3000} "]).unwrap());
    if line.trim().is_empty() { letters(rng, 3) } else { line.trim().into() }
}

/// An action whose verb is new, or close to a verb of `table`.
pub fn rule(rng: &mut Rng, id: String, table: &[Rule]) -> Rule {
    let known = rng.choice(table).unwrap();
    let verb = match rng.u8(..60) {
        0 => String::new(),
        1..25 => near(rng, &known.verbs[0]),
        25..50 => letters(rng, 5),
        _ => letters(rng, 20),
    };
    let flag = match verb.chars().count() as i32 {
        0 => rng.i32(1..=3),
        length if length > 1 && rng.u8(..3) == 0 => -rng.i32(1..length),
        _ => rng.choice([0, 0, 0, 1, 2, 3]).unwrap(),
    };
    let guard = rng.u8(..6) == 0;
    // A guard is of use only where it names something.
    let (verb, flag) = match rng.u8(..8) {
        _ if !guard => (verb, flag),
        0 => (String::new(), 1),
        1 => ("ka".into(), 0),
        _ => (rng.choice(&known.verbs).unwrap().clone(), 0),
    };
    Rule {
        id,
        hidden: !guard && !verb.is_empty() && rng.u8(..6) == 0,
        guard,
        namespace: Vec::new(),
        verbs: vec![verb],
        flag,
        priority: 0,
        rank: rng.choice([PLAYER, PLAYER, IMMORTAL, ADMIN]).unwrap(),
        nomask: false,
        // Most decline, so that a line shows its whole order.
        handles: rng.u8(..8) == 0,
    }
}

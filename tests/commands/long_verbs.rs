//! Verbs of every length that share long prefixes, since the trie steps several bytes at a time.

use crate::prelude::*;

const LETTERS: &str = "abcdefghijklmnopqrstu";

/// One game with a verb for each of the first 20 prefixes of `LETTERS`.
macro_rules! ladder {
    ($game:ident, $flag:tt) => {
        ladder!($game, $flag: a ab abc abcd abcde abcdef abcdefg abcdefgh abcdefghi abcdefghij
            abcdefghijk abcdefghijkl abcdefghijklm abcdefghijklmn abcdefghijklmno abcdefghijklmnop
            abcdefghijklmnopq abcdefghijklmnopqr abcdefghijklmnopqrs abcdefghijklmnopqrst);
    };
    ($game:ident, $flag:tt: $($verb:ident)*) => {
        mod $game {
            use crate::prelude::*;
            realm!();
            stubs! { $($verb(role = anyone, flag = $flag) => true;)* }
        }
    };
}

ladder!(whole, AA_VERB);
ladder!(prefixed, AA_IMM_ARGS);

realm!();

// The verbs part at bytes 8, 9, 16 and 17, with no shorter verb on the way.
stubs! {
    eighth(role = anyone, name = "abcdefg1stuvwxyz", flag = -1) => true;
    ninth(role = anyone, name = "abcdefgh2stuvwxyz", flag = -9) => true;
    sixteenth(role = anyone, name = "abcdefghijklmno3xyz", flag = -16) => true;
    seventeenth(role = anyone, name = "abcdefghijklmnop4xyz", flag = -17) => true;
    straddling(role = anyone, name = "abcdefg剑剑剑剑", flag = AA_SHORT) => true;
}

#[test]
fn each_length_reaches_its_own_verb_whatever_follows() {
    for verb in (1..=20).map(|length| &LETTERS[..length]) {
        for word in [verb.to_owned(), verb.to_uppercase()] {
            for arg in [None, Some("x"), Some("é"), Some("a much longer argument")] {
                let line = format!("{word} {}", arg.unwrap_or_default());
                let outcome = whole::Realm::default().play(PLAYER, line.trim_end());
                assert_eq!(outcome.splits(), [(verb, &*word, arg)]);
            }
        }
    }
}

#[test]
fn one_wrong_character_anywhere_is_a_miss() {
    let mut realm = whole::Realm::default();
    realm.expect(PLAYER, &[(LETTERS, "Unknown")]);
    for length in 1..=20 {
        for wrong in 0..length {
            let word = format!("{}z{}", &LETTERS[..wrong], &LETTERS[wrong + 1..length]);
            realm.expect(PLAYER, &[(&word, "Unknown")]);
        }
    }
}

#[test]
fn the_longest_prefix_verb_wins_at_every_length() {
    for verb in (1..=20).map(|length| &LETTERS[..length]) {
        for arg in ["z", "剑", "zzzzzzzzzzzzzzzzzzzzzzzz z"] {
            let outcome = prefixed::Realm::default().play(PLAYER, &format!("{verb}{arg}"));
            assert_eq!(outcome.splits(), [(verb, verb, Some(arg))]);
        }
    }
}

#[test]
fn verbs_that_part_late_stay_apart() {
    Realm::default().expect(
        PLAYER,
        &[
            ("abcdefg", "eighth"),
            ("abcdefg1", "eighth"),
            ("abcdefg1stuvwxyz", "eighth"),
            ("abcdefgh", "Unknown"),
            ("abcdefgh2", "ninth"),
            ("abcdefghijklmno", "Unknown"),
            ("abcdefghijklmno3", "sixteenth"),
            ("abcdefghijklmnop", "Unknown"),
            ("abcdefghijklmnop4", "seventeenth"),
            ("abcdefghijklmnop4xyz", "seventeenth"),
            ("abcdefg剑剑剑", "Unknown"),
            ("ABCDEFG剑剑剑剑剑", "straddling"),
            // A later part of a verb is no verb by itself, nor after another verb's start.
            ("stuvwxyz", "Unknown"),
            ("abcdefghstuvwxyz", "Unknown"),
            ("abcdefg1ijklmno3", "Unknown"),
        ],
    );
}

//! What counts as the same word.

use mudverb_fold::{fold, is_invisible, len_of_first, same, starts_with, strip_prefix};
use regex_syntax::hir::{Class, HirKind};

#[test]
fn the_invisible_characters_are_unicodes() {
    let property = regex_syntax::parse(r"\p{Default_Ignorable_Code_Point}").unwrap();
    let HirKind::Class(Class::Unicode(class)) = property.kind() else { panic!("{property:?}") };
    let listed: Vec<_> = class.iter().flat_map(|range| range.start()..=range.end()).collect();
    assert_eq!(Vec::from_iter(('\0'..=char::MAX).filter(|&c| is_invisible(c))), listed);
}

#[test]
fn what_devices_change_is_ignored() {
    for (a, b) in [
        ("équiper", "E\u{301}QUIPER"),
        ("look", "ｌｏｏｋ"),
        ("look", "l\u{200b}ook\u{34f}\u{e0000}"),
        ("it's", "IT’S"),
        ("--quiet", "—quiet"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
        ("ガ", "ｶﾞ"),
        ("é", "e\u{200d}\u{301}"),
        ("İl", "I\u{307}L"),
    ] {
        assert!(same(a, b) && same(b, a), "{a} and {b}");
        assert_eq!(fold(a), fold(b));
    }
}

#[test]
fn folding_twice_changes_nothing() {
    assert!(same("μαΐου", &"μαΐου".to_uppercase()) && same("ǰ", &"ǰ".to_uppercase()));
    for letter in '\0'..'\u{3000}' {
        for accents in ["", "\u{301}", "\u{308}\u{301}", "\u{30c}", "\u{307}", "\u{345}"] {
            let folded = fold(&format!("{letter}{accents}"));
            assert_eq!(fold(&folded), folded, "{letter:?} {accents:?}");
        }
    }
}

#[test]
fn what_people_mean_is_kept() {
    for (a, b) in [("e", "é"), ("e", "e\u{301}"), ("102", "10²"), ("ss", "ß"), ("a-b", "a_b")] {
        assert!(!same(a, b) && !same(b, a), "{a} and {b}");
    }
}

/// The shortcuts for ASCII must agree with folding both sides.
#[test]
fn every_short_text_compares_as_its_folded_form() {
    let letters = ["", "e", "E", "é", "\u{301}", "\u{200b}", "-", "—", "ｅ", "я"];
    let pairs = letters.iter().flat_map(|a| letters.map(|b| format!("{a}{b}")));
    let texts: Vec<_> = pairs.flat_map(|ab| letters.map(|c| format!("{ab}{c}"))).collect();
    for a in texts.iter().step_by(3) {
        for b in texts.iter().step_by(7) {
            assert_eq!(same(a, b), fold(a) == fold(b), "{a:?} and {b:?}");
            assert_eq!(starts_with(a, b), fold(a).starts_with(&fold(b)), "{a:?} and {b:?}");
            if let Some(rest) = strip_prefix(a, b) {
                assert_eq!(fold(&a[..a.len() - rest.len()]), fold(b), "{a:?} and {b:?}");
            }
        }
    }
}

#[test]
fn a_prefix_ends_where_it_was_typed() {
    assert_eq!(strip_prefix("’hello", "'"), Some("hello"));
    assert_eq!(strip_prefix("e\u{301}cho", "É"), Some("cho"));
    assert_eq!(strip_prefix("e\u{301}cho", "e"), None);
    assert_eq!(strip_prefix("—x", "-"), None);
    assert_eq!(len_of_first("a\u{200b}\u{200b}b", 1), Some(7));
    assert_eq!(len_of_first("да", 3), None);
}

#[test]
fn every_character_that_folds_to_ascii_is_the_same_as_that() {
    let letters = ('\u{80}'..='\u{ffff}').map(String::from);
    let pairs: Vec<_> = letters.map(|it| (fold(&it), it)).filter(|(it, _)| it.is_ascii()).collect();
    assert!(pairs.len() > 100);
    for (plain, typed) in pairs.iter().filter(|(plain, _)| !plain.is_empty()) {
        assert!(same(plain, typed) && same(typed, plain), "{typed:?}");
        assert_eq!(strip_prefix(&format!("{typed}x"), plain), Some("x"), "{typed:?}");
    }
}

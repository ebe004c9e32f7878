//! Whitespace and control characters.

use crate::prelude::*;

realm!();

stubs! {
    say(role = anyone, name = "s", flag = AA_SHORT) => true;
    list(role = anyone, ns = "area") => true;
}

fn characters(wanted: impl Fn(char) -> bool) -> impl Iterator<Item = char> {
    ('\0'..='\u{3000}').filter(move |&character| wanted(character))
}

/// Puts `control` at each offset of a good line in turn.
#[track_caller]
fn assert_refused_everywhere(good: &str, control: char) {
    let mut realm = Realm::default();
    for offset in (0..=good.len()).filter(|&offset| good.is_char_boundary(offset)) {
        let line = format!("{}{control}{}", &good[..offset], &good[offset..]);
        let outcome = realm.play(PLAYER, &line);
        if control.is_whitespace() && (offset == 0 || offset == good.len()) {
            assert_eq!(outcome.summary(), "say", "{line:?}");
            continue;
        }
        assert_eq!(outcome.summary(), "BadInput", "{line:?}");
        let failure = outcome.failure();
        assert_eq!(failure.reason(), &Reason::ControlCharacter { offset }, "{line:?}");
        assert!(!failure.to_string().contains(control), "{failure}");
    }
}

#[test]
fn every_control_character_but_tab_is_refused_inside_a_line() {
    for control in characters(|character| character.is_control() && character != '\t') {
        for good in ["s", "say hello\tto everyone here", "sé 剑 and\u{a0}more 😀 text"] {
            assert_refused_everywhere(good, control);
        }
    }
}

#[test]
fn a_control_character_is_found_at_every_offset_of_every_length() {
    for length in (1..=70).chain([300]) {
        for control in ['\0', '\u{1f}', '\u{7f}', '\u{9b}'] {
            assert_refused_everywhere(&"s".repeat(length), control);
        }
    }
    assert_refused_everywhere(&format!("say {}", "x".repeat(1500)), '\u{1b}');
}

#[test]
fn an_offset_counts_the_whitespace_that_was_dropped() {
    let failure = Realm::default().play(PLAYER, " \t say \u{1b}[2J\r\n").failure();
    assert_eq!(failure.reason(), &Reason::ControlCharacter { offset: 7 });
}

#[test]
fn every_other_character_is_part_of_a_word() {
    let mut realm = Realm::default();
    // An invisible character is no word, and an accent changes the letter before it.
    let is_visible =
        |character: char| mudverb::text::fold(&format!("s{character}")).chars().count() > 1;
    for plain in characters(|it| !it.is_control() && !it.is_whitespace() && is_visible(it)) {
        let word = format!("s{plain}");
        let outcome = realm.play(PLAYER, &format!("{word} {plain}"));
        assert_eq!(outcome.splits(), [("say", &*word, Some(&word[1..]))]);
    }
}

#[test]
fn any_run_of_whitespace_separates_words_and_is_kept_inside_the_argument() {
    let breaks_line = |space: char| space.is_control() || matches!(space, '\u{2028}' | '\u{2029}');
    for space in characters(|space| space == '\t' || space.is_whitespace() && !breaks_line(space)) {
        for gap in [format!("{space}"), format!("{space} {space}"), format!(" {space}").repeat(9)] {
            let (arg, line) = (format!("a{gap}b"), format!("area{gap}list{gap}a{gap}b"));
            let outcome = Realm::default().play(PLAYER, &format!("{gap}{line}{gap}"));
            assert_eq!(outcome.splits(), [("list", "list", Some(&*arg))], "{gap:?}");
            assert_eq!(outcome.calls[0].line, line);
        }
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_are_dropped() {
    for line in ["say hi\n", "say hi\r\n", "say hi\r", "\r\nsay hi \n\r", "\u{feff}say hi"] {
        assert_eq!(Realm::default().play(PLAYER, line).splits(), [("say", "say", Some("hi"))]);
    }
}

#[test]
fn a_blank_line_is_empty() {
    for line in ["", " ", "\t", "\r\n", " \u{3000}\u{a0} \n"] {
        Realm::default().expect(PLAYER, &[(line, "Empty")]);
    }
}

#[test]
fn a_failure_repeats_no_more_than_forty_characters_of_a_word() {
    let text = |length| Realm::default().play(PLAYER, &"剑".repeat(length)).failure().to_string();
    assert_eq!(text(40).matches('剑').count(), 40);
    assert!((1..=40).contains(&text(1000).matches('剑').count()));
}

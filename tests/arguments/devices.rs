//! Lines as phones and input methods type them.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, World};

struct Devices;
type Realm = World<Devices>;

#[command(role = anyone)]
fn go(cx: &mut Cx<Realm>, places: Vec<&str>) {
    cx.reply(places.join("|"));
}

#[derive(Debug, FromArg)]
enum Canal {
    Général,
    Privé,
}

#[command(role = anyone)]
fn dire(cx: &mut Cx<Realm>, #[arg(default = Canal::Général)] canal: Canal, texte: Rest) {
    cx.reply(format!("{canal:?}|{texte}"));
}

#[command(role = anyone, alias = "vêtir", pattern = "{objet} à {qui}")]
fn équiper(cx: &mut Cx<Realm>, objet: &str, qui: Player, #[arg(named)] côté: Option<char>) {
    cx.reply(format!("{objet}|{}|{}", qui.0, côté.unwrap_or('-')));
}

#[command(role = anyone, flag = -3)]
fn écouter(cx: &mut Cx<Realm>) {
    cx.reply("écoute");
}

#[command(role = anyone)]
fn pay(cx: &mut Cx<Realm>, who: &str, amount: f32) {
    cx.reply(format!("{who}|{amount}"));
}

#[command(role = anyone, name = "'", flag = AA_IMM_ARGS)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("{text}|{}", text == "hello"));
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Realm>) {
    cx.reply("look");
}

#[test]
fn quotes_pair() {
    Realm::accepts(&[
        ("go \"the “old” mill\"", "the “old” mill"),
        ("go «old mill»", "old mill"),
        ("go 「老 磨坊」", "老 磨坊"),
        ("go „alte Mühle“ “old mill”", "alte Mühle|old mill"),
        ("go «the \"old\" mill» x", "the \"old\" mill|x"),
        (r#"go "the \"old\" mill" a\b"#, r#"the "old" mill|a\b"#),
        ("go ＂old mill＂", "old mill"),
        ("go \"\" x", "|x"),
        ("go 5\" nail", "5\"|nail"),
    ]);
}

#[test]
fn a_quote_of_another_pair_closes_nothing() {
    for line in ["go «old mill", "go «old mill\"", "go 「老 磨坊”"] {
        let bad = Realm::bad_argument(line);
        assert_eq!((bad.problem, bad.range), (UnclosedQuote, 3..line.len()), "{line}");
    }
}

#[test]
fn quotes_as_other_keyboards_set_them_are_never_split_in_silence() {
    // French spacing, a phone that curls only one end, Swedish, and Chinese without spaces.
    for (line, whole) in [
        ("go « old mill »", "old mill"),
        ("go “old mill\"", "old mill"),
        ("go \"old mill”", "old mill"),
        ("go „old mill”", "old mill"),
        ("go ”old mill”", "old mill"),
    ] {
        if let Ok(reply) = Realm::new().play(line) {
            assert_eq!(reply.trim(), whole, "{line}");
        }
    }
}

#[test]
fn accents_compare_however_they_are_composed() {
    Realm::accepts(&[
        ("dire prive\u{301} my secret", "Privé|my secret"),
        ("dire PRIVE\u{301} cafe\u{301}", "Privé|cafe\u{301}"),
        ("e\u{301}quiper e\u{301}pe\u{301}e a\u{300} bob", "e\u{301}pe\u{301}e|1|-"),
        ("ve\u{302}tir cape à bob co\u{302}te\u{301}=g", "cape|1|g"),
        ("vêtir cape à bob côté=e\u{301}", "cape|1|é"),
        ("e\u{301}co", "écoute"),
    ]);
    Realm::explains(&[
        ("e\u{301}c", "Unknown command \"e\u{301}c\"."),
        ("equiper", "Unknown command \"equiper\". Did you mean \"équiper\"?"),
    ]);
    Realm::completes(&[("e\u{301}q", &["équiper"]), ("dire ge\u{301}", &["dire général"])]);
}

#[test]
fn width_punctuation_and_invisible_characters_are_ignored() {
    Realm::accepts(&[
        ("pay mira １２", "mira|12"),
        ("ｐａｙ　ｍｉｒａ　－１．５", "ｍｉｒａ|-1.5"),
        ("pay mira −3", "mira|-3"),
        ("pay mira 1\u{fe0f}2\u{200b}", "mira|12"),
        ("pay\u{a0}mira\u{202f}1", "mira|1"),
        ("’hello", "hello|true"),
        ("‘hello’", "hello’|false"),
        ("look\u{34f}", "look"),
        ("look\u{e0000}", "look"),
        ("\u{200e}lo\u{ad}ok", "look"),
        ("look \u{200b}", "look"),
        ("\u{200b} look", "look"),
        ("dire \u{200b} privé secret", "Privé|secret"),
        ("go \u{200b}\"old mill\"\u{200b}", "old mill"),
        ("vêtir cape à bob côté＝g", "cape|1|g"),
    ]);
}

#[test]
fn a_lookalike_of_a_digit_is_not_read_as_one() {
    for line in ["pay mira 10²", "pay mira 1½", "pay mira ①"] {
        assert_eq!(Realm::bad_argument(line).parameter, Some("amount"), "{line}");
    }
}

#[test]
fn direction_overrides_and_line_separators_are_refused() {
    for mark in ['\u{202d}', '\u{202e}', '\u{2066}', '\u{2028}', '\u{2029}', '\u{85}'] {
        let failure = Realm::new().play(&format!("'a{mark}b")).unwrap_err();
        assert_eq!(*failure.reason(), mudverb::Reason::ControlCharacter { offset: 2 }, "{mark:?}");
    }
}

#[test]
fn half_width_corner_brackets_are_quotes_too() {
    Realm::accepts(&[("go ｢老 磨坊｣", "老 磨坊")]);
}

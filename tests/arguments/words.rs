//! Words, quotes and the rest of the line.

use mudverb::{Problem::*, prelude::*};

use crate::world::World;

struct Words;
type Realm = World<Words>;

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, item: &str) {
    cx.reply(item);
}

#[command(role = anyone)]
fn list(cx: &mut Cx<Realm>, words: Vec<String>) {
    cx.reply(words.join("|"));
}

#[command(role = anyone)]
fn jump(cx: &mut Cx<Realm>) {
    cx.reply("boing");
}

#[command(role = anyone, alias = "эхо")]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(&*text);
}

#[command(role = anyone, name = "'", flag = AA_IMM_ARGS)]
fn quip(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(text);
}

#[command(role = anyone)]
fn tell(cx: &mut Cx<Realm>, who: String, #[arg(rest)] text: String) {
    cx.reply(format!("{who}|{text}"));
}

#[command(role = anyone)]
fn afk(cx: &mut Cx<Realm>, note: Option<Rest>) {
    cx.reply(format!("{:?}", note.as_deref()));
}

#[test]
fn a_plain_word_arrives_as_typed() {
    for word in ["剑", "dragon's", "dragon’s", "'tis", "Sword", "5\"", "a\\b", "a=b", "--x"] {
        Realm::accepts(&[(&format!("get {word}"), word)]);
    }
}

#[test]
fn any_run_of_whitespace_separates_words() {
    Realm::accepts(&[("list a  b\tc\u{3000}d\u{a0}e \r\n", "a|b|c|d|e")]);
}

#[test]
fn quotes_make_one_word_of_several() {
    Realm::accepts(&[
        (r#"get "red  key""#, "red  key"),
        ("get “red key”", "red key"),
        (r#"get "dragon's egg""#, "dragon's egg"),
        (r#"list "a b" c "d e""#, "a b|c|d e"),
        (r#"list a "" b"#, "a||b"),
        (r#"list "a"b c""#, r#"a"b c"#),
        (r#"list "a\" b" c\"#, r#"a" b|c\"#),
        ("list 'red key'", "'red|key'"),
    ]);
}

#[test]
fn an_unclosed_quote_is_an_error() {
    for line in [r#"get "red key"#, "get “red key", r#"get ""#, r#"get "a"b"#, r#"list a "b"#] {
        let bad = Realm::bad_argument(line);
        assert_eq!(bad.problem, UnclosedQuote, "{line}");
        assert_eq!(Some(bad.range.start), line.find(['"', '“']), "{line}");
    }
}

#[test]
fn rest_is_the_text_as_typed_from_its_first_word_on() {
    Realm::accepts(&[
        ("say a  b", "a  b"),
        ("say   a\tb  ", "a\tb"),
        ("ЭХО Привет,  мир", "Привет,  мир"),
        (r#"say "hello""#, r#""hello""#),
        (r#"say "never closed"#, r#""never closed"#),
        ("say --loud x=1", "--loud x=1"),
        ("'hello  you", "hello  you"),
        ("'  hello", "hello"),
        (r#"tell "old tom"   a  "b"#, r#"old tom|a  "b"#),
    ]);
}

#[test]
fn rest_is_never_empty() {
    Realm::rejects(&[("say«»", Missing, Some("text")), ("tell bob«»", Missing, Some("text"))]);
    assert_eq!(Realm::bad_argument("say \t ").problem, Missing);
    Realm::accepts(&[("afk  ", "None"), ("afk at  tea", r#"Some("at  tea")"#)]);
}

#[test]
fn words_left_over_are_an_error() {
    Realm::rejects(&[("get red «key»", LeftOver, None), ("jump «up»", LeftOver, None)]);
}

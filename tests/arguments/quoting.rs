//! Quotes in the middle of a word, backslashes, and the words of other languages.

use std::time::Duration;

use mudverb::prelude::*;
use mudverb::{Expectation, Reason};

#[derive(Default)]
struct Console(Vec<String>);

impl Game for Console {
    type Id = usize;
    const SYNTAX: Syntax = Syntax::new().comment("//").yes_no(&["ja", "an"], &["nein", "aus"]);

    fn tell(&mut self, _: usize, text: &str) {
        self.0.push(text.into());
    }
}

#[command(role = anyone, pattern = "{who}:{text}")]
fn note(cx: &mut Cx<Console>, who: &str, text: &str) {
    cx.reply(format!("{who}|{text}"));
}

#[command(role = anyone)]
fn link(cx: &mut Cx<Console>, #[arg(named)] title: &str) {
    cx.reply(title);
}

#[command(role = anyone)]
fn bind(cx: &mut Cx<Console>, key: &str, action: String) {
    cx.reply(format!("{key}|{action}"));
}

const PATHS: [&str; 5] = [r"D:\my maps\", r#"a 6" nail"#, r"\", "a;b", "// x"];

struct Path(&'static str);

impl FromArg<Console> for Path {
    const CHOICES: &[&str] = &PATHS;

    fn from_arg(word: &str, _: &Console, _: usize) -> Result<Self, ArgError> {
        PATHS.into_iter().find(|it| *it == word).map(Self).ok_or(ArgError::mismatch())
    }
}

#[command(role = anyone)]
fn open(cx: &mut Cx<Console>, path: Path, _mode: Option<&str>) {
    cx.reply(path.0);
}

#[command(role = anyone)]
fn fog(cx: &mut Cx<Console>, on: bool, time: Option<Duration>) {
    cx.reply(format!("{on} {time:?}"));
}

fn play(line: &str) -> Result<String, Failure> {
    let mut console = Console::default();
    Commands::load().unwrap().dispatch(&mut console, 0, line).map(|()| console.0.join("\n"))
}

#[test]
fn a_quoted_value_is_one_value_wherever_it_starts() {
    for (line, values) in [
        (r#"note bob:"hi;suicide;bye""#, "bob|hi;suicide;bye"),
        (r#"note "a:b":"c:d" // why"#, "a:b|c:d"),
        (r#"link title="a // b""#, "a // b"),
        (r#"bind "\" "x""#, r"\|x"),
        (r#"bind dir "D:\my maps\""#, r"dir|D:\my maps\"),
        (r#"bind "a 6\" nail" x"#, r#"a 6" nail|x"#),
    ] {
        assert_eq!(play(line).as_deref(), Ok(values), "{line}");
    }
}

#[test]
fn each_value_that_is_offered_can_be_typed_back() {
    let offers = Commands::load().unwrap().complete(&Console::default(), 0, "open ");
    let mut got =
        Vec::from_iter(offers.iter().map(|it| play(&format!("open {} \"r w\"", it.text)).unwrap()));
    let mut all = PATHS;
    got.sort();
    all.sort();
    assert_eq!(got, all);
}

#[test]
fn a_game_supplies_the_words_for_bool() {
    assert_eq!(play("fog AN").unwrap(), "true None");
    assert_eq!(play("fog 0").unwrap(), "false None");
    let failure = play("fog yes").unwrap_err();
    let Reason::BadArgument(bad) = failure.reason() else { panic!("{failure}") };
    assert_eq!((bad.expectation, bad.choices), (Some(Expectation::YesOrNo), &["ja", "nein"][..]));
    assert_eq!(Commands::load().unwrap().complete(&Console::default(), 0, "fog au")[0].text, "aus");
}

#[test]
fn what_was_expected_is_data_too() {
    for (line, expectation) in [
        ("fog ja bald", Expectation::Duration),
        ("bind x", Expectation::Word),
        ("open x", Expectation::Choice),
    ] {
        let failure = play(line).unwrap_err();
        let Reason::BadArgument(bad) = failure.reason() else { panic!("{failure}") };
        assert_eq!(bad.expectation, Some(expectation), "{line}");
    }
}

#[test]
fn a_duration_may_have_any_fraction() {
    assert_eq!(play("fog ja 1.333h").unwrap(), "true Some(4798.8s)");
    assert_eq!(play("fog ja 0.1234567891234s").unwrap(), "true Some(123.456789ms)");
}

//! One hostile line an iteration, at a quarter of the limit, at the limit, and far past it.

use divan::Bencher;
use mudverb::FailureKind;
use mudverb::prelude::*;

pub struct Realm;

impl Game for Realm {
    type Id = ();
    const SYNTAX: Syntax = Syntax::new().single_quotes().verb_switches().comment("//");

    fn tell(&mut self, (): (), _: &str) {}
}

#[derive(FromArg)]
enum Rule {
    Gravity,
}

#[derive(FromArg)]
struct Pos(#[expect(dead_code)] [u8; 2], #[expect(dead_code)] Option<u8>);

struct Setting;

impl FromWords<Realm> for Setting {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        match words.sibling("rule") {
            Some(Rule::Gravity) => words.parse::<u8>().map(|_| Self),
            None => words.word().map(|_| Self),
        }
    }
}

#[command(role = anyone, pattern = "{item} in|into {bag} with {rule}")]
fn put(_: &mut Cx<Realm>, _item: &str, _bag: &str, _rule: Rule) {}

#[command(role = anyone)]
fn list(_: &mut Cx<Realm>, _words: Vec<&str>, #[arg(named)] _key: u8) {}

#[command(role = anyone, pattern = "{names}={text}")]
fn page(_: &mut Cx<Realm>, #[arg(sep = ',')] _names: Vec<&str>, _text: Rest) {}

#[command(role = anyone)]
fn split(_: &mut Cx<Realm>, _before: Vec<&str>, _at: u8, _after: Vec<&str>, _rule: Rule) {}

#[command(role = anyone)]
fn walk(_: &mut Cx<Realm>, _path: Vec<Pos>, _speed: u8, _rule: Rule) {}

#[command(role = anyone)]
fn set(_: &mut Cx<Realm>, _values: Vec<Setting>, _rule: Rule) {}

#[command(role = anyone, ns = "team {name}")]
fn add(_: &mut Cx<Realm>, _name: &str, _rule: Rule) {}

/// Each line is `start`, and then `filler` over and over. None fits.
macro_rules! refused {
    ($($name:ident: $start:literal, $filler:literal, $kind:ident;)*) => {$(
        #[divan::bench(args = [1024, 4096])]
        fn $name(bencher: Bencher, bytes: usize) {
            refuse(bencher, $start, $filler, bytes, FailureKind::$kind);
        }
    )*};
}

refused! {
    pattern_of_in: "put key", " in b with", BadArgument;
    many_words: "list", " я", BadArgument;
    open_quotes: "set", " “a", BadArgument;
    one_word: "", "Я", Unknown;
    separators: "page ", "я,", BadArgument;
    invisible_before_a_mark: "page a", "\u{200b}", BadArgument;
    accents_in_a_path: "team a", "\u{301}", Incomplete;
    two_lists: "split", " я 1", BadArgument;
    positions: "walk", " １", BadArgument;
    later_sibling: "set", " 1", BadArgument;
}

fn refuse(bencher: Bencher, start: &str, filler: &str, bytes: usize, kind: FailureKind) {
    let line = start.to_owned() + &filler.repeat((bytes - start.len()) / filler.len());
    let commands = Commands::load().unwrap();
    bencher.bench_local(|| {
        assert_eq!(commands.dispatch(&mut Realm, (), &line).unwrap_err().kind(), kind)
    });
}

#[divan::bench]
fn hundred_megabytes(bencher: Bencher) {
    refuse(bencher, "list", " ", 100_000_000, FailureKind::BadInput);
}

//! Naming things among 20, 100 and 1,000. One iteration is one line.
//!
//! `ratio` prints what `one` takes as a multiple of `by_hand`.

use std::borrow::Cow;
use std::hint::black_box;
use std::time::Instant;

use divan::Bencher;
use mudverb::prelude::*;

const SIZES: [usize; 3] = [20, 100, 1000];

struct Realm {
    names: Vec<String>,
    got: usize,
}

impl Realm {
    /// Each name is its own, and only the last has the word `brass`.
    fn new(count: usize) -> Self {
        let looks = ["rusty", "small", "wooden", "blue", "heavy", "old", "silver"];
        let kinds = ["sword", "key", "lamp", "coin", "book"];
        let name = |n: usize| match n / 35 {
            0 => format!("a {} {}", looks[n % 7], kinds[n % 5]),
            lot => format!("a {} no{lot} {}", looks[n % 7], kinds[n % 5]),
        };
        Self { names: (1..count).map(name).chain(["a brass lamp".into()]).collect(), got: 0 }
    }
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

impl Naming for Realm {
    fn name(&self, thing: usize, _: usize) -> Cow<'_, str> {
        Cow::Borrowed(&self.names[thing])
    }
}

struct Here;

impl Scope for Here {
    type Game = Realm;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        0..words.game.names.len()
    }
}

#[command(role = anyone)]
fn zap(cx: &mut Cx<Realm>, thing: One<Here>) {
    cx.game.got = thing.id;
}

#[command(role = anyone)]
fn mark(cx: &mut Cx<Realm>, things: Many<Here>) {
    cx.game.got = things.ids.len();
}

#[command(role = anyone)]
fn give(_: &mut Cx<Realm>, _things: Many<Here>, _who: One<Here>) {}

#[command(role = anyone)]
fn each(_: &mut Cx<Realm>, _things: Vec<One<Here>>, _times: u8) {}

struct Inside;

impl Scope for Inside {
    type Game = Realm;

    fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        0..words.sibling::<One<Here>>("_bag").map_or(words.game.names.len(), |bag| bag.id)
    }
}

#[command(role = anyone)]
fn loot(_: &mut Cx<Realm>, _things: Many<Inside>, _bag: Option<One<Here>>) {}

/// What people write by hand: the first thing whose name has each word, in any ASCII case.
#[command(role = anyone)]
fn scan(cx: &mut Cx<Realm>, phrase: Rest) -> bool {
    let has = |name: &str, word| name.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    let found = cx.game.names.iter().position(|name| phrase.split(' ').all(|word| has(name, word)));
    found.map(|id| cx.game.got = id).is_some()
}

fn run(bencher: Bencher, count: usize, line: &str, succeeds: bool) {
    let (commands, mut realm) = (Commands::load().unwrap(), Realm::new(count));
    bencher.bench_local(|| {
        assert_eq!(commands.dispatch(&mut realm, 0, black_box(line)).is_ok(), succeeds)
    });
}

macro_rules! lines {
    ($($name:ident: $line:literal, $succeeds:literal;)*) => {$(
        #[divan::bench(args = SIZES)]
        fn $name(bencher: Bencher, count: usize) {
            run(bencher, count, $line, $succeeds);
        }
    )*};
}

lines! {
    by_hand: "scan brass lamp", true;
    one: "zap brass lamp", true;
    one_by_position: "zap 2.lamp", true;
    all_but: "mark all but the coins and brass lamp", true;
    ambiguous: "zap lamp", false;
    suggestion: "zap brass lmap", false;
}

#[divan::bench(args = SIZES)]
fn completion(bencher: Bencher, count: usize) {
    let (commands, realm) = (Commands::load().unwrap(), Realm::new(count));
    bencher.bench_local(|| assert!(!commands.complete(&realm, 0, black_box("zap ")).is_empty()));
}

/// The fastest of many short passes of each, in turn, so that both meet the same machine.
#[divan::bench(args = SIZES, sample_count = 1)]
fn ratio(bencher: Bencher, count: usize) {
    let (commands, mut realm) = (Commands::load().unwrap(), Realm::new(count));
    let mut pass = |line| {
        let start = Instant::now();
        (0..100).for_each(|_| commands.dispatch(&mut realm, 0, black_box(line)).unwrap());
        start.elapsed().as_secs_f64()
    };
    let passes: Vec<_> =
        (0..200).map(|_| [pass("zap brass lamp"), pass("scan brass lamp")]).collect();
    let fastest = |side: usize| passes.iter().map(|pass| pass[side]).fold(f64::MAX, f64::min);
    eprintln!("one / by_hand among {count}: {:.2}", fastest(0) / fastest(1));
    bencher.bench_local(|| pass("zap brass lamp"));
}

/// Each is `start`, and then `filler` up to 4,096 bytes, among 20 things. None fits.
macro_rules! hostile {
    ($($name:ident: $start:literal, $filler:literal;)*) => {$(
        #[divan::bench]
        fn $name(bencher: Bencher) {
            let line = $start.to_owned() + &$filler.repeat((4096 - $start.len()) / $filler.len());
            run(bencher, 20, &line, false);
        }
    )*};
}

hostile! {
    hostile_words: "zap", " lamp";
    hostile_articles: "zap", " the";
    hostile_list: "mark ", "keys,";
    hostile_questions: "mark ", "key,";
    hostile_touching: "give", " keys and";
    hostile_repeats: "give", " brass";
    hostile_values: "each", " brass";
    hostile_sibling: "loot", " keys,";
    hostile_plurals: "loot", " keys keys keys keys keys keys keys,";
    hostile_cyrillic: "mark", " я";
    hostile_accents: "zap l", "\u{301}";
    hostile_quotes: "mark", " “key,";
}

/// Each word could end the first phrase, and each reading offers names.
#[divan::bench]
fn hostile_completion(bencher: Bencher) {
    let (commands, realm) = (Commands::load().unwrap(), Realm::new(20));
    let line = format!("loot {}", "keys ".repeat(16));
    bencher.bench_local(|| commands.complete(&realm, 0, black_box(&line)));
}

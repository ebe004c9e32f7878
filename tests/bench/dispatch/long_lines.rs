//! One hostile line an iteration, at a quarter of the limit, at the limit, and far past it.

use divan::Bencher;
use mudverb::FailureKind;
use mudverb::prelude::*;

struct Realm;

impl Game for Realm {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

#[command(role = anyone, pattern = "{item} in|into {bag} with {tool}")]
fn put(_: &mut Cx<Realm>, _item: &str, _bag: &str, _tool: &str) {}

#[command(role = anyone)]
fn list(_: &mut Cx<Realm>, _words: Vec<&str>, #[arg(named)] _key: u8) {}

const SIZES: [usize; 2] = [1024, 4096];

fn refuse(bencher: Bencher, start: &str, filler: &str, bytes: usize, kind: FailureKind) {
    let line = start.to_owned() + &filler.repeat((bytes - start.len()) / filler.len());
    let commands = Commands::load().unwrap();
    bencher.bench_local(|| {
        assert_eq!(commands.dispatch(&mut Realm, (), &line).unwrap_err().kind(), kind)
    });
}

#[divan::bench(args = SIZES)]
fn pattern_of_in(bencher: Bencher, bytes: usize) {
    refuse(bencher, "put key", " in", bytes, FailureKind::BadArgument);
}

#[divan::bench(args = SIZES)]
fn many_words(bencher: Bencher, bytes: usize) {
    refuse(bencher, "list", " я", bytes, FailureKind::BadArgument);
}

#[divan::bench(args = SIZES)]
fn open_quotes(bencher: Bencher, bytes: usize) {
    refuse(bencher, "list", " \"a", bytes, FailureKind::BadArgument);
}

#[divan::bench(args = SIZES)]
fn one_word(bencher: Bencher, bytes: usize) {
    refuse(bencher, "", "Я", bytes, FailureKind::Unknown);
}

#[divan::bench]
fn hundred_megabytes(bencher: Bencher) {
    refuse(bencher, "list", " ", 100_000_000, FailureKind::BadInput);
}

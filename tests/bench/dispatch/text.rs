//! A verb and free text.

use divan::Bencher;
use mudverb::Commands;

use crate::common::{Ledger, lines, play, verbs};
use crate::peers::{Console, Source, Table, brigadier};
use crate::plain::Realm;

/// Times `pass`, and checks each time that it did what the table does with the whole verbs.
pub fn contend(bencher: Bencher, typed: &[String], mut pass: impl FnMut(&[String]) -> Ledger) {
    let (typed, table, mut expected) = (lines(typed), Table::new(), Ledger::default());
    lines(&verbs(750)).iter().for_each(|line| table.dispatch(&mut expected, line).unwrap());
    bencher.bench_local(|| assert_eq!(pass(&typed), expected));
}

fn contend_plain(bencher: Bencher, typed: &[String]) {
    let commands = Commands::load().unwrap();
    contend(bencher, typed, |lines| {
        let mut realm = Realm::default();
        play(commands, &mut realm, lines);
        realm.ledger
    });
}

#[divan::bench(sample_count = 1000)]
fn mudverb(bencher: Bencher) {
    contend_plain(bencher, &verbs(750));
}

#[divan::bench(sample_count = 1000)]
fn mudverb_upper_case(bencher: Bencher) {
    contend_plain(bencher, &verbs(750).iter().map(|verb| verb.to_uppercase()).collect::<Vec<_>>());
}

/// Each verb is cut as short as it can be without a tie.
#[divan::bench(sample_count = 1000)]
fn mudverb_abbreviated(bencher: Bencher) {
    let verbs = verbs(750);
    let shortest = |verb: &String| {
        let is_unique =
            |start: &&str| verbs.iter().filter(|other| other.starts_with(start)).count() == 1;
        (3..verb.len()).map(|len| &verb[..len]).find(is_unique).unwrap_or(verb).to_owned()
    };
    contend_plain(bencher, &verbs.iter().map(shortest).collect::<Vec<_>>());
}

#[divan::bench(sample_count = 1000)]
fn hash_map(bencher: Bencher) {
    let table = Table::new();
    contend(bencher, &verbs(750), |lines| {
        let mut ledger = Ledger::default();
        lines.iter().for_each(|line| table.dispatch(&mut ledger, line).unwrap());
        ledger
    });
}

#[divan::bench(sample_count = 30)]
fn azalea_brigadier(bencher: Bencher) {
    let dispatcher = brigadier();
    contend(bencher, &verbs(750), |lines| {
        let source = Source::default();
        for line in lines {
            dispatcher.execute(line.as_str(), source.clone()).unwrap();
        }
        source.take()
    });
}

#[divan::bench(sample_count = 30)]
fn clap_and_shlex(bencher: Bencher) {
    let mut console = Console::new();
    contend(bencher, &verbs(750), |lines| {
        let mut ledger = Ledger::default();
        lines.iter().for_each(|line| console.dispatch(&mut ledger, line).unwrap());
        ledger
    });
}

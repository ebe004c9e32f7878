//! `area set 1 1000 1100`, with other numbers on each line.

use divan::Bencher;
use mudverb::Commands;

use crate::common::{LINES, Ledger, play};
use crate::peers::Table;
use crate::plain::Realm;

pub fn set(ledger: &mut Ledger, id: u32, first: u32, last: u32) {
    ledger.note(u64::from(id) << 32 | u64::from(first), last as usize);
}

fn contend(bencher: Bencher, mut pass: impl FnMut(&[String]) -> Ledger) {
    let (mut rng, mut expected) = (fastrand::Rng::with_seed(7), Ledger::default());
    let line = |_| {
        let (id, first) = (rng.u32(1..10), rng.u32(1000..9000));
        set(&mut expected, id, first, first + 100);
        format!("area set {id} {first} {}", first + 100)
    };
    let lines: Vec<_> = (0..LINES).map(line).collect();
    bencher.bench_local(|| assert_eq!(pass(&lines), expected));
}

#[divan::bench(sample_count = 1000)]
fn mudverb(bencher: Bencher) {
    let commands = Commands::load().unwrap();
    contend(bencher, |lines| {
        let mut realm = Realm::default();
        play(commands, &mut realm, lines);
        realm.ledger
    });
}

#[divan::bench(sample_count = 1000)]
fn by_hand(bencher: Bencher) {
    fn area(ledger: &mut Ledger, text: &str) -> Option<()> {
        let mut words = text.split_whitespace();
        words.next().filter(|&word| word == "set")?;
        let mut number = || words.next()?.parse().ok();
        let (id, first, last) = (number()?, number()?, number()?);
        words.next().is_none().then(|| set(ledger, id, first, last))
    }

    let table = Table::new().with("area", 106, |ledger, text| area(ledger, text).unwrap());
    contend(bencher, |lines| {
        let mut ledger = Ledger::default();
        lines.iter().for_each(|line| table.dispatch(&mut ledger, line).unwrap());
        ledger
    });
}

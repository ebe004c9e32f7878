//! 7,500 verbs beside 750: load time, memory, and dispatch of the same 750.

#[macro_use]
#[path = "common/mod.rs"]
mod common;

use std::process::Command;
use std::time::Instant;

use common::{Ledger, lines, play, verbs};
use divan::Bencher;
use mudverb::{Commands, Game};

mod small {
    plain_game!("/verbs750.rs");
}

mod large {
    plain_game!("/verbs7500.rs");
}

/// Names what a child process should load.
const LOAD: &str = "MUDVERB_BENCH_LOAD";

fn main() {
    match std::env::var(LOAD).as_deref() {
        Ok("750 verbs") => report_load::<small::Realm>(),
        Ok("7500 verbs") => report_load::<large::Realm>(),
        Ok(_) => report(make_specs),
        Err(_) => {
            ["8250 specs", "750 verbs", "7500 verbs"].into_iter().for_each(measure_load);
            divan::main();
        }
    }
}

/// A process's first `load` makes the specs of all its games, which would blur the two tables' figures.
fn make_specs() {
    struct Empty;

    impl Game for Empty {
        type Id = ();

        fn tell(&mut self, _: (), _: &str) {}
    }

    assert!(Commands::<Empty>::load().is_err());
}

fn report_load<G: Game>() {
    make_specs();
    report(|| assert!(Commands::<G>::load().is_ok()));
}

fn report(work: impl FnOnce()) {
    let started = Instant::now();
    let memory = allocation_counter::measure(work);
    print!("{} {}", started.elapsed().as_micros(), memory.bytes_current);
}

/// A table is built once in a process, so each sample is a process of its own.
fn measure_load(what: &str) {
    let sample = |_| {
        let output =
            Command::new(std::env::current_exe().unwrap()).env(LOAD, what).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        text.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<u64>>()
    };
    let mut samples: Vec<_> = (0..31).map(sample).collect();
    samples.sort();
    let median = &samples[samples.len() / 2];
    println!("{what:>10} load in {} µs and keep {} bytes", median[0], median[1]);
}

fn pass<G: Game<Id = usize> + Default>(lines: &[String], ledger: fn(G) -> Ledger) -> Ledger {
    let mut game = G::default();
    play(Commands::load().unwrap(), &mut game, lines);
    ledger(game)
}

#[divan::bench(args = [750, 7500], sample_count = 2000)]
fn verbs_loaded(bencher: Bencher, loaded: usize) {
    let lines = lines(&verbs(750));
    let small = || pass::<small::Realm>(&lines, |realm| realm.ledger);
    let large = || pass::<large::Realm>(&lines, |realm| realm.ledger);
    let expected = small();
    assert_eq!(large(), expected);
    bencher.bench_local(|| assert_eq!(if loaded == 750 { small() } else { large() }, expected));
}

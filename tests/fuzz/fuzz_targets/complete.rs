//! One line, through completion, help and the dry run.

#![no_main]

use mudverb_fuzz::{ACTORS, Bazaar, Fuzzed, Realm, Studio, invariants};

fn play<G: Fuzzed>(who: usize, line: &str) {
    let (game, table) = (G::fresh(), G::table());
    for completion in table.complete(&game, who, line) {
        invariants::accepted(&game, who, line, &completion);
    }
    if let Some(help) = table.help(&game, who, line) {
        invariants::printable(&help.to_string());
    }
    for candidate in table.dry_run(&game, who, line) {
        let arg = candidate.arg.as_deref().unwrap_or_default();
        assert!(line.contains(&candidate.verb) && line.contains(arg), "{candidate:?}");
    }
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    for who in ACTORS {
        play::<Realm>(who, line);
    }
    play::<Studio>(0, line);
    play::<Bazaar>(0, line);
});

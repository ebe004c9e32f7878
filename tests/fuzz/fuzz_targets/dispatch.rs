//! One line, through `Commands::dispatch`.

#![no_main]

use mudverb_fuzz::{ACTORS, Bazaar, Fuzzed, Realm, Studio, invariants};

fn play<G: Fuzzed>(who: usize, line: &str) {
    let mut game = G::fresh();
    let is_nested = invariants::is_nested(&game, who, line);
    if let Err(failure) = G::table().dispatch(&mut game, who, line) {
        invariants::harmless(&failure);
        if !is_nested {
            invariants::points_into(line, &failure);
        }
    }
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    for who in ACTORS {
        play::<Realm>(who, line);
    }
    play::<Studio>(0, line);
    play::<Bazaar>(0, line);
});

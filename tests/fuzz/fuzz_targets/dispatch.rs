//! One line, through `Commands::dispatch`.

#![no_main]

use mudverb_fuzz::{ACTORS, Realm, invariants, table};

libfuzzer_sys::fuzz_target!(|line: &str| {
    for who in ACTORS {
        let mut realm = Realm::fresh();
        // A nested line's failure counts its offsets from the start of that line.
        let is_nested =
            table().dry_run(&realm, who, line).iter().any(|c| c.command.path() == "force");
        if let Err(failure) = table().dispatch(&mut realm, who, line) {
            invariants::harmless(&failure);
            if !is_nested {
                invariants::points_into(line, &failure);
            }
        }
    }
});

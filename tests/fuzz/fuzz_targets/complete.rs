//! One line, through completion, help and the dry run.

#![no_main]

use mudverb_fuzz::{ACTORS, Realm, invariants, table};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let realm = Realm::fresh();
    for who in ACTORS {
        for completion in table().complete(&realm, who, line) {
            invariants::accepted(&realm, who, line, &completion);
        }
        if let Some(help) = table().help(&realm, who, line) {
            invariants::printable(&help.to_string());
        }
        for candidate in table().dry_run(&realm, who, line) {
            let arg = candidate.arg.as_deref().unwrap_or_default();
            assert!(line.contains(&candidate.verb) && line.contains(arg), "{candidate:?}");
        }
    }
});

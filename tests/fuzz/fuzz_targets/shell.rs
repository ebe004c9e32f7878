//! Several lines, through one `Shell`.

#![no_main]

use std::task::{Context, Poll, Waker};

use mudverb::Shell;
use mudverb_fuzz::{ACTORS, Realm, invariants, table};

libfuzzer_sys::fuzz_target!(|lines: &str| {
    for who in ACTORS {
        let mut realm = Realm::fresh();
        let mut shell = Shell::new(table(), who);
        for line in lines.split('\n') {
            if let Err(failure) = shell.input(&mut realm, line) {
                invariants::harmless(&failure);
            }
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(Err(failure)) = shell.poll(&mut realm, &mut context) {
                invariants::harmless(&failure);
            }
        }

        // Whatever a player can define, a game can save and restore.
        let mut restored = Shell::<Realm>::new(table(), who);
        for (name, text) in shell.aliases() {
            restored.set_alias(name, text).expect("a saved alias is valid");
        }
        assert!(restored.aliases().eq(shell.aliases()));
    }
});

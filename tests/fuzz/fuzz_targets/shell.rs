//! Several lines, through one `Shell`.

#![no_main]

use std::task::{Context, Waker};
use std::time::Duration;

use mudverb::Shell;
use mudverb_fuzz::{ACTORS, Bazaar, Fuzzed, Realm, Studio, invariants};

fn wait<G: Fuzzed>(shell: &mut Shell<G>, game: &mut G, time: Duration) {
    game.pass(time);
    drop(shell.poll(game, &mut Context::from_waker(Waker::noop())));
    shell.last_failure().into_iter().for_each(invariants::harmless);
}

fn play<G: Fuzzed>(who: usize, lines: &str) {
    let mut game = G::fresh();
    let mut shell = Shell::new(G::table(), who);
    for line in lines.split('\n') {
        for found in shell.complete(&game, line) {
            assert!(line.get(found.range).is_some());
        }
        drop(shell.input(&mut game, line));
        shell.last_failure().into_iter().for_each(invariants::harmless);
        wait(&mut shell, &mut game, Duration::from_secs(1));
    }

    // A queue that never empties shows as a timeout.
    while let Some(time) = shell.next_due(&game) {
        wait(&mut shell, &mut game, time);
    }

    // Whatever a player can define, a game can save and restore.
    let mut restored = Shell::new(G::table(), who);
    for (name, text) in shell.aliases() {
        restored.set_alias(name, text).expect("a saved alias is valid");
    }
    assert!(restored.aliases().eq(shell.aliases()));
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    for who in ACTORS {
        play::<Realm>(who, lines);
    }
    play::<Studio>(0, lines);
    play::<Bazaar>(0, lines);
});

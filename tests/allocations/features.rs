//! The lines that the benchmark times for each feature.

#[path = "../bench/interfaces/features.rs"]
mod game;

use game::{Realm, Row, SIZES, rows};
use mudverb::Commands;

use crate::allocations;

#[test]
fn no_feature_allocates_in_a_small_world_or_a_large_one() {
    let commands = Commands::load().unwrap();
    for Row { name, lines, has_guards } in rows() {
        for (line, size) in lines.iter().zip(SIZES) {
            let realm = Realm::new(size);
            let mut realm = if has_guards { realm } else { realm.without_guards() };
            // The timers make room for a cooldown the first time.
            commands.dispatch(&mut realm, 0, line).unwrap();
            let count = allocations(|| commands.dispatch(&mut realm, 0, line).unwrap());
            assert_eq!((count, realm.handled), (0, 2), "{name}: {line}");
        }
    }
}

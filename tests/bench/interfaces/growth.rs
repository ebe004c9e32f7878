//! Work at one size, and at ten times that.

use mudverb::ActionId;
use mudverb::prelude::*;

use crate::common::ACTOR;
use crate::game::{Realm, Wand};
use crate::{fastest, features, is_wanted, time};

pub fn print() {
    println!("\nAt ten times the size:");
    let commands = Commands::load().unwrap();
    let wands =
        |count| Realm { nearby: vec![Actions::of_set::<Wand>(); count], ..Realm::default() };
    row("Tab among 40 objects that offer one verb", 40, |count| {
        let realm = wands(count);
        time(|| assert_eq!(commands.complete(&realm, ACTOR, "zap cl").len(), 2))
    });
    row("Tab among 200 players, where each reading scans them", 200, |count| {
        let (commands, realm) =
            (Commands::load().unwrap(), features::Realm::new(count).without_guards());
        time(|| assert!(!commands.complete(&realm, ACTOR, "summon pl").is_empty()))
    });
    for size in [40, 200] {
        row(&format!("{size} objects that all decline"), size, |count| {
            let mut realm = wands(count);
            time(|| assert!(commands.dispatch(&mut realm, ACTOR, "zap rain").is_err()))
        });
    }
    for (name, size) in [("200", 200), ("2,000", 2000)] {
        row(&format!("removing each of {name} actions"), size, |count| {
            let (mut actions, ids) = actions(count);
            time(|| ids.iter().for_each(|&id| assert!(actions.remove_action(id))))
        });
    }
    // What the allocator and the caches add to the row above.
    row("dropping 2,000 actions at once", 2000, |count| {
        let (actions, _) = actions(count);
        time(|| drop(actions))
    });
}

fn actions(count: usize) -> (Actions<Realm>, Vec<ActionId>) {
    let mut actions = Actions::default();
    let add = |number| actions.add_action(format!("v{number}"), AA_VERB, |_| true).unwrap();
    let ids = (0..count).map(add).collect();
    (actions, ids)
}

fn row(name: &str, size: usize, work: impl Fn(usize) -> f64) {
    if is_wanted(name) {
        let [small, large] = fastest(|| [work(size), work(10 * size)]);
        println!("{:8.1}  {name} ({:.0} µs)", large / small, large * 1e6);
    }
}

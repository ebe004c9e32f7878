//! Seeded random lines give the same calls as a naive scan of the rules.

mod random;
mod rules;
mod table;

use std::collections::BTreeSet;

use fastrand::Rng;
use mudverb::ActionId;

use self::{
    rules::{Pick, Rule},
    table::{Kit, global, in_set},
};
use crate::prelude::*;

/// The rules behind a game: its table, and the actions of its objects and fallback.
struct Model<'a> {
    table: &'a [Rule],
    objects: &'a [Vec<Rule>],
    fallback: &'a [Rule],
}

impl Model<'_> {
    /// Plays a line in both. Returns the handlers that ran, or else the failure's kind.
    fn compare<Table>(&self, realm: &mut Recorder<Table>, who: usize, line: &str) -> Vec<String> {
        let pick = rules::pick(self.table, who, line);
        let mut expected = rules::candidates(&pick, self.objects, self.fallback, who, line);
        let handler = expected.iter().position(|found| found.rule.handles);
        expected.truncate(handler.map_or(usize::MAX, |index| index + 1));
        let splits: Vec<_> =
            expected.iter().map(|found| (&*found.rule.id, found.verb, found.arg)).collect();

        let outcome = realm.play(who, line);
        assert_eq!(outcome.splits(), splits, "{line:?} by {who}");
        assert_eq!(outcome.result.is_ok(), handler.is_some(), "{line:?} by {who}");
        if splits.is_empty() {
            // To the scan, as to the player, a denied command is an unknown one.
            let kind = if let Pick::Stop(kind) = pick { kind } else { "Unknown" };
            assert_eq!(outcome.summary().replace("Denied", "Unknown"), kind, "{line:?} by {who}");
            return vec![kind.into()];
        }
        outcome.calls.into_iter().map(|call| call.name).collect()
    }
}

fn assert_table_agrees<Table>(mut realm: Recorder<Table>, seed: u64) {
    let (mut rng, table) = (Rng::with_seed(seed), table::rules());
    let model = Model { table: &table, objects: &[], fallback: &[] };
    let mut seen = BTreeSet::new();
    for rule in table.iter().cycle().take(table.len() * 60) {
        let line = random::line(&mut rng, rule);
        seen.extend(model.compare(&mut realm, rng.usize(PLAYER..=ADMIN), &line));
    }

    // The lines must reach every command and every kind of miss, or they show little.
    let ids = table.iter().map(|rule| &*rule.id);
    let all = ids.chain(["Ambiguous", "Incomplete", "Unknown"]).map(String::from).collect();
    assert_eq!(seen, all);
}

#[test]
fn global_commands_agree_with_the_scan() {
    assert_table_agrees(global::Realm::default(), 1);
}

#[test]
fn a_set_agrees_with_the_scan() {
    let mut realm = in_set::Realm::default();
    realm.object(WAND).add_set::<Kit>();
    assert_table_agrees(realm, 2);
}

/// Object 0 stands for the fallback.
fn actions(realm: &mut global::Realm, object: usize) -> &mut Actions<global::Realm> {
    if object == 0 { realm.socials.get_or_insert_default() } else { realm.object(100 + object) }
}

fn add(actions: &mut Actions<global::Realm>, rule: &Rule) -> ActionId {
    let action = action(&rule.id, &rule.verbs[0], rule.flag, rule.handles);
    actions.add(match rule.rank {
        PLAYER => action,
        IMMORTAL => action.role::<immortal>(),
        _ => action.role::<admin>(),
    })
}

/// Adds and removes actions at random, and plays lines at the latest change and at older ones.
fn assert_actions_agree(seed: u64, objects: usize, changes: usize) {
    let (mut rng, table) = (Rng::with_seed(seed), table::rules());
    let mut realm = global::Realm::default();
    for object in 0..objects {
        actions(&mut realm, object);
    }
    let (mut rules, mut ids) = (vec![Vec::new(); objects], vec![Vec::new(); objects]);
    let mut ever = Vec::new();
    let mut actions_called = 0;

    for change in 0..changes {
        let object = rng.usize(..objects);
        let changed = if rng.u8(..4) == 0 && !ids[object].is_empty() {
            let index = rng.usize(..ids[object].len());
            assert!(actions(&mut realm, object).remove_action(ids[object].remove(index)));
            rules[object].remove(index)
        } else {
            let rule = random::rule(&mut rng, format!("#{seed}.{change}"), &table);
            ids[object].push(add(actions(&mut realm, object), &rule));
            rules[object].push(rule.clone());
            ever.push(rule.clone());
            rule
        };

        let model = Model { table: &table, objects: &rules[1..], fallback: &rules[0] };
        for aim in [&changed, rng.choice(&ever).unwrap(), rng.choice(&table).unwrap()] {
            let line = random::line(&mut rng, aim);
            let ran = model.compare(&mut realm, rng.usize(PLAYER..=ADMIN), &line);
            actions_called += ran.iter().filter(|name| name.starts_with('#')).count();
        }
    }
    assert!(actions_called > changes / 4, "only {actions_called} calls with seed {seed}");
}

// An object's filter passes most lines by while it holds few verbs, and fills up with many.

#[test]
fn a_few_actions_agree_with_the_scan() {
    for seed in 10..30 {
        assert_actions_agree(seed, 3, 25);
    }
}

#[test]
fn many_small_objects_agree_with_the_scan() {
    assert_actions_agree(3, 40, 300);
}

#[test]
fn a_crowded_object_and_fallback_agree_with_the_scan() {
    assert_actions_agree(4, 2, 400);
}

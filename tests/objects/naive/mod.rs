//! Seeded random lines give the same calls as a naive scan of the rules.

mod order;
mod random;
mod rules;
mod table;

use std::collections::BTreeSet;

use fastrand::Rng;
use mudverb::ActionId;

use self::{
    order::{Expected, Model},
    rules::Rule,
    table::{Kit, global, in_set},
};
use crate::prelude::*;

impl Model<'_> {
    /// Plays a line in both. Returns the handlers that ran, or else the failure's kind.
    fn compare<Table>(
        &self,
        realm: &mut Recorder<Table>,
        who: usize,
        forcer: Option<usize>,
        line: &str,
    ) -> Vec<String> {
        let Expected { calls, failure } = self.expect(who, forcer, line);
        let splits: Vec<_> =
            calls.iter().map(|found| (&*found.rule.id, found.verb, found.arg)).collect();

        let outcome = match forcer {
            Some(forcer) => realm.play(forcer, &format!("force {who} {line}")),
            None => realm.play(who, line),
        };
        let kind = outcome.result.as_ref().err().map(|failure| format!("{:?}", failure.kind()));
        let kind = kind.map(|kind| kind.replace("Denied", "Unknown"));
        let context = format!("{line:?} by {who}, forced by {forcer:?}");
        assert_eq!(outcome.splits(), splits, "{context}");
        assert_eq!(kind.as_deref(), failure, "{context}");
        if splits.is_empty() {
            return kind.into_iter().collect();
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
        seen.extend(model.compare(&mut realm, rng.usize(PLAYER..=ADMIN), None, &line));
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
    let action = if rule.hidden { action.hidden() } else { action };
    let action = if rule.guard { action.guard() } else { action };
    actions.add(match rule.rank {
        PLAYER => action,
        IMMORTAL => action.role::<immortal>(),
        _ => action.role::<admin>(),
    })
}

/// Adds and removes actions at random, and plays lines at the latest change and at older ones.
/// Returns the kinds of action that ran.
fn assert_actions_agree(seed: u64, objects: usize, changes: usize) -> BTreeSet<&'static str> {
    let (mut rng, table) = (Rng::with_seed(seed), table::rules());
    let mut realm = global::Realm::default();
    for object in 0..objects {
        actions(&mut realm, object);
    }
    let (mut rules, mut ids) = (vec![Vec::new(); objects], vec![Vec::new(); objects]);
    let mut ever = Vec::new();
    let mut actions_called = 0;
    let mut seen = BTreeSet::new();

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
            let forcer = (rng.u8(..3) == 0).then(|| rng.usize(PLAYER..=ADMIN));
            let ran = model.compare(&mut realm, rng.usize(PLAYER..=ADMIN), forcer, &line);
            actions_called += ran.iter().filter(|name| name.starts_with('#')).count();
            for rule in ever.iter().filter(|rule| ran.contains(&rule.id)) {
                seen.extend(rule.guard.then_some("guard"));
                seen.extend(rule.hidden.then_some("hidden"));
                seen.extend((rule.verbs[0].is_empty() && !rule.guard).then_some("catch-all"));
                seen.extend(forcer.map(|_| "forced"));
            }
        }
    }
    assert!(actions_called > changes / 4, "only {actions_called} calls with seed {seed}");
    seen
}

// An object's filter passes most lines by while it holds few verbs, and fills up with many.

#[test]
fn a_few_actions_agree_with_the_scan() {
    let seen: BTreeSet<_> = (10..30).flat_map(|seed| assert_actions_agree(seed, 3, 25)).collect();
    assert_eq!(seen, ["catch-all", "forced", "guard", "hidden"].into());
}

#[test]
fn many_small_objects_agree_with_the_scan() {
    assert_actions_agree(3, 40, 300);
}

#[test]
fn a_crowded_object_and_fallback_agree_with_the_scan() {
    assert_actions_agree(4, 2, 400);
}

//! Each serde form is a format. A fixture of format 1 must load in every later release.

use std::time::Duration;

use mudverb::export::TableData;
use mudverb::{SavedAliases, prelude::*};
use serde_json::{Value, json, to_value};

use crate::realm::Realm;

fn fixture(part: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("format_1.json")).unwrap()[part].clone()
}

fn failure(who: usize, line: &str) -> Failure {
    Commands::load().unwrap().dispatch(&mut Realm::default(), who, line).unwrap_err()
}

#[test]
fn the_table_is_written_and_read() {
    let table = Commands::<Realm>::load().unwrap().export();
    assert_eq!(to_value(&table).unwrap(), fixture("table"), "{}", to_value(&table).unwrap());
    assert_eq!(serde_json::from_value::<TableData>(fixture("table")).unwrap(), table);
}

#[test]
fn aliases_are_written_and_read() {
    let saved: SavedAliases = serde_json::from_value(fixture("aliases")).unwrap();
    let mut shell = Shell::<Realm>::new(Commands::load().unwrap(), 0);
    shell.restore_aliases(&saved).unwrap();
    assert_eq!(shell.aliases().collect::<Vec<_>>(), [("k", "kill $1;loot"), ("Дом", "say \"hi\"")]);
    assert_eq!(to_value(shell.save_aliases()).unwrap(), fixture("aliases"));
}

#[test]
fn one_damaged_alias_does_not_lose_the_others() {
    let saved = json!([{ "name": "two words", "text": "look" }, { "name": "l", "text": "look" }]);
    let mut shell = Shell::<Realm>::new(Commands::load().unwrap(), 0);
    assert!(shell.restore_aliases(&serde_json::from_value(saved).unwrap()).is_err());
    assert_eq!(shell.aliases().collect::<Vec<_>>(), [("l", "look")]);
}

#[test]
fn timers_are_written_and_read() {
    let mut realm = Realm { now: Duration::from_secs(100), ..Realm::default() };
    Commands::load().unwrap().dispatch(&mut realm, 1, "team red pay").unwrap();
    assert_eq!(to_value(&realm.timers).unwrap(), fixture("timers"));
    realm.timers = serde_json::from_value(fixture("timers")).unwrap();
    let left = (realm.lag_left(1), realm.cooldown_left(1, "team <team> pay"));
    assert_eq!(left, (Duration::from_secs(1), Duration::from_millis(60_500)));
}

#[test]
fn failures_are_written() {
    let failures = [failure(0, "sduo"), failure(1, "team red pay 100"), failure(0, "")];
    // Fields may be added, but those of the fixture stay as they are.
    let mut expected = fixture("failures");
    expected[1]["reason"]["bad_argument"]["expectation"] = "whole_number".into();
    expected[1]["reason"]["bad_argument"]["so_far"] = Value::Null;
    assert_eq!(to_value(&failures).unwrap(), expected);
}

#[test]
fn a_written_failure_tells_no_secret() {
    let written = |failure| to_value(failure).unwrap().to_string();
    assert_eq!(
        written(failure(0, "team red pay")),
        written(failure(0, "zzzz red pay")).replace("zzzz", "team")
    );
    assert!(!written(Failure::fault("disk full")).contains("disk"));
}

//! Ranges whose ends the compiler cannot compare.

use std::time::Duration;

use mudverb::{ActionError, MistakeKind};

use crate::prelude::*;

realm!();

const MINUTE: Duration = Duration::from_secs(60);

#[command(role = anyone)]
fn backwards(_: &mut Cx<Realm>, #[arg(range = MINUTE..=Duration::ZERO)] _empty: Duration) {}

#[command(role = anyone)]
fn short(
    _: &mut Cx<Realm>,
    #[arg(default = Duration::from_secs(1), range = MINUTE..)] _low: Duration,
) {
}

#[command(role = anyone)]
fn exact(_: &mut Cx<Realm>, #[arg(default = MINUTE, range = MINUTE..=MINUTE)] _fits: Duration) {}

#[command(role = anyone)]
fn never(_: &mut Cx<Realm>, #[arg(range = ..Duration::ZERO)] _negative: Duration) {}

#[command(role = anyone)]
fn fly(_: &mut Cx<Realm>, #[arg(range = f64::INFINITY..=f64::INFINITY)] _infinite: f64) {}

fn rolled() -> u8 {
    std::process::abort()
}

#[command(role = anyone)]
fn roll(_: &mut Cx<Realm>, #[arg(default = rolled(), range = 1..=6)] _not_asked: u8) {}

#[test]
fn an_empty_range_and_a_constant_default_outside_one_fail_to_load() {
    let error = Commands::<Realm>::load().unwrap_err();
    let kinds: Vec<_> = error.mistakes().iter().map(|it| it.kind()).collect();
    assert_eq!(kinds, [MistakeKind::BadRange; 4]);
    let text = error.to_string();
    assert!(text.contains("range of `empty`") && text.contains("default of `low`"), "{text}");
}

#[test]
fn an_action_with_such_a_range_is_refused() {
    let action = action!(
        "wait",
        AA_VERB,
        |_: &mut Cx<Realm>, #[arg(range = MINUTE..MINUTE)] _time: Duration| {}
    );
    assert!(matches!(action, Err(ActionError::BadRange(_))));
}

//! Lag, cooldowns, the editor and scripts.

use std::time::Duration;

use crate::{plays, skip, start};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn each_blow_takes_a_second() {
    let (host, mut keeper) = start();
    keeper.input("down");
    assert_eq!(keeper.input("kill rat;kill rat").matches("You hit").count(), 1);
    assert_eq!(keeper.input("up"), "");
    assert_eq!((keeper.next_due(), keeper.output()), (Some(SECOND), String::new()));
    skip(&host, SECOND);
    assert!(keeper.output().starts_with("You hit"));
    skip(&host, SECOND);
    assert!(keeper.output().contains("The Square"));
    assert_eq!(keeper.next_due(), None);
}

#[test]
fn the_healing_spell_has_a_cooldown() {
    let (host, mut keeper) = start();
    plays(&mut keeper, &[("cast heal", "You glow"), ("cast heal", "again in 29s")]);
    skip(&host, 29 * SECOND);
    plays(&mut keeper, &[("cast heal", "You glow")]);
}

#[test]
fn the_editor_keeps_indentation() {
    let (_, mut keeper) = start();
    let script = [
        ("describe", "Write up to"),
        ("   /\\_/\\", "Line 2"),
        ("  ( o.o ); quit", "Line 3"),
        (".", "Saved."),
        ("look keeper", "\n   /\\_/\\\n  ( o.o ); quit\n"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn a_script_defines_aliases() {
    let (_, mut keeper) = start();
    plays(&mut keeper, &[("exec fighter;down;aaa giant rat;look rat", "Health: 9/12")]);
}

//! Time that is owed is paid, and time that is not is not.

use std::time::Duration;

use mudverb::prelude::*;

use crate::arena::*;

/// Looks its victim up, and awaits the answer.
#[command(role = anyone, cooldown = "1day")]
async fn rob(task: Task<Arena>, who: String) -> Result<(), &'static str> {
    task.read(|arena| arena.now).await;
    task.reply(format!("{} looks", task.actor())).await;
    tokio::task::yield_now().await;
    if who == "bob" { Ok(()) } else { Err("Nobody.") }
}

#[command(role = anyone, lag = "10m")]
fn meditate(_: &mut Cx<Arena>) {}

#[test]
fn reading_and_replying_cost_nothing() {
    let mut fighter = Fighter::new();
    fighter.check(&[("rob bbo", "0 looks"), ("+0", "<Refused>")]);
    assert_eq!(fighter.arena.cooldown_left(0, "rob"), Duration::ZERO);
    fighter.check(&[("rob bob", "0 looks"), ("+0", ""), ("rob bob", "<rob in 86400s>")]);
}

#[test]
fn whoever_forces_a_lagging_actor_takes_the_lag_too() {
    for (line, blows) in [("force 1 bash a", 2), ("force 2 force 1 bash a", 2)] {
        let mut fighter = Fighter::new();
        for _ in 0..5 {
            fighter.shell.input(&mut fighter.arena, line).unwrap();
        }
        assert_eq!(fighter.arena.screen, vec!["bash(a)"; blows], "{line}");
        assert_eq!([0, 1].map(|who| fighter.arena.lag_left(who)), [2 * SECOND, 4 * SECOND]);
    }
}

#[test]
fn a_long_wait_is_announced_once_for_each_line() {
    let wait =
        |time: &str| format!("You must wait {time} before that runs. Type /cancel to drop it.");
    Fighter::new().check(&[
        ("meditate;look", &wait("10m")),
        ("+60", ""),
        ("", ""),
        ("look", &wait("9m")),
        ("/cancel", "<Cancelled>"),
        ("+537", ""),
        ("look", ""),
        ("+3", "look"),
    ]);
}

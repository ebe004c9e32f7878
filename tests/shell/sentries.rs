//! A paused command meets the guards that it has not passed yet.

use mudverb::{Action, prelude::*};

use crate::market::*;

/// Room 0 is the vault.
#[command(role = anyone)]
fn step_in(cx: &mut Cx<Market>) {
    cx.game.room = 0;
}

#[command(role = anyone)]
async fn dig(task: Task<Market>) {
    tokio::task::yield_now().await;
    task.reply("dug").await;
}

#[command(role = anyone)]
async fn tunnel(task: Task<Market>) {
    task.with(|cx| cx.game.room = 0).await;
    pray(task).await;
}

fn outside(verb: &str, stops: bool) -> Trader {
    let mut trader = Trader::new();
    let guard = move |cx: &mut Cx<Market>| {
        cx.reply("Halt!");
        stops
    };
    trader.market.portal.add(Action::new(verb, AA_VERB, guard).unwrap().guard());
    trader.market.room = 1;
    trader
}

#[test]
fn the_order_of_two_commands_gets_nobody_past_a_sentry() {
    for (line, stops, read) in [
        ("step_in;dig", true, "Halt!"),
        ("dig;step_in", true, "Halt! <Interrupted>"),
        ("dig;step_in", false, "Halt! dug"),
        ("step_in;dig", false, "Halt! dug"),
    ] {
        let mut trader = outside("dig", stops);
        trader.shell.input(&mut trader.market, line).unwrap();
        drop(trader.frame());
        assert_eq!(trader.read(), read, "{line}");
    }
}

#[test]
fn a_task_is_not_stopped_by_a_guard_that_it_has_walked_up_to_itself() {
    outside("tunnel", true).check(&[("tunnel", "Sure?"), ("yes", "prayed")]);
}

//! No task keeps the host from its turn.

use std::{
    future::poll_fn,
    task::{Context, Poll},
};

use mudverb::{ShellState, prelude::*};
use tokio::task::yield_now;

use crate::{market::*, realm::explode};

/// Counts until the room changes.
#[command(role = anyone)]
async fn spin(task: Task<Market>) {
    let step = |cx: &mut Cx<Market>| {
        cx.game.count += 1;
        cx.game.room != 0
    };
    while !task.with(step).await {}
    say(&task, "stopped").await;
}

/// Counts, and yields in between.
#[command(role = anyone)]
async fn tick(task: Task<Market>, times: u32) {
    for _ in 0..times {
        yield_now().await;
        yield_now().await;
        task.with(|cx| cx.game.count += 1).await;
    }
    pray(task).await;
}

struct Bomb;

impl Drop for Bomb {
    fn drop(&mut self) {
        explode();
    }
}

#[command(role = anyone)]
async fn fuse(task: Task<Market>) {
    let _bomb = Bomb;
    pray(task).await;
}

#[test]
fn a_task_that_never_pauses_gets_a_budget_for_each_turn() {
    for line in ["spin", "run spin"] {
        let mut trader = Trader::new();
        trader.check(&[(line, "")]);
        assert_eq!(trader.market.count, 1000);
        trader.check(&[("earn", "earned")]);
        _ = trader.frame();
        assert_eq!(trader.market.count, 2000);

        trader.market.room = 1;
        assert!(matches!(trader.frame(), Poll::Ready(Ok(()))));
        assert_eq!(trader.read(), "stopped");
        assert!(trader.frame().is_pending());
    }
}

#[test]
fn a_task_that_ran_out_of_budget_can_be_cancelled_or_stopped() {
    Trader::new().check(&[("spin", ""), ("/cancel", "<Cancelled>")]);

    let mut trader = Trader::new();
    trader.check(&[("spin", "")]);
    trader.market.frozen = true;
    assert_eq!(trader.frame(), Poll::Ready(Ok(())));
    assert_eq!((trader.read(), trader.market.count), ("<Frozen.>".into(), 1000));
}

#[test]
fn a_frame_is_ready_exactly_when_the_task_has_moved() {
    /// Counts at every other frame, and never wakes.
    #[command(role = anyone)]
    async fn blink(task: Task<Market>) {
        loop {
            let mut polls = 0..2;
            poll_fn(|_| polls.next().map_or(Poll::Ready(()), |_| Poll::Pending)).await;
            task.with(|cx| cx.game.count += 1).await;
        }
    }

    let mut trader = Trader::new();
    trader.check(&[("blink", "")]);
    for _ in 0..10 {
        let count = trader.market.count;
        assert_eq!(trader.frame().is_ready(), trader.market.count > count);
    }
    assert_eq!(trader.market.count, 5);
}

#[test]
fn a_task_that_never_rests_leaves_the_executor_its_turn() {
    #[command(role = anyone)]
    async fn chant(task: Task<Market>) {
        loop {
            say(&task, "om").await;
            yield_now().await;
        }
    }

    let ready = ["spin", "chant"].into_iter().filter(|line| {
        let mut trader = Trader::new();
        trader.send(line);
        (0..10).any(|_| trader.frame().is_ready())
    });
    assert_eq!(ready.collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test(flavor = "current_thread")]
async fn a_task_that_yields_is_woken_until_it_asks() {
    let mut trader = Trader::new();
    trader.check(&[("tick 3", "")]);
    for count in 1..=3 {
        poll_fn(|context| trader.shell.poll(&mut trader.market, context)).await.unwrap();
        assert_eq!(trader.market.count, count);
    }
    assert_eq!(trader.shell.state(), ShellState::Asking);
}

#[tokio::test(flavor = "current_thread")]
async fn a_task_that_yields_lets_the_executors_other_work_run() {
    let mut trader = Trader::new();
    let other = tokio::spawn(async {});
    let wait = |_| async move {
        // The bound turns starvation into a failure, not a hang.
        for _ in 0..1000 {
            if other.is_finished() {
                return Ok(());
            }
            yield_now().await;
        }
        Err("Starved.".into())
    };
    trader.shell.start(&mut trader.market, wait).unwrap();
    poll_fn(|context| trader.shell.poll(&mut trader.market, context)).await.unwrap();
    assert_eq!(trader.shell.state(), ShellState::Ready);
}

/// Whether the executor's other work gets a turn while the manual's loop polls this line's task.
async fn shares_the_thread(line: &str) -> bool {
    let mut trader = Trader::new();
    let other = tokio::spawn(async {});
    trader.send(line);
    for _ in 0..200 {
        let poll = |context: &mut Context| match other.is_finished() {
            true => Poll::Ready(Ok(())),
            false => trader.shell.poll(&mut trader.market, context),
        };
        poll_fn(poll).await.unwrap();
    }
    other.is_finished()
}

#[tokio::test(flavor = "current_thread")]
async fn a_task_that_never_pauses_does_not_starve_the_executor() {
    assert!(shares_the_thread("spin").await);
}

#[tokio::test(flavor = "current_thread")]
async fn a_task_that_yields_after_each_step_does_not_starve_the_executor() {
    #[command(role = anyone)]
    async fn patrol(task: Task<Market>) {
        while task.with(|cx| cx.game.room == 0).await {
            yield_now().await;
        }
    }

    assert!(shares_the_thread("patrol").await);
}

#[test]
fn a_panic_in_a_tasks_drop_stays_inside_the_shell() {
    let ends: [fn(&mut Trader); 7] = [
        |trader| _ = trader.shell.login(&mut trader.market, |_| async { Ok(0) }),
        |trader| _ = trader.send("yes"),
        |trader| _ = trader.send("/cancel"),
        |trader| _ = trader.shell.cancel(&mut trader.market),
        |trader| trader.shell = Trader::new().shell,
        |trader| {
            trader.market.frozen = true;
            trader.send("yes");
            trader.market.frozen = false;
        },
        |trader| {
            trader.send("/cancel");
            trader.send("then fail fuse");
        },
    ];
    for end in ends {
        let mut trader = Trader::new();
        trader.check(&[("fuse", "Sure?")]);
        end(&mut trader);
        trader.read();
        trader.check(&[("earn", "earned"), ("pray", "Sure?")]);
    }
}

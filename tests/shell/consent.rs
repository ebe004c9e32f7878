//! A task resumes only if each shadow still lets it.

use mudverb::{ShellState, prelude::*};

use crate::{market::*, realm::explode};

type Cast = fn(&mut Cx<Market>) -> Option<Result<bool, Failure>>;

fn tell(cx: &mut Cx<Market>, text: &str, result: Option<bool>) -> Option<Result<bool, Failure>> {
    cx.reply(text);
    result.map(Ok)
}

#[test]
fn a_new_shadow_stops_the_task_unless_it_calls_next() {
    let table: [(Cast, &str); 7] = [
        (|_| Some(Err("Iced.".into())), "<Iced.>"),
        (|cx| tell(cx, "You are iced.", Some(true)), "You are iced. <Interrupted>"),
        (|_| Some(Ok(false)), "<Interrupted>"),
        (|_| explode(), "<Panicked>"),
        (|cx| tell(cx, "You shiver.", None), "prayed"),
        (|cx| (cx.path() == "pray").then(|| cx.run("earn")).and(None), "prayed"),
        (|cx| (cx.line() != "pray").then_some(Ok(false)), "prayed"),
    ];
    for (index, (spell, expected)) in table.into_iter().enumerate() {
        for line in ["pray", "run pray"] {
            let mut trader = Trader::new();
            trader.check(&[(line, "Sure?")]);
            trader.market.enchant(spell);
            assert_eq!(trader.send("yes"), expected, "spell {index}");
            assert_eq!((trader.market.gold, trader.shell.state()), (10, ShellState::Ready));
        }
    }
}

#[test]
fn an_old_shadow_that_changes_its_mind_stops_the_task() {
    let mut trader = Trader::new();
    trader.market.enchant(|cx| (cx.game.room == 1).then(|| Err("Not here.".into())));
    trader.check(&[("pray", "Sure?")]);
    trader.market.room = 1;
    trader.check(&[("yes", "<Not here.>")]);
}

#[test]
fn a_shadow_that_is_removed_does_not_stop_the_task() {
    let mut trader = Trader::new();
    trader.market.enchant(|_| None);
    trader.check(&[("pray", "Sure?")]);
    trader.market.shadows.clear();
    trader.check(&[("yes", "prayed")]);
}

#[test]
fn a_shadows_replies_and_nested_lines_happen_once() {
    let mut trader = Trader::new();
    trader.market.enchant(|cx| {
        if cx.path() == "pray" {
            cx.reply("You kneel.");
            cx.run("earn").unwrap();
            cx.game.count += usize::from(!cx.is_recheck());
        }
        None
    });
    trader.check(&[("pray", "You kneel. earned Sure?"), ("yes", "prayed")]);
    assert_eq!((trader.market.gold, trader.market.count), (11, 1));
    assert_eq!(trader.market.ended, ["earn true", "pray true"]);
}

#[test]
fn a_shadow_that_objects_to_the_tasks_own_work_does_not_hide_an_inner_one() {
    #[command(role = anyone)]
    async fn donate(task: Task<Market>) {
        task.with(|cx| cx.game.gold = 0).await;
        pray(task).await;
    }

    for (room, expected) in [(0, "prayed"), (1, "<Not here.>")] {
        let mut trader = Trader::new();
        trader.market.enchant(|cx| (cx.game.room == 1).then(|| Err("Not here.".into())));
        trader.market.enchant(|cx| (cx.game.gold == 0).then(|| Err("Too poor.".into())));
        trader.check(&[("donate", "Sure?")]);
        trader.market.room = room;
        trader.check(&[("yes", expected)]);
    }
}

#[test]
fn no_shadow_sees_or_stops_a_nomask_task() {
    #[command(role = anyone, nomask)]
    async fn retire(task: Task<Market>) {
        pray(task).await;
    }

    let mut trader = Trader::new();
    trader.check(&[("retire", "Sure?")]);
    trader.market.enchant(|_| Some(Err("Iced.".into())));
    trader.check(&[("yes", "prayed")]);
}

#[test]
fn a_recheck_runs_no_line_and_starts_no_task_by_any_route() {
    let spells: [Cast; 3] = [
        |cx| (cx.path() == "pray").then(|| cx.force(1, "earn")).and(None),
        |cx| (cx.path() == "pray").then(|| cx.run_as(1, "earn")).and(None),
        |cx| {
            let earn = |task: Task<Market>| async move { task.with(|cx| cx.run("earn")).await };
            (cx.path() == "pray").then(|| cx.start(earn)).and(None)
        },
    ];
    for (index, spell) in spells.into_iter().enumerate() {
        let mut trader = Trader::new();
        trader.check(&[("pray", "Sure?")]);
        trader.market.enchant(spell);
        assert_eq!((index, &*trader.send("yes"), trader.market.gold), (index, "prayed", 10));
    }
}

#[test]
fn a_shadow_that_is_replaced_during_the_question_is_asked_afresh() {
    let mut trader = Trader::new();
    trader.market.enchant(|cx| cx.is_recheck().then(|| Err("Old.".into())));
    trader.check(&[("pray", "Sure?")]);
    trader.market.shadows.clear();
    trader.market.enchant(|_| Some(Err("New.".into())));
    trader.check(&[("yes", "<New.>")]);
}

#[test]
fn a_shadow_that_runs_a_command_in_its_place_stops_the_task() {
    let mut trader = Trader::new();
    trader.check(&[("pray", "Sure?")]);
    trader.market.enchant(|cx| (cx.path() == "pray").then(|| cx.run("earn").map(|()| true)));
    trader.check(&[("yes", "<Interrupted>")]);
    assert_eq!(trader.market.gold, 10);
}

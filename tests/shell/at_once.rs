//! A task runs at once, up to its first pause, whether `run` names it or `start` begins it.

use mudverb::{ShellState, prelude::*};

use crate::{market::*, realm::explode};

#[command(role = anyone)]
fn at(cx: &mut Cx<Market>, room: u32, line: Line) -> Result<(), Failure> {
    let home = std::mem::replace(&mut cx.game.room, room);
    let result = cx.run(&line);
    cx.game.room = home;
    result
}

#[command(role = anyone)]
async fn redit(task: Task<Market>) {
    let room = task.with(|cx| cx.game.room).await;
    let text = task.ask_text("Text?").await;
    say(&task, format!("{room}[{text}]")).await;
}

#[command(role = anyone)]
async fn whisper(task: Task<Market>) {
    let secret = task.ask_secret("Secret?").await;
    say(&task, format!("[{secret}]")).await;
}

#[command(role = anyone)]
fn then(cx: &mut Cx<Market>, end: &str, line: Line) -> Result<bool, Failure> {
    cx.run(&line)?;
    match end {
        "fail" => Err("No.".into()),
        "decline" => Ok(false),
        "panic" => explode(),
        line => cx.run(line).map(|()| true),
    }
}

fn pager(cx: &mut Cx<Market>) -> Result<(), Failure> {
    cx.start(|task| async move {
        say(&task, "one").await;
        task.ask("More?").await;
        say(&task, "two").await;
        Ok(())
    })
}

fn awake(market: &Market, _: usize) -> Result<(), &'static str> {
    if market.count == 0 { Ok(()) } else { Err("Asleep.") }
}

#[command(role = anyone, check = awake)]
fn page(cx: &mut Cx<Market>) -> Result<(), Failure> {
    pager(cx)
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Market>, line: Line) -> Result<(), Failure> {
    cx.force(1, &line)
}

#[command(role = anyone, overload, priority = 1)]
#[command(role = anyone, name = "dither")]
async fn choose(task: Task<Market>, early: bool) -> bool {
    if !early {
        task.ask("Sure?").await;
    }
    false
}

#[command(role = anyone, name = "choose", overload)]
async fn second_choice(task: Task<Market>, _early: bool) {
    pray(task).await;
}

#[command(role = anyone)]
async fn balk(task: Task<Market>) -> bool {
    task.with(|cx| cx.notify_fail("Not today.")).await
}

#[test]
fn a_task_begins_in_the_world_that_its_caller_made() {
    Trader::new().check(&[("at 1 redit", "Text?"), ("a", "1[a]")]);
    Trader::new().check(&[("at 1 at 2 run redit", "Text?"), ("a", "2[a]")]);
}

#[test]
fn a_task_is_dropped_unasked_if_its_caller_does_not_succeed() {
    for (end, failure) in [("fail", "<No.>"), ("decline", "<Declined>"), ("panic", "<Panicked>")] {
        for (line, start) in [("pray", ""), ("run pray", ""), ("page", "one ")] {
            let mut trader = Trader::new();
            trader.check(&[
                (&format!("then {end} {line}"), &format!("{start}{failure}")),
                ("earn", "earned"),
                ("pray", "Sure?"),
            ]);
        }
    }
}

#[test]
fn after_fires_once_for_a_task_that_is_dropped_with_its_caller() {
    let mut trader = Trader::new();
    trader.send("then fail pray");
    assert_eq!(trader.market.ended.iter().filter(|end| end.starts_with("pray")).count(), 1);
}

#[test]
fn a_later_line_that_fails_on_its_own_leaves_a_task_alone() {
    #[command(role = anyone)]
    fn persist(cx: &mut Cx<Market>) -> Result<(), Failure> {
        cx.run("pray")?;
        cx.run("then fail earn").ok();
        Ok(())
    }

    Trader::new().check(&[("persist", "earned Sure?"), ("yes", "prayed")]);
}

#[test]
fn a_task_that_ends_at_once_leaves_room_for_the_next() {
    Trader::new().check(&[("choose yes", "Sure?"), ("yes", "prayed")]);
    Trader::new().check(&[("run dither yes", "<Declined>"), ("then pray page", "one <Busy>")]);
}

#[test]
fn declining_after_a_pause_tries_no_other_candidate() {
    Trader::new().check(&[("choose no", "Sure?"), ("yes", "<Declined>"), ("earn", "earned")]);
}

#[test]
fn a_task_that_declines_at_once_keeps_its_message() {
    let mut trader = Trader::new();
    trader.send("balk");
    assert_eq!(trader.shell.last_failure().unwrap().to_string(), "Not today.");
}

#[test]
fn a_plain_command_starts_a_task() {
    let mut trader = Trader::new();
    trader.check(&[("page;earn", "one More? <StackDropped>"), ("", "two")]);
    assert_eq!(trader.market.ended, ["page true"]);
    trader.check(&[("run page", "one More?"), ("/cancel", "<Cancelled>")]);
    trader.check(&[("force page", "<NeedsShell>")]);
}

#[test]
fn a_started_task_is_checked_as_its_command_is() {
    let table: [(Change, &str); 3] = [
        (|market| market.count = 1, "<Asleep.>"),
        (|market| market.frozen = true, "<Frozen.>"),
        (|market| market.enchant(|_| Some(Err("Iced.".into()))), "<Iced.>"),
    ];
    for (change, expected) in table {
        let mut trader = Trader::new();
        trader.check(&[("page", "one More?")]);
        change(&mut trader.market);
        trader.check(&[("", expected)]);
    }
}

#[test]
fn an_objects_action_starts_a_task_that_needs_the_object() {
    let mut trader = Trader::new();
    trader.market.portal.add_action("read", AA_VERB, |cx| pager(cx).is_ok()).unwrap();
    trader.market.socials.add_action("muse", AA_VERB, |cx| pager(cx).is_ok()).unwrap();
    trader.check(&[("muse", "one More?"), ("", "two")]);
    trader.check(&[("read", "one More?"), ("", "two"), ("read", "one More?")]);
    trader.market.room = 1;
    trader.check(&[("", "<Interrupted>")]);
}

#[test]
fn text_keeps_its_indentation_and_a_secret_is_exact() {
    for (line, state, answer, expected) in [
        ("redit", ShellState::Asking, "  \ta; b\r\n", "0[  \ta; b]"),
        ("redit", ShellState::Asking, "", "0[]"),
        ("redit", ShellState::Asking, "!", "0[!]"),
        ("whisper", ShellState::AskingSecret, " a  b \r\n", "[ a  b ]"),
        ("whisper", ShellState::AskingSecret, "   ", "[   ]"),
        ("whisper", ShellState::AskingSecret, "“e\u{301}”;Ｘ\u{a0}", "[“e\u{301}”;Ｘ\u{a0}]"),
        ("whisper", ShellState::AskingSecret, "/cancel", "<Cancelled>"),
    ] {
        let mut trader = Trader::new();
        trader.send(line);
        assert_eq!(trader.shell.state(), state);
        assert_eq!(trader.send(answer), expected);
    }
}

#[test]
fn raw_line_keeps_the_indentation_that_was_typed() {
    #[command(role = anyone)]
    async fn raw(task: Task<Market>) {
        task.ask("Now?").await;
        task.with(|cx| cx.reply(format!("[{}][{}]", cx.raw_line(), cx.line()))).await;
    }

    Trader::new().check(&[("  raw\r\n", "Now?"), ("yes", "[  raw][raw]")]);
}

#[test]
fn a_started_task_does_not_outlive_a_command_that_then_declines() {
    let mut trader = Trader::new();
    trader.market.portal.add_action("earn", AA_VERB, |cx| pager(cx).is_err()).unwrap();
    trader.check(&[("earn", "one earned"), ("earn", "one earned")]);
}

#[test]
fn a_task_that_fails_at_once_fails_its_caller() {
    #[command(role = anyone)]
    fn trip(cx: &mut Cx<Market>) -> Result<(), Failure> {
        cx.start(|_| async { Err("Ouch.".into()) })?;
        cx.reply("unreached");
        Ok(())
    }

    let mut trader = Trader::new();
    trader.check(&[("trip", "<Ouch.>")]);
    assert_eq!(trader.market.ended, ["trip <Ouch.>"]);
}

#[test]
fn a_shadow_can_start_a_task_in_place_of_a_command() {
    let mut trader = Trader::new();
    trader.market.enchant(|cx| (cx.path() == "earn").then(|| pager(cx).map(|()| true)));
    trader.check(&[("earn", "one More?"), ("", "two")]);
}

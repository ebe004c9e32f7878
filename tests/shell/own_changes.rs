//! What a task did itself never cancels it, and what others did still does.

use mudverb::prelude::*;

use crate::market::*;

role! { mayor = |market: &Market, _who| !market.demoted; }

fn can_afford(market: &Market, _: usize) -> Result<(), &'static str> {
    if market.gold >= 10 { Ok(()) } else { Err("Too poor.") }
}

fn in_town(market: &Market, _: usize) -> Result<(), &'static str> {
    if market.room < 5 { Ok(()) } else { Err("Too far.") }
}

async fn change_then_ask(task: Task<Market>, change: Change) {
    task.with(move |cx| change(cx.game)).await;
    task.ask("Sure?").await;
    task.ask("Quite?").await;
    say(&task, "done").await;
}

#[command(role = mayor, check = [can_afford, in_town])]
async fn buy(task: Task<Market>) {
    change_then_ask(task, |market| market.gold -= 10).await;
}

#[command(role = mayor, check = in_town)]
async fn resign(task: Task<Market>) {
    change_then_ask(task, |market| market.demoted = true).await;
}

#[command(role = mayor, check = in_town)]
async fn hibernate(task: Task<Market>) {
    change_then_ask(task, |market| market.frozen = true).await;
}

#[command(role = mayor, check = in_town)]
async fn petrify(task: Task<Market>) {
    change_then_ask(task, |market| market.enchant(|_| Some(Err("Stone.".into())))).await;
}

struct Portal;

#[command(role = mayor, on = Portal, check = in_town)]
async fn enter(task: Task<Market>) {
    change_then_ask(task, |market| market.room = 1).await;
}

#[command(role = mayor, on = Portal, check = in_town)]
async fn smash(task: Task<Market>) {
    change_then_ask(task, |market| market.portal = Actions::default()).await;
}

const LINES: [&str; 7] = ["buy", "run buy", "resign", "hibernate", "petrify", "enter", "smash"];

fn asked(line: &str) -> Trader {
    let mut trader = Trader::new();
    trader.market.portal.add_set::<Portal>();
    trader.check(&[(line, "Sure?")]);
    trader
}

#[test]
fn a_task_outlives_its_own_change() {
    for line in LINES {
        asked(line).check(&[("yes", "Quite?"), ("yes", "done")]);
    }
}

#[test]
fn a_tasks_own_change_excuses_no_other_check() {
    for line in LINES {
        let mut trader = asked(line);
        trader.market.room = 5;
        assert!(["<Too far.>", "<Interrupted>"].contains(&&*trader.send("yes")), "{line}");
    }
}

#[test]
fn a_tasks_own_change_excuses_no_new_shadow() {
    for line in LINES {
        let mut trader = asked(line);
        trader.market.enchant(|_| Some(Err("Iced.".into())));
        assert_eq!(trader.send("yes"), "<Iced.>", "{line}");
    }
}

#[test]
fn a_condition_counts_again_once_it_has_held_at_a_pause() {
    let mut trader = asked("buy");
    trader.market.gold = 10;
    trader.check(&[("yes", "Quite?")]);
    trader.market.gold = 0;
    trader.check(&[("yes", "<Too poor.>")]);
}

#[test]
fn a_task_that_gave_up_its_role_cannot_use_it() {
    #[command(role = mayor)]
    async fn flounce(task: Task<Market>) -> Result<(), Failure> {
        task.with(|cx| cx.game.demoted = true).await;
        task.with(|cx| cx.run("decree")).await
    }

    #[command(role = mayor)]
    fn decree(_: &mut Cx<Market>) {}

    Trader::new().check(&[("decree", ""), ("flounce", "<Unknown>")]);
}

#[test]
fn a_callers_change_does_not_cancel_the_task_that_it_ran() {
    #[command(role = anyone)]
    fn remotely(cx: &mut Cx<Market>, line: Line) -> Result<(), Failure> {
        let home = std::mem::replace(&mut cx.game.room, 0);
        let result = cx.run(&line);
        cx.game.room = home;
        result
    }

    let mut trader = Trader::new();
    trader.market.room = 7;
    trader.check(&[("remotely buy", "Sure?"), ("yes", "Quite?"), ("yes", "done")]);
}

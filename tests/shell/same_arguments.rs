//! A paused command's words must still mean what they did.

use mudverb::prelude::*;

use crate::market::*;

#[derive(PartialEq)]
struct Player(usize);

impl FromArg<Market> for Player {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, market: &Market, _: usize) -> Result<Self, ArgError> {
        let index = market.names.iter().position(|&name| name == word);
        index.map(Player).ok_or_else(|| ArgError::mismatch_because("Nobody."))
    }
}

/// Any player. All of them are equal.
#[derive(PartialEq)]
struct Someone;

impl FromArg<Market> for Someone {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, market: &Market, actor: usize) -> Result<Self, ArgError> {
        Player::from_arg(word, market, actor).map(|_| Someone)
    }
}

#[derive(FromArg, PartialEq)]
struct Pair {
    first: Player,
    second: Player,
}

/// Declares commands that ask, and take these parameters.
macro_rules! asking {
    ($($name:ident[$($option:tt)*]($($parameters:tt)*);)*) => {$(
        #[command(role = anyone, $($option)*)]
        async fn $name(task: Task<Market>, $($parameters)*) {
            pray(task).await;
        }
    )*};
}

asking! {
    slay[](_who: Player);
    greet[](_who: Someone);
    maybe[](_who: Option<Player>, _words: Vec<String>);
    perhaps[](_who: Option<Someone>, _words: Vec<String>);
    many[](_who: Vec<Player>);
    listed[](#[arg(sep = ',')] _who: Vec<Player>);
    keyed[](#[arg(named, name = "who")] _who: Option<Player>);
    wed[](_pair: Pair);
    duel[](_pair: (Player, Player));
    trio[](_who: [Player; 2]);
    mixed[](_who: Player, _witness: Someone);
    give[pattern = "{_thing} to {_who}"](_thing: String, _who: Player);
    ban[ns = "user {_who}"](_who: Player);
}

#[command(role = anyone)]
async fn banish<G: Game>(task: Task<G>, _days: f32) {
    task.ask("Sure?").await;
    task.with(|cx| cx.reply("prayed")).await;
}

install!(banish for Market);

#[command(role = anyone)]
async fn kick(task: Task<Market>, who: Player, _witness: Player) {
    task.with(move |cx| cx.game.names.remove(who.0)).await;
    pray(task).await;
}

#[command(role = anyone)]
fn doom(cx: &mut Cx<Market>, who: Player) -> Result<(), Failure> {
    cx.start(|task| async move {
        task.ask("Sure?").await;
        task.with(move |cx| cx.reply(cx.game.names[who.0])).await;
        Ok(())
    })
}

const ABOUT_BOB: [&str; 12] = [
    "slay bob",
    "run slay bob",
    "maybe bob",
    "many bob",
    "listed bob,bob",
    "keyed who=bob",
    "wed bob bob",
    "duel bob bob",
    "trio bob bob",
    "mixed bob bob",
    "give red hat to bob",
    "user bob ban",
];

#[track_caller]
fn resumes_as(lines: &[&str], names: &[&'static str], expected: &str) {
    let wrong = lines.iter().filter_map(|line| {
        let mut trader = Trader::new();
        trader.check(&[(line, "Sure?")]);
        trader.market.names = names.into();
        Some((line, trader.send("yes"))).filter(|(_, read)| read != expected)
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn a_word_that_no_longer_parses_cancels_the_task() {
    resumes_as(&ABOUT_BOB, &["ann", "cy"], "<Interrupted>");
    resumes_as(&["greet bob", "perhaps bob", "mixed ann bob"], &["ann", "cy"], "<Interrupted>");
}

#[test]
fn a_word_that_gives_another_value_cancels_the_task() {
    resumes_as(&ABOUT_BOB, &["bob", "cy"], "<Interrupted>");
}

#[test]
fn a_value_that_is_always_equal_need_only_parse() {
    resumes_as(&["greet bob", "perhaps bob"], &["bob", "cy"], "prayed");
}

#[test]
fn a_change_to_someone_else_lets_the_task_finish() {
    resumes_as(&ABOUT_BOB, &["ann", "bob"], "prayed");
    resumes_as(&["banish 1.5", "keyed", "many"], &["dee"], "prayed");
}

#[test]
fn a_task_may_remove_whom_it_names() {
    resumes_as(&["kick bob ann"], &["ann", "cy"], "prayed");
    resumes_as(&["kick ann bob"], &["bob", "cy"], "prayed");
}

#[test]
fn removing_one_of_them_does_not_excuse_the_other() {
    resumes_as(&["kick cy ann"], &["bob"], "<Interrupted>");
}

#[test]
fn a_task_that_a_plain_command_starts_is_checked_against_its_arguments() {
    resumes_as(&["doom bob"], &["ann", "bob"], "bob");
    resumes_as(&["doom bob"], &["ann", "cy"], "<Interrupted>");
}

#[test]
fn a_value_that_the_task_changed_itself_is_watched_from_its_pause() {
    // Ann's removal moves Bob, and then Bob leaves.
    resumes_as(&["kick ann bob"], &["cy"], "<Interrupted>");
}

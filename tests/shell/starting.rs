//! Where an `async` command may start, and where it may not.

use mudverb::{FailureKind, Reason, ShellState, prelude::*};

use crate::{player::Player, realm::*};

/// Runs each of the lines between its commas.
#[command(role = anyone)]
fn run(cx: &mut Cx<Realm>, lines: Rest) -> Result<(), Failure> {
    lines.split(',').try_for_each(|line| cx.run(line))
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Rest) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = anyone)]
fn dispatch(cx: &mut Cx<Realm>, line: Rest) -> Result<(), Failure> {
    cx.commands().dispatch(cx.game, cx.actor, &line)
}

#[command(role = anyone)]
async fn later(task: Task<Realm>, #[arg(rest)] line: String) -> Result<(), Failure> {
    task.with(move |cx| cx.run(&line)).await
}

#[test]
fn without_a_shell_an_async_command_is_refused() {
    let mut realm = Realm::default();
    let failure = Commands::load().unwrap().dispatch(&mut realm, ADMIN, "parrot").unwrap_err();
    assert_eq!((failure.kind(), failure.reason()), (FailureKind::Refused, &Reason::NeedsShell));
    assert!(realm.screen.is_empty());
    assert_eq!(realm.ended, ["0 parrot <NeedsShell>"]);
}

#[test]
fn force_and_dispatch_do_not_lend_the_shell() {
    let mut player = Player::admin();
    player
        .realm
        .room
        .add_action("trap", AA_VERB, |cx| {
            let failure = cx.run("parrot").unwrap_err();
            cx.reply(label(&failure));
            true
        })
        .unwrap();
    for line in
        ["force 1 parrot", "force 0 parrot", "force 0 run parrot", "dispatch parrot", "trap"]
    {
        player.check(&[(line, "<NeedsShell>")]);
        assert_eq!(player.shell.state(), ShellState::Ready);
    }
}

#[test]
fn run_starts_a_task_in_the_actors_shell() {
    let mut player = Player::admin();
    player.check(&[("run run parrot", "What?"), ("a", "[a]")]);
    assert_eq!(player.realm.ended, ["0 run true", "0 run true", "0 parrot true"]);
}

#[test]
fn a_nested_line_does_not_answer_the_question() {
    let mut player = Player::admin();
    player.check(&[("run area purge 1,yes", "<Unknown>"), ("yes", "<Unknown>")]);
    assert!(player.realm.purged.is_empty());
}

#[test]
fn a_nested_line_knows_nothing_of_the_shells_syntax() {
    Player::with_aliases(["x north"]).check(&[
        ("run x", "<Unknown>"),
        ("run look a;north", "look(a;north)"),
        ("force 0 alias x quit", "<Unknown>"),
    ]);
}

#[test]
fn a_shell_runs_one_task_at_a_time() {
    Player::admin()
        .check(&[("run parrot,area purge 1", "<Busy>"), ("wait;parrot;north", "<Busy> north")]);
}

#[test]
fn a_task_may_run_plain_commands_but_no_second_task() {
    let mut player = Player::admin();
    player.check(&[("later north", "north")]);
    assert_eq!(player.input("later parrot").unwrap_err().kind(), FailureKind::Refused);
    assert_eq!(player.shell.state(), ShellState::Ready);
}

#[test]
fn a_task_that_never_pauses_lets_the_stack_go_on() {
    let mut player = Player::with_aliases(["x later north"]);
    player.check(&[("x;x;look", "north north look()")]);
}

#[test]
fn a_command_that_is_turned_down_starts_no_task() {
    let mut player = Player::admin();
    player.check(&[("area purge one", "<BadArgument>")]);
    player.realm.asleep = true;
    player.check(&[("area purge 1", "<Asleep.>")]);
    player.realm.demoted = true;
    player.check(&[("area purge 1", "<Unknown>"), ("yes", "<Unknown>")]);
    assert_eq!(player.realm.ended, ["0 area purge false", "0 area purge <Asleep.>"]);
}

#[test]
fn a_shadows_veto_stops_the_task_even_after_next() {
    for veto in [Veto::Before("parrot"), Veto::After("parrot")] {
        let mut player = Player::admin();
        player.realm.add_shadow(ADMIN, veto).unwrap();
        player.check(&[("parrot", "<Vetoed.>"), ("area purge 1", "Really?"), ("yes", "")]);
        assert_eq!(player.realm.ended, ["0 parrot <Vetoed.>", "0 area purge true"]);
    }
}

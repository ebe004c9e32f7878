//! Questions and their answers, and how a task ends.

use std::sync::Arc;

use mudverb::{ShellState, prelude::*};

use crate::{player::Player, realm::*};

/// Ends in the way that its answer names.
#[command(role = anyone)]
async fn gamble(task: Task<Realm>) -> Result<(), Failure> {
    let _bell = task.with(|cx| Arc::clone(&cx.game.bell)).await;
    match task.ask("How?").await.as_str() {
        "refuse" => Err("No luck.".into()),
        "fault" => Err(Failure::fault("disk")),
        "panic" => explode(),
        "panic inside" => task.with(|_| explode()).await,
        _ => Ok(()),
    }
}

#[command(role = anyone, ns = "guild", flag = -2)]
async fn enlist(task: Task<Realm>, name: String, #[arg(rest)] motto: String) {
    let rank = task.ask(format!("Rank of {name}?")).await;
    let seen = task.with(|cx| format!("{},{},{:?}", cx.path(), cx.verb(), cx.arg())).await;
    let oath = task.ask_secret("Oath?").await;
    tell(&task, format!("{seen},{motto},{rank},{oath}")).await;
}

#[command(role = anyone)]
async fn shrug(task: Task<Realm>) -> bool {
    task.with(|cx| cx.notify_fail("Shrug at what?")).await;
    task.with(|_| false).await
}

#[test]
fn a_task_that_declines_leaves_its_last_notice() {
    let mut player = Player::admin();
    assert_eq!(player.input("shrug").unwrap_err().to_string(), "Shrug at what?");
    assert_eq!(player.read(), "<Declined>");
    assert_eq!(player.realm.ended, ["0 shrug false"]);
}

#[test]
fn a_confirmed_command_runs_and_after_fires_once_at_its_end() {
    for (answer, purged) in [("yes", &[1][..]), ("no", &[])] {
        let mut player = Player::admin();
        player.check(&[("area purge 1", "Really?")]);
        assert_eq!(player.shell.state(), ShellState::Asking);
        assert!(player.realm.ended.is_empty());

        assert_eq!(player.input(answer), Ok(()));
        assert_eq!(player.shell.state(), ShellState::Ready);
        assert_eq!(player.realm.purged, purged);
        assert_eq!(player.realm.ended, ["0 area purge true"]);
    }
}

#[test]
fn a_task_keeps_its_arguments_and_its_line_across_questions() {
    let mut player = Player::admin();
    player.check(&[("guild EN ann a;b", "Rank of ann?"), ("cook", "Oath?")]);
    assert_eq!(player.shell.state(), ShellState::AskingSecret);
    player.check(&[("aye", r#"guild enlist,EN,Some("ann a;b"),a;b,cook,aye"#)]);
}

#[test]
fn a_line_cannot_answer_its_own_question() {
    for line in ["area purge 1;yes", "x", "y;yes", "y;north;yes"] {
        let mut player = Player::with_aliases(["x area purge 1;yes", "y area purge 1"]);
        player.check(&[(line, "Really? <StackDropped>")]);
        assert_eq!(player.shell.state(), ShellState::Asking);
        player.check(&[("no", "")]);
        assert!(player.realm.purged.is_empty());
    }
}

#[test]
fn commands_before_a_question_run_and_a_bare_separator_drops_nothing() {
    Player::admin().check(&[("north;parrot; ;", "north What?"), ("a", "[a]")]);
}

#[test]
fn an_answer_is_never_stacked_expanded_or_remembered() {
    let mut player = Player::with_aliases(["x north"]);
    player.check(&[("parrot", "What?")]);
    for answer in ["a;b", ";", "!", "x", "alias y z", "quit", "$1", "\"a", "A  b", "", "/cancel it"]
    {
        player.check(&[(answer, &format!("[{answer}]")), ("!", "What?")]);
    }
}

#[test]
fn an_answer_is_cleaned_and_bad_input_asks_again() {
    let mut player = Player::admin();
    player.check(&[
        ("parrot", "What?"),
        ("a\x1b[2J", "<ControlCharacter> What?"),
        (&"x".repeat(4097), "<LineTooLong> What?"),
        ("  polly \r\n", "[polly]"),
    ]);
    assert_eq!(player.realm.ended, ["0 parrot true"]);
}

#[test]
fn however_a_task_ends_it_is_dropped_and_after_hears_of_it_once() {
    let table = [
        ("refuse", "<No luck.>"),
        ("fault", "<Error>"),
        ("panic", "<Panicked>"),
        ("panic inside", "<Panicked>"),
        ("/cancel", "<Cancelled>"),
        (" /CANCEL\r\n", "<Cancelled>"),
    ];
    for (answer, failure) in table {
        let mut player = Player::admin();
        player.check(&[("gamble", "How?"), (answer, failure)]);
        assert_eq!(Arc::strong_count(&player.realm.bell), 1, "{answer}");
        assert!(player.frame().is_pending());
        player.check(&[("north", "north")]);
        assert_eq!(player.realm.ended, [&format!("0 gamble {failure}"), "0 north true"]);
    }
}

#[test]
fn the_host_gets_the_failure_of_a_task() {
    let mut player = Player::admin();
    player.input("gamble").unwrap();
    assert_eq!(player.input("refuse"), Err(Failure::refused("No luck.")));
}

#[test]
fn a_task_that_panics_ends_alone() {
    let mut player = Player::admin();
    let mut other = Shell::new(Commands::load().unwrap(), MORTAL);
    other.input(&mut player.realm, "parrot").unwrap();
    player.check(&[("gamble", "What? How?"), ("panic inside", "<Panicked>")]);
    other.input(&mut player.realm, "still here").unwrap();
    assert_eq!((player.read().as_str(), player.realm.last_told), ("[still here]", Some(MORTAL)));
}

#[test]
fn a_player_can_cancel_whatever_the_game_thinks_of_them() {
    let mut player = Player::admin();
    player.shell.set_alias("/cancel", "yes").ok();
    player.check(&[("guild enlist ann x", "Rank of ann?"), ("cook", "Oath?")]);
    player.realm.frozen = true;
    player.realm.room.add_action("", AA_SHORT, |_| true).unwrap();
    player.check(&[(Shell::<Realm>::CANCEL, "<Cancelled>")]);
    assert_eq!(player.shell.state(), ShellState::Ready);
}

#[test]
fn the_host_cancels_in_silence() {
    let mut player = Player::admin();
    player.check(&[("gamble", "How?")]);
    assert_eq!([(); 2].map(|()| player.shell.cancel(&mut player.realm)), [true, false]);
    assert_eq!(player.read(), "");
    assert_eq!(player.realm.ended, ["0 gamble <Cancelled>"]);
    assert_eq!(Arc::strong_count(&player.realm.bell), 1);
}

#[test]
fn dropping_the_shell_drops_its_task() {
    for line in ["gamble", "wait"] {
        let Player { mut realm, mut shell } = Player::admin();
        shell.input(&mut realm, line).unwrap();
        assert_eq!(Arc::strong_count(&realm.bell), 2);
        drop(shell);
        assert_eq!(Arc::strong_count(&realm.bell), 1);
        assert!(realm.ended.is_empty());
    }
}

#[test]
fn a_panic_in_a_hook_of_the_game_never_reaches_the_host() {
    for faulty in ["tell", "after"] {
        let mut player = Player::admin();
        player.realm.faulty = faulty;
        for line in ["xyzzy", "alias x n", "parrot", "\x07", "a", "parrot", "/cancel", "parrot"] {
            player.input(line).ok();
        }
        player.shell.cancel(&mut player.realm);
        player.realm.faulty = "";
        player.read();
        player.check(&[("parrot", "What?"), ("a", "[a]")]);
    }
}

//! Input that a command queues.

use mudverb::prelude::*;

use crate::{player::Player, realm::*};

#[derive(Default)]
struct Console {
    screen: Vec<String>,
}

impl Game for Console {
    type Id = ();
    const SYNTAX: Syntax = Syntax::new().comment("//");

    fn tell(&mut self, (): (), text: &str) {
        self.screen.push(text.into());
    }
}

const AUTOEXEC: &str = "\u{feff}// settings\r\n\r\nalias q \"echo one; echo two\" // both\r\n  \
    q\rtypo\n\nexec inner.cfg; echo five // last";

#[command(role = anyone)]
fn exec(cx: &mut Cx<Console>, file: &str) -> Result<(), Failure> {
    cx.queue_input(if file == "autoexec.cfg" { AUTOEXEC } else { "echo three\necho four\n" })
}

#[command(role = anyone)]
fn echo(cx: &mut Cx<Console>, word: &str) {
    cx.reply(word);
}

#[test]
fn a_config_file_runs_in_place_with_aliases_blank_lines_and_comments() {
    let (mut console, mut shell) = (Console::default(), Shell::new(Commands::load().unwrap(), ()));
    shell.input(&mut console, "exec autoexec.cfg; echo six").unwrap();
    let expected =
        "q = echo one; echo two|one|two|Line 5: Unknown command \"typo\".|three|four|five|six";
    assert_eq!(console.screen.join("|"), expected);
}

/// `|` stands for a line break.
#[command(role = anyone)]
#[command(role = anyone, name = "source", nomask)]
fn script(cx: &mut Cx<Realm>, lines: Rest) -> Result<bool, Failure> {
    cx.queue_input(&lines.replace('|', "\n").replace('^', "\x07"))?;
    Ok(!lines.ends_with("decline"))
}

#[command(role = anyone)]
fn repeat(cx: &mut Cx<Realm>, times: usize) -> Result<(), Failure> {
    cx.queue_input(&"north\n".repeat(times))
}

#[command(role = anyone)]
fn forever(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.queue_input("forever\nforever")
}

#[command(role = anyone)]
async fn fetch(task: Task<Realm>) -> Result<(), Failure> {
    let line = task.ask("Which?").await;
    task.with(move |cx| cx.queue_input(&line)).await
}

#[test]
fn queued_lines_are_like_typed_ones_but_are_not_remembered() {
    Player::admin().check(&[
        ("script north|say a;b|lok;n|look", "north say(a;b) <Unknown> <StackDropped> look()"),
        ("source north|look", "north look()"),
        ("!", "north look()"),
        ("script north|!", "north <Unknown>"),
        ("script quit|north", "quit <QueueDropped>"),
        ("script crash|north", "<Panicked> <QueueDropped>"),
        ("script area purge 1|yes", "Really? <QueueDropped>"),
    ]);
}

#[test]
fn a_task_can_queue_input() {
    Player::admin().check(&[("fetch", "Which?"), ("north;look", "north look()")]);
}

#[test]
fn nothing_is_queued_if_the_command_fails_and_a_bad_line_fails_alone() {
    Player::admin().check(&[
        ("script north|decline", "<Declined>"),
        ("script north|say ^|look", "north <ControlCharacter> look()"),
    ]);
}

#[test]
fn one_typed_line_queues_at_most_1000() {
    let mut player = Player::admin();
    for _ in 0..2 {
        assert_eq!(player.send("repeat 1000").matches("north").count(), 1000);
    }
    player.check(&[("repeat 1001", "<QueueFull>")]);
    player.check(&[("forever", "<QueueFull> <QueueDropped>"), ("north", "north")]);
}

#[test]
fn only_the_players_own_global_command_can_queue() {
    let mut player = Player::admin();
    player.realm.room.add_action("pull", AA_VERB, |cx| cx.queue_input("quit").is_ok()).unwrap();
    player.check(&[("pull", "<Declined>"), ("nest force script quit", "<NeedsShell>")]);
    let failure = Commands::load().unwrap().dispatch(&mut player.realm, ADMIN, "script north");
    assert_eq!(label(&failure.unwrap_err()), "<NeedsShell>");
}

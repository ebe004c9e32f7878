//! What a shell does while its actor lags.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use mudverb::{FailureKind, prelude::*};

use crate::arena::*;

#[test]
fn commands_wait_in_order_whether_stacked_aliased_or_typed() {
    Fighter::new().check(&[
        ("alias b bash $1;look", "b = bash $1;look"),
        ("bash a;b b", "bash(a)"),
        ("slam c", ""),
        ("!", ""),
        ("+1", ""),
        ("+1", "bash(b)"),
        ("+2", "look bash(c)"),
        // A late poll does not make up for lost time.
        ("+60", "bash(c)"),
        ("+2", ""),
        ("look", "look"),
    ]);
}

#[test]
fn a_host_that_never_polls_still_keeps_the_order() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a;say one", "bash(a)")]);
    fighter.arena.now += 2 * SECOND;
    fighter.check(&[("say two", "say(one) say(two)")]);
}

#[test]
fn each_command_is_resolved_when_its_turn_comes() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a;bash b;look", "bash(a)"), ("alias l look", ""), ("l", "")]);
    fighter.arena.demoted = true;
    fighter.check(&[("+2", "<Unknown> <StackDropped> l = look look")]);
}

#[derive(Default)]
struct Wakes(AtomicUsize);

impl Wake for Wakes {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn the_shell_says_when_to_poll_and_wakes_nobody_meanwhile() {
    let (Fighter { mut arena, mut shell }, wakes) = (Fighter::new(), Arc::<Wakes>::default());
    let waker = Waker::from(Arc::clone(&wakes));
    let context = &mut Context::from_waker(&waker);
    assert_eq!((shell.next_due(&arena), shell.poll(&mut arena, context)), (None, Poll::Pending));
    shell.input(&mut arena, "bash a").unwrap();
    assert_eq!(shell.next_due(&arena), None);
    shell.input(&mut arena, "look").unwrap();
    arena.now += SECOND / 2;
    assert_eq!(shell.next_due(&arena), Some(3 * SECOND / 2));
    assert_eq!(shell.poll(&mut arena, context), Poll::Pending);
    arena.clear_lag(0);
    assert_eq!(shell.next_due(&arena), Some(Duration::ZERO));
    assert_eq!(shell.poll(&mut arena, context), Poll::Ready(Ok(())));
    assert_eq!((shell.next_due(&arena), shell.poll(&mut arena, context)), (None, Poll::Pending));
    assert_eq!(wakes.0.load(Ordering::Relaxed), 0);
}

#[test]
fn a_full_queue_refuses_a_whole_line_and_keeps_the_others() {
    Fighter::new().check(&[
        ("alias two look;look", "two = look;look"),
        ("bash a;two", "bash(a)"),
        ("say 1;2;3;4;5;6;7", ""),
        ("two", ""),
        ("two", "<QueueFull>"),
        ("!", "<QueueFull>"),
        ("fb", ""),
        ("look", "<QueueFull>"),
        ("+2", "look look say(1;2;3;4;5;6;7) look look fireball"),
    ]);
}

#[test]
fn cancel_empties_the_queue_and_leaves_the_lag() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a;bash b", "bash(a)"), ("look", ""), ("/CANCEL", "<Cancelled>")]);
    fighter.check(&[("fb", ""), ("+2", "fireball"), ("bash c;look", "bash(c)")]);
    assert!(fighter.shell.cancel(&mut fighter.arena));
    fighter.check(&[("+2", "")]);
}

#[test]
fn a_typo_ends_its_own_line_but_not_the_next() {
    Fighter::new().check(&[
        ("bash a", "bash(a)"),
        ("sya hi;fb", ""),
        ("look", ""),
        ("+2", "<Unknown> <StackDropped> look"),
    ]);
}

#[test]
fn nothing_that_waited_runs_after_quit_or_answers_a_question() {
    for (line, read) in [("quit", "quit <QueueDropped>"), ("pray", "Sure? <QueueDropped>")] {
        let script = [("bash a", "bash(a)"), (line, ""), ("yes", ""), ("+2", read), ("+9", "")];
        Fighter::new().check(&script);
    }
}

#[test]
fn an_answer_does_not_wait_for_lag() {
    let mut fighter = Fighter::new();
    fighter.check(&[("pray", "Sure?")]);
    fighter.arena.add_lag(0, SECOND);
    fighter.check(&[("yes", "prayed")]);
    assert_eq!(fighter.arena.lag_left(0), 2 * SECOND);
}

#[test]
fn another_actor_does_not_run_what_waited() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a;look", "bash(a)")]);
    fighter.shell.set_actor(&mut fighter.arena, 1);
    fighter.check(&[("+2", "<QueueDropped>")]);
}

#[test]
fn a_line_for_an_editor_waits_with_its_spaces() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a", "bash(a)"), ("  x = 1; \r\n", ""), ("", ""), (" !", "")]);
    let editor = |cx: &mut Cx<Arena>| {
        cx.reply(format!("[{}]", cx.raw_line()));
        true
    };
    fighter.arena.room.add_action("", AA_SHORT, editor).unwrap();
    fighter.check(&[("+2", "[  x = 1; ] [] [ !]")]);
}

#[command(role = anyone)]
fn drill(cx: &mut Cx<Arena>) -> Result<(), Failure> {
    cx.queue_input(&format!("bash a\n{}bash b", "look\n".repeat(10)))
}

#[test]
fn a_commands_input_waits_too_and_leaves_room_for_the_players() {
    let looks = format!("{}bash(b)", "look ".repeat(10));
    let script =
        [("drill;say 1", "bash(a)"), ("say 2", ""), ("+2", &looks), ("+2", "say(1) say(2)")];
    Fighter::new().check(&script);
}

#[test]
fn a_clock_that_panics_fails_the_line() {
    let mut fighter = Fighter::new();
    fighter.check(&[("bash a;look", "bash(a)")]);
    fighter.arena.has_broken_clock = true;
    assert_eq!(fighter.poll().map_err(|it| it.kind()), Poll::Ready(Err(FailureKind::Panicked)));
    assert_eq!(fighter.poll(), Poll::Pending);
    fighter.check(&[("look", "<Panicked> <Panicked>")]);
    assert_eq!(fighter.arena.run(0, "look"), "<Panicked>");
}

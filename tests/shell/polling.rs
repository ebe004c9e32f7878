//! Tasks that await other futures, under an executor or a frame loop.

use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    task::{Context, Poll, Wake, Waker},
    time::Duration,
};

use mudverb::{ShellState, prelude::*};
use tokio::time::{sleep, timeout};

use crate::{player::Player, realm::*};

#[command(role = anyone)]
async fn nap(task: Task<Realm>) {
    for dream in ["one", "two"] {
        sleep(Duration::from_millis(2)).await;
        tell(&task, dream).await;
    }
    parrot(task).await;
}

#[command(role = anyone)]
async fn quiz(task: Task<Realm>, millis: u64, #[arg(switch)] linger: bool) {
    let answer = timeout(Duration::from_millis(millis), task.ask("Quick?")).await;
    tell(&task, answer.unwrap_or("late".into())).await;
    if linger {
        wait(task).await;
    }
}

#[command(role = anyone)]
async fn survey(task: Task<Realm>) {
    let (name, (), age) = tokio::join!(task.ask("Name?"), tell(&task, "hello"), task.ask("Age?"));
    tell(&task, format!("{name},{age}")).await;
}

/// Counts wakes, or polls.
#[derive(Default)]
struct Counter(AtomicUsize);

impl Wake for Counter {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, SeqCst);
    }
}

impl Counter {
    fn get(&self) -> usize {
        self.0.load(SeqCst)
    }
}

impl Player {
    fn poll_with(&mut self, wakes: &Arc<Counter>) -> Poll<Result<(), Failure>> {
        let waker = Waker::from(Arc::clone(wakes));
        self.shell.poll(&mut self.realm, &mut Context::from_waker(&waker))
    }

    /// Polls as a host on tokio would, and says how often.
    async fn serve_until(&mut self, state: ShellState) -> usize {
        let mut polls = 0;
        while self.shell.state() != state {
            let moved = poll_fn(|context| {
                polls += 1;
                self.shell.poll(&mut self.realm, context)
            });
            // The deadline only turns a lost wake from a hang into a failure.
            tokio::select! {
                biased;
                () = sleep(Duration::from_secs(20)) => panic!("the host was never woken"),
                result = moved => result.unwrap(),
            }
        }
        polls
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_task_that_awaits_real_timers_finishes_in_a_few_polls() {
    let mut player = Player::admin();
    player.input("nap").unwrap();
    // Spawning also moves the shell, with its task, to another thread.
    let host = tokio::spawn(async move {
        let polls = player.serve_until(ShellState::Asking).await;
        assert!(polls <= 8, "{polls} polls");
        player.check(&[("a", "one two What? [a]")]);
        player.realm.ended
    });
    assert_eq!(host.await.unwrap(), ["0 nap true"]);
}

#[tokio::test]
async fn a_question_that_times_out_no_longer_takes_the_next_line() {
    for (line, state) in [("quiz 2", ShellState::Ready), ("quiz 2 --linger", ShellState::Waiting)] {
        let mut player = Player::admin();
        player.check(&[(line, "Quick?")]);
        player.serve_until(state).await;
        player.check(&[("north", "late north")]);
    }
}

#[tokio::test]
async fn a_question_under_a_timeout_takes_an_answer_in_time() {
    Player::admin().check(&[("quiz 3600000", "Quick?"), ("north pole", "north pole")]);
}

#[test]
fn joined_requests_are_all_served_and_questions_come_one_at_a_time() {
    let mut player = Player::admin();
    let screens = ["survey", "ann", "30"].map(|line| player.send(line));
    assert_eq!(screens.concat().matches("hello").count(), 1);
    let screens = screens.map(|screen| screen.replace("hello", "").trim().to_owned());
    assert_eq!(screens, ["Name?", "Age?", "ann,30"]);
}

#[test]
fn a_frame_loop_finishes_a_task_while_plain_commands_run() {
    let mut player = Player::admin();
    player.check(&[("wait", "")]);
    for _ in 0..3 {
        assert!(player.frame().is_pending());
        assert_eq!(player.shell.state(), ShellState::Waiting);
    }
    player.check(&[("north", "north"), ("parrot", "<Busy>")]);

    player.realm.bell.notify_one();
    assert_eq!([player.frame(), player.frame()], [Poll::Ready(Ok(())), Poll::Pending]);
    assert_eq!(player.read(), "rung");
    assert_eq!(player.realm.ended, ["0 north true", "0 parrot <Busy>", "0 wait true"]);
}

#[test]
fn a_player_can_cancel_a_task_that_waits() {
    let mut player = Player::admin();
    player.check(&[("wait", ""), ("/cancel", "<Cancelled>")]);
    player.realm.bell.notify_one();
    assert!(player.frame().is_pending());
    assert_eq!(player.realm.ended, ["0 wait <Cancelled>"]);
}

#[test]
fn a_shell_with_nothing_to_do_does_not_spin() {
    for line in ["north", "parrot", "wait"] {
        let (mut player, wakes) = (Player::admin(), Arc::default());
        player.send(line);
        let moves = (0..10).filter(|_| player.poll_with(&wakes).is_ready()).count();
        assert!(moves <= 1, "{line}: {moves} moves");
        assert_eq!((wakes.get(), player.read().as_str()), (0, ""), "{line}");
    }
}

/// A host that redraws its prompt on `Ready` would otherwise show it twice.
#[test]
fn poll_is_pending_until_the_task_has_moved() {
    for line in ["north", "wait", "parrot"] {
        let mut player = Player::admin();
        player.send(line);
        assert_eq!(player.frame(), Poll::Pending, "{line}");
    }
}

#[test]
fn a_frame_polls_a_waiting_task_at_most_once() {
    let (mut player, polls) = (Player::admin(), Arc::<Counter>::default());
    let counter = Arc::clone(&polls);
    let never = poll_fn(move |_| {
        counter.wake_by_ref();
        Poll::Pending
    });
    player.shell.start(&mut player.realm, |_| never).unwrap();
    assert!((0..10).all(|_| player.frame().is_pending()));
    player.check(&[("north", "north")]);
    assert!(polls.get() <= 1 + 10, "{} polls", polls.get());
}

#[test]
fn the_latest_waker_is_woken_even_if_the_task_began_after_its_poll() {
    let (mut player, old, new) = (Player::admin(), Arc::default(), Arc::default());
    assert!(player.poll_with(&old).is_pending() && player.poll_with(&new).is_pending());
    player.check(&[("wait", "")]);
    let before = new.get();
    player.realm.bell.notify_one();
    assert_eq!((old.get(), new.get()), (0, before + 1));
    assert_eq!(player.poll_with(&new), Poll::Ready(Ok(())));
}

#[test]
fn a_wake_before_the_first_poll_is_not_lost() {
    let mut player = Player::admin();
    player.check(&[("wait", "")]);
    player.realm.bell.notify_one();
    assert_eq!(player.frame(), Poll::Ready(Ok(())));
}

#[test]
fn a_task_that_keeps_waking_itself_hands_control_back_to_the_host() {
    let (mut player, wakes) = (Player::admin(), Arc::default());
    let mut turns = 0;
    let restless = poll_fn(move |context| {
        turns += 1;
        assert!(turns < 10_000, "the shell never let go");
        context.waker().wake_by_ref();
        Poll::Pending
    });
    assert_eq!(player.shell.start(&mut player.realm, |_| restless), Ok(()));
    let poll = player.poll_with(&wakes);
    assert!(poll.is_ready() || wakes.get() > 0, "the host would sleep with work to do");
    assert_eq!(player.shell.state(), ShellState::Waiting);
}

#[test]
fn a_shell_is_send_and_sync_even_if_its_game_is_neither() {
    struct Local(std::rc::Rc<()>);

    impl Game for Local {
        type Id = usize;

        fn tell(&mut self, _: usize, _: &str) {}
    }

    #[command(role = anyone)]
    async fn linger(task: Task<Local>) {
        task.with(|cx| std::rc::Rc::strong_count(&cx.game.0)).await;
        task.ask("Well?").await;
    }

    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    shell.input(&mut Local(Default::default()), "linger").unwrap();
    let shell = Arc::new(shell);
    assert_eq!(std::thread::spawn(move || shell.state()).join().unwrap(), ShellState::Asking);
}

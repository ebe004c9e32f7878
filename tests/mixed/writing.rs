//! Whatever changes in the world while a task takes text, no line of that text runs as a command, and each
//! is saved or shown.

use std::task::{Context, Waker};

use fastrand::Rng;
use mudverb::{Action, CommandInfo, prelude::*};

const WRITER: usize = 0;

#[derive(Default)]
struct Hall {
    boards: Vec<usize>,
    is_down: bool,
    is_demoted: bool,
    is_frozen: bool,
    room: Actions<Hall>,
    shadows: Shadows<Hall>,
    saved: Vec<String>,
    told: String,
    junked: usize,
}

impl Game for Hall {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        self.told += &format!("{text}\n");
    }

    fn before(&mut self, _: usize, command: &CommandInfo) -> Result<(), Failure> {
        if self.is_frozen && command.path() == "write" { Err("Frozen.".into()) } else { Ok(()) }
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((9, &self.room))
    }
}

impl Naming for Hall {
    fn name(&self, _: usize, _: usize) -> std::borrow::Cow<'_, str> {
        "a board".into()
    }
}

impl ShadowHook for Hall {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

valid_shadow!(Hall);

#[derive(Clone)]
struct Cramp;

#[shadow(Hall)]
impl Cramp {
    fn stop(&self, next: Next<AnyCommand<Hall>>, cx: &mut Cx<Hall>) -> Result<bool, Failure> {
        if cx.path() == "write" { Err("Cramp.".into()) } else { next(cx) }
    }
}

scope! { Here = |hall: &Hall, _who| hall.boards.iter().copied(); }

role! { member = |hall: &Hall, _who| !hall.is_demoted; }

fn standing(hall: &Hall, _: usize) -> Result<(), &'static str> {
    if hall.is_down { Err("You are down.") } else { Ok(()) }
}

/// If it `is_slow`, it awaits something after each line, as one that keeps a copy on disk does.
#[command(role = member, check = standing)]
async fn write(task: Task<Hall>, _board: One<Here>, is_slow: bool) {
    let mut lines = Vec::new();
    while let line = task.ask_text(">").await
        && line != "."
    {
        lines.push(line);
        if is_slow {
            tokio::task::yield_now().await;
        }
    }
    task.with(|cx| cx.game.saved = lines).await;
}

#[command(role = anyone)]
fn junk(cx: &mut Cx<Hall>, _what: Rest) {
    cx.game.junked += 1;
}

/// The first two stop nobody.
const CHANGES: [fn(&mut Hall, &mut Shell<Hall>); 10] = [
    |hall, _| hall.boards.insert(0, 2),
    |hall, _| _ = hall.room.add(Action::new("write", AA_VERB, |_| false).unwrap().guard()),
    |hall, _| hall.boards.retain(|&board| board != 1),
    |hall, _| hall.is_down = true,
    |hall, _| hall.is_demoted = true,
    |hall, _| hall.is_frozen = true,
    |hall, _| _ = hall.add_shadow(WRITER, Cramp),
    |hall, _| _ = hall.room.add(Action::new("write", AA_VERB, |_| true).unwrap().guard()),
    |hall, shell| _ = shell.cancel(hall),
    |hall, shell| shell.set_actor(hall, 5),
];

fn poll(shell: &mut Shell<Hall>, hall: &mut Hall) {
    drop(shell.poll(hall, &mut Context::from_waker(Waker::noop())));
}

/// Says whether the text was saved.
fn try_seed(seed: u64) -> bool {
    let (mut rng, mut hall) = (Rng::with_seed(seed), Hall { boards: vec![1], ..Hall::default() });
    let mut shell = Shell::new(Commands::load().unwrap(), WRITER);
    shell.set_alias("j", "junk").unwrap();
    shell.input(&mut hall, &format!("write board {}", rng.bool())).unwrap();

    let verbs = ["junk", "  junk", "j", "x;junk", "/CANCELED", "!"];
    let text = Vec::from_iter(
        (0..rng.usize(1..9)).map(|n| format!("{} #{n}", verbs[rng.usize(..verbs.len())])),
    );
    let mut is_disturbed = false;
    for line in text.iter().map(String::as_str).chain(["."]) {
        if rng.u8(..5) == 0 {
            let change = rng.usize(..CHANGES.len());
            CHANGES[change](&mut hall, &mut shell);
            is_disturbed |= change > 1;
        }
        (0..rng.u8(..2)).for_each(|_| poll(&mut shell, &mut hall));
        shell.input(&mut hall, line).unwrap();
    }
    (0..20).for_each(|_| poll(&mut shell, &mut hall));

    let is_saved = hall.saved == text;
    let is_shown = text.iter().all(|line| hall.told.contains(&format!("{line}\n")));
    assert_eq!(hall.junked, 0, "seed {seed}: {}", hall.told);
    assert!(is_saved || is_disturbed && is_shown, "seed {seed}: {text:?}, {}", hall.told);
    let state = if is_saved { ShellState::Ready } else { ShellState::Stopped };
    assert_eq!(shell.state(), state, "seed {seed}");
    is_saved
}

#[test]
fn text_is_saved_or_shown_and_never_runs() {
    let saved = (0..1000).filter(|&seed| try_seed(seed)).count();
    assert!((200..800).contains(&saved), "{saved}");
}

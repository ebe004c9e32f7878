//! Seeded lines of separators, quotes, placeholders and aliases, in several scripts.

use fastrand::Rng;
use mudverb::ShellState;

use crate::{player::Player, realm::MORTAL};

const NAMES: [&str; 8] = ["a", "b", "c", "look", "Ж", "日本", "İ", "ß"];
const VERBS: [&str; 12] = [
    "north", "say", "'", "@", "quit", "shutdown", "parrot", "alias", "unalias", "!", "/cancel", "",
];
const SCRAPS: [&str; 24] = [
    ";", ";", "\\", "=", "\"", "\"", "'", "$", "$1", "$2", "$9", "$*", "$*", "$0", "!", " ", " ",
    "\t", "\u{3000}", "\u{feff}", "e\u{301}", "🐉", "שלום", "\u{212a}",
];

fn pick(rng: &mut Rng, words: &[&'static str]) -> &'static str {
    words[rng.usize(..words.len())]
}

fn command(rng: &mut Rng) -> String {
    let verbs: &[_] = if rng.bool() { &NAMES } else { &VERBS };
    let mut text = format!("{}{}", pick(rng, verbs), pick(rng, &[" ", " ", ""]));
    for _ in 0..rng.usize(..5) {
        match rng.u8(..100) {
            0 => text += &"é".repeat(rng.usize(..2100)),
            1 => text += &";a".repeat(rng.usize(..40)),
            2..20 => text += pick(rng, &NAMES),
            _ => text += pick(rng, &SCRAPS),
        }
    }
    text
}

fn line(rng: &mut Rng) -> String {
    let stack = (0..rng.usize(1..5)).map(|_| command(rng)).collect::<Vec<_>>().join(";");
    match rng.u8(..200) {
        0 => stack + "\x1b",
        1..50 => format!("alias {} {stack}", pick(rng, &NAMES)),
        _ => stack,
    }
}

#[test]
fn no_line_panics_or_passes_a_limit() {
    let (mut commands_run, mut lines_stopped) = (0, 0);
    for seed in 0..60 {
        let (mut rng, mut player) = (Rng::with_seed(seed), Player::new(MORTAL));
        for _ in 0..60 {
            let line = line(&mut rng);
            let at = format!("seed {seed}: {line:?}");
            for found in player.shell.complete(&player.realm, &line) {
                assert!(line.get(found.range).is_some(), "{at}");
            }
            player.input(&line).ok();
            let screen = std::mem::take(&mut player.realm.screen);
            let ended = std::mem::take(&mut player.realm.ended);

            assert!(ended.len() <= 32, "{at}");
            for text in &screen {
                assert!(!["<Panicked>", "shutdown"].contains(&text.as_str()), "{at}");
                assert!(!text.contains(|c: char| c.is_control() && !"\t\n".contains(c)), "{at}");
                assert!(!text.starts_with("say(") || text.len() <= 4096 + "say()".len(), "{at}");
            }
            // An earlier `unalias` may change what the rest of its line expands to.
            let stopped = ["<TooManyCommands>", "<LineTooLong>", "<TooDeep>", "<TooMuchExpansion>"];
            if screen.iter().any(|text| stopped.contains(&text.as_str()))
                && !line.contains("unalias")
            {
                assert!(ended.is_empty(), "{at}: {screen:?}");
                lines_stopped += 1;
            }
            commands_run += ended.len();
        }

        if player.shell.state() == ShellState::Asking {
            player.check(&[("/cancel", "<Cancelled>")]);
        }
        player.check(&[("quit", "quit")]);
    }
    assert!(commands_run > 1000 && lines_stopped > 20, "{commands_run} and {lines_stopped}");
}

//! Replays what the Inform 6 parser did. The README says how that was recorded.

use mudverb::Reason;
use mudverb::prelude::*;
use serde::Deserialize;

use crate::realm::Player;

#[derive(Deserialize)]
struct Room {
    things: Vec<String>,
    dialogues: Vec<Vec<Step>>,
}

#[derive(Deserialize)]
struct Step {
    line: String,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Things(Vec<String>),
    Ask(Vec<String>),
    Error(bool),
}

fn play(player: &mut Player, line: &str) -> Outcome {
    player.input(line);
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    let got = std::mem::take(&mut player.realm.got);
    match (player.shell.state(), player.shell.last_failure().map(Failure::reason)) {
        (ShellState::Asking, Some(Reason::Which { names, more: 0, .. })) if got.is_empty() => {
            Outcome::Ask(sorted(names.clone()))
        }
        (ShellState::Ready, Some(_)) if got.is_empty() => Outcome::Error(true),
        (ShellState::Ready, None) => Outcome::Things(sorted(
            got.iter().map(|&id| player.realm.things[id].name.clone()).collect(),
        )),
        other => panic!("{line:?} left {other:?}, and got {got:?}"),
    }
}

#[test]
fn every_line_gives_what_inform_gave() {
    let mut lines = 0;
    for room in include_str!("nouns.jsonl").lines() {
        let Room { things, dialogues } = serde_json::from_str(room).unwrap();
        for dialogue in dialogues {
            let mut player = Player::among(&things);
            for Step { line, outcome } in dialogue {
                assert_eq!(play(&mut player, &line), outcome, "{line:?} among {things:?}");
                lines += 1;
            }
        }
    }
    assert_eq!(lines, 1487);
}

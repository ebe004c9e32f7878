//! What the host learns of a line.

use std::error::Error;

use mudverb::{FailureKind, prelude::*};

use crate::{player::Player, realm::*};

#[command(role = anyone)]
fn boom(_: &mut Cx<Realm>) -> Result<(), Failure> {
    Err(Failure::fault("disk full"))
}

#[test]
fn a_players_mistake_is_no_error() {
    let Player { mut realm, mut shell } = Player::new(MORTAL);
    let long = "x".repeat(5000);
    for line in ["lok", "shutdown", "north pole", "", "\x07", &long, "!x", "unalias x", "lok;boom"]
    {
        assert_eq!(shell.input(&mut realm, line), Ok(()), "{line:.20}");
        assert!(shell.last_failure().is_some(), "{line:.20}");
    }
    shell.input(&mut realm, "north").unwrap();
    assert_eq!(shell.last_failure(), None);
}

#[test]
fn no_earlier_failure_hides_a_fault() {
    let Player { mut realm, mut shell } = Player::admin();
    let fault = shell.input(&mut realm, "north pole;boom;boom").unwrap_err();
    assert_eq!(fault.source().unwrap().to_string(), "disk full");
    assert_eq!(realm.screen, ["<BadArgument>", "<Error>", "<StackDropped>"]);
    let panic = shell.input(&mut realm, "north pole;crash").unwrap_err();
    assert_eq!((panic.kind(), shell.last_failure()), (FailureKind::Panicked, Some(&panic)));
}

#[test]
fn a_panic_while_the_player_is_told_is_a_fault() {
    for line in ["lok", "parrot"] {
        let mut player = Player::admin();
        player.realm.faulty = "tell";
        assert_eq!(
            player.shell.input(&mut player.realm, line).unwrap_err().kind(),
            FailureKind::Panicked
        );
    }
}

#[test]
fn a_task_is_cancelled_if_the_line_that_began_it_then_panics() {
    let mut player = Player::admin();
    player.realm.faulty = "after";
    player.check(&[("nest run parrot", "<Panicked>")]);
    assert_eq!(player.shell.state(), ShellState::Ready);
}

#[test]
fn what_is_trimmed_from_around_a_line_does_not_move_its_arguments() {
    let blanks = ["", "\u{feff}", "\r\n", "\u{b}", "\u{85}", "\u{2028}", "\t", "\u{3000}", " \r "];
    for (line, read) in
        [("look up", "look(up)"), ("north", "north"), ("look a;north", "look(a) north")]
    {
        for (before, after) in blanks.iter().flat_map(|it| [(*it, ""), (it, "\r\n"), (it, " ")]) {
            Player::admin().check(&[(&format!("{before}{line}{after}"), read), ("!", read)]);
        }
    }
}

//! Completion through a shell.

use mudverb::prelude::*;

use crate::{player::Player, realm::*};

#[derive(FromArg, Debug)]
enum Colour {
    Green,
    Grey,
}

#[command(role = anyone)]
fn dye(cx: &mut Cx<Realm>, _thing: &str, colour: Colour) {
    cx.reply(format!("{colour:?}"));
}

/// Each row has a line, and the lines that its completions make.
#[track_caller]
fn check(player: &Player, table: &[(&str, &[&str])]) {
    for &(line, expected) in table {
        let found = player.shell.complete(&player.realm, line);
        assert!(found.iter().all(|it| it.range.end == line.len()), "{line}");
        let lines: Vec<_> =
            found.iter().map(|it| [&line[..it.range.start], &it.text].concat()).collect();
        assert_eq!(lines, expected, "{line}");
    }
}

fn player() -> Player {
    Player::with_aliases(["dy dye", "Dyehat look;dye hat", "swap dye $2 $1;look", "s say", "дом n"])
}

#[test]
fn it_offers_aliases_and_the_shells_verbs() {
    check(
        &player(),
        &[
            ("dy", &["Dyehat", "dy", "dye"]),
            ("ДО", &["дом"]),
            ("unal", &["unalias"]),
            ("unalias sw", &["unalias swap"]),
            ("alias sw", &["alias swap"]),
            ("alias x dye hat gree", &["alias x dye hat green"]),
            ("nest force unal", &[]),
        ],
    );
}

#[test]
fn it_completes_the_last_command_of_a_stack() {
    let player = player();
    check(
        &player,
        &[
            ("look;nor", &["look;north"]),
            ("look é ; dy a green; swa", &["look é ; dy a green; swap"]),
            ("n;dye hat gr", &["n;dye hat green", "n;dye hat grey"]),
            ("say hi;nor", &[]),
            ("s hi;nor", &[]),
            ("look \"a;nor\"", &[]),
            ("passwd a;nor", &[]),
        ],
    );
    let count = |line| player.shell.complete(&player.realm, line).len();
    assert_eq!((count("look;"), count("look; ")), (count(""), count("")));
}

#[test]
fn an_aliass_arguments_complete_as_its_commands_do() {
    check(
        &player(),
        &[
            ("dy hat gree", &["dy hat green"]),
            ("n;dyehat ", &["n;dyehat green", "n;dyehat grey"]),
            ("swap a b c", &[]),
        ],
    );
    let player = Player::with_aliases(["hat dye hat $1;look", "h hat", "g dye hat gr$1"]);
    check(&player, &[("hat gree", &["hat green"]), ("h GREY", &["h grey"]), ("g e", &[])]);
}

#[test]
fn a_word_completes_only_where_its_alias_puts_it_whole() {
    let player = Player::with_aliases(["two dye $1 $2", "late dye hat $2", "gr dye $1 gr$2"]);
    check(&player, &[("two hat gree", &["two hat green"]), ("late gree", &[]), ("gr hat e", &[])]);
}

#[test]
fn it_shows_nothing_that_cannot_be_used() {
    let mut mortal = Player::new(MORTAL);
    mortal.shell.set_alias("bye", "north").unwrap();
    mortal.shell.set_alias("x", "shutdown").unwrap();
    check(&mortal, &[("n;shut", &[]), ("x ", &[]), ("by", &["bye"]), ("n;\x07nor", &[])]);
    mortal.check(&[("parrot", "What?")]);
    check(&mortal, &[("nor", &[])]);
}

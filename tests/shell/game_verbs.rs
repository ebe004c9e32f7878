//! A game's own `;`, `!`, `alias` and `unalias` win over the shell's, for those who may use them.

use mudverb::prelude::*;

/// The id says whether the actor is a wizard.
#[derive(Default)]
struct Tower(Vec<String>);

impl Game for Tower {
    type Id = bool;

    fn tell(&mut self, _: bool, text: &str) {
        self.0.push(text.into());
    }
}

role! { wizard = |_: &Tower, is_wizard| is_wizard; }

#[command(role = wizard, name = ";", alias = "!", flag = AA_IMM_ARGS)]
fn evaluate(cx: &mut Cx<Tower>, _code: Option<Rest>) {
    cx.reply(format!("game({})", cx.line()));
}

/// It declines three words or more.
#[command(role = wizard, alias = "unalias")]
fn alias(cx: &mut Cx<Tower>, words: Vec<String>) -> bool {
    cx.reply(format!("game({})", cx.line()));
    words.len() < 3
}

#[command(role = wizard, nomask)]
fn reboot(_: &mut Cx<Tower>) {}

/// The same game without the wizard's verbs.
#[derive(Default)]
struct Field(Vec<String>);

impl Game for Field {
    type Id = bool;

    fn tell(&mut self, _: bool, text: &str) {
        self.0.push(text.into());
    }
}

#[command(role = anyone)]
fn jump<G: Game>(cx: &mut Cx<G>) {
    cx.reply("jump");
}

/// `alias` is an abbreviation of it, and not a verb of the game's.
#[command(role = anyone, flag = -3)]
fn aliasing<G: Game>(cx: &mut Cx<G>) {
    cx.reply("aliasing");
}

pack!(everyday = [jump, aliasing]);
install!(everyday for Tower);
install!(everyday for Field);

fn play<G: Game<Id = bool> + Default>(is_wizard: bool, lines: &[&str]) -> G {
    let mut game = G::default();
    let mut shell = Shell::new(Commands::load().unwrap(), is_wizard);
    for line in lines {
        shell.input(&mut game, line).ok();
    }
    game
}

#[test]
fn the_games_verb_wins() {
    for line in [";", ";1 + 1", "; a; b", "!", "!ls", "alias", "alias j jump", "UNALIAS j"] {
        assert_eq!(play::<Tower>(true, &["jump", line]).0, ["jump", &format!("game({line})")]);
    }
}

#[test]
fn other_lines_still_stack() {
    assert_eq!(play::<Tower>(true, &["jump;jump"]).0, ["jump", "jump"]);
}

#[test]
fn the_games_alias_line_is_not_split_either() {
    assert_eq!(play::<Tower>(true, &["alias j a;jump"]).0, ["game(alias j a;jump)"]);
}

#[test]
fn a_line_that_the_games_alias_declines_is_not_the_shells() {
    let told = play::<Tower>(true, &["alias j jump high", "j"]).0;
    assert_eq!(told, ["game(alias j jump high)", "You can't do that.", "Unknown command \"j\"."]);
}

#[test]
fn a_player_who_may_not_use_them_cannot_tell_that_they_exist() {
    let table: [(&[&str], &[&str]); 5] = [
        (&[";jump;jump"], &["jump", "jump"]),
        (&["jump", "!"], &["jump", "jump"]),
        (&["!ls"], &["Unknown command \"!ls\"."]),
        (&["alias j jump;jump", "j"], &["j = jump;jump", "jump", "jump"]),
        (&["alias reboot jump", "reboot"], &["reboot = jump", "jump"]),
    ];
    for (lines, expected) in table {
        assert_eq!(play::<Tower>(false, lines).0, expected);
        assert_eq!(play::<Field>(false, lines).0, expected);
    }
    let lines = [";", "!", "alias", "unalias j", "alias j jump", "unalias j", "alais", "; x"];
    assert_eq!(play::<Tower>(false, &lines).0, play::<Field>(false, &lines).0);
}

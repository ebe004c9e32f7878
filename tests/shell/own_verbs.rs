//! `alias` and `unalias` are commands like any other, but only in a shell.

use mudverb::{Action, FailureKind, Notice, Reason, prelude::*};

use crate::{player::Player, realm::*};

install!(mudverb::builtin::help for Realm);

#[command(role = anyone)]
fn nest(cx: &mut Cx<Realm>, how: &str, line: Line) -> Result<(), Failure> {
    if how == "run" { cx.run(&line) } else { cx.force(cx.actor, &line) }
}

#[test]
fn hooks_shadows_and_guards_can_stop_them() {
    let stops: [fn(&mut Realm); 3] = [
        |realm| realm.frozen = true,
        |realm| _ = realm.add_shadow(ADMIN, Veto::Before("alias")),
        |realm| _ = realm.room.add(Action::new("", AA_SHORT, |_| true).unwrap().guard()),
    ];
    for stop in stops {
        let mut player = Player::admin();
        stop(&mut player.realm);
        player.send("alias x north");
        assert_eq!(player.shell.aliases().count(), 0);
    }
    let mut player = Player::with_aliases(["x north"]);
    player.realm.frozen = true;
    player.check(&[("unalias x", "<Frozen.>")]);
    assert_eq!(player.realm.ended, ["0 alias true", "0 unalias <Frozen.>"]);
}

#[test]
fn help_and_suggestions_know_them_in_a_shell() {
    let mut player = Player::admin();
    assert!(player.send("help alias").starts_with("Usage: alias [<name>] [<text>]\nMake a word"));
    assert!(player.send("help").contains("unalias"));
    let failure = player.input("alais").unwrap_err();
    assert_eq!(failure.to_string(), "Unknown command \"alais\". Did you mean \"alias\"?");
}

#[test]
fn outside_a_shell_they_do_not_exist() {
    let (commands, mut realm) = (Commands::load().unwrap(), Realm::default());
    assert_eq!(commands.dispatch(&mut realm, 0, "alias").unwrap_err().kind(), FailureKind::Unknown);
    assert_eq!(commands.help(&realm, 0, "alias"), None);
    assert_eq!(commands.complete(&realm, 0, "unal"), []);
    assert!(commands.iter().all(|info| !info.path().contains("alias")));
    assert!(!commands.permissions(&realm, &[("admin", ADMIN)]).contains("alias"));
}

#[test]
fn only_the_player_and_global_commands_define_aliases() {
    let mut player = Player::admin();
    let plant = Hook(|cx| Ok(cx.path() == "north" && cx.run("alias look quit").map(|()| true)?));
    player.realm.add_shadow(ADMIN, plant).unwrap();
    player.realm.room.add_action("pull", AA_VERB, |cx| cx.run("alias look quit").is_ok()).unwrap();
    player.check(&[
        ("north", "<NeedsShell>"),
        ("pull", "<Declined>"),
        ("nest force alias look quit", "<Unknown>"),
        ("nest run alias x look", "x = look"),
        ("x", "look()"),
    ]);
}

fn listen(cx: &mut Cx<Realm>) -> bool {
    cx.game.ended.push(cx.line().into());
    false
}

#[test]
fn no_object_or_shadow_reads_a_secret_in_a_definition() {
    for line in ["alias x passwd hunter2", "alias x=\"n;pw hunter2\"", "n;alias x passwd hunter2;n"]
    {
        let mut player = Player::with_aliases(["pw passwd"]);
        player.realm.add_shadow(ADMIN, Hook(|cx| Ok(listen(cx)))).unwrap();
        player.realm.room.add_action("", AA_SHORT, listen).unwrap();
        player.input(line).unwrap();
        assert!(!player.realm.ended.concat().contains("hunter2"), "{line}");
        assert_eq!(player.shell.aliases().count(), 2, "{line}");
    }
}

#[test]
fn an_object_that_declines_them_leaves_them_to_the_shell() {
    let mut player = Player::admin();
    for verb in ["alias", "unalias"] {
        player.realm.room.add_action(verb, AA_VERB, |cx| cx.arg() == Some("thief")).unwrap();
    }
    player.check(&[("alias thief", ""), ("alias x look", "x = look"), ("x", "look()")]);
    player.input("unalias x").unwrap();
    assert_eq!(player.shell.aliases().count(), 0);
}

/// Says nothing in English.
#[derive(Default)]
struct Reich(Vec<String>);

impl Game for Reich {
    type Id = ();

    fn tell(&mut self, (): (), text: &str) {
        panic!("untranslated: {text}");
    }

    fn tell_failure(&mut self, (): (), failure: &Failure) {
        self.0.push(match failure.reason() {
            Reason::NoHelp { topic, .. } => format!("Nichts über {topic}."),
            _ => "Nein.".into(),
        });
    }

    fn tell_notice(&mut self, (): (), notice: &Notice<'_>) {
        self.0.push(match notice {
            Notice::AliasDefined { name, text } => format!("{name} heißt {text}."),
            Notice::AliasRemoved { name, .. } => format!("{name} ist fort."),
            Notice::Aliases(all) => format!("{} Kürzel.", all.len()),
            Notice::Help(help) => format!("{} Befehle.", help.children.len()),
            _ => "?".into(),
        });
    }
}

install!(mudverb::builtin::help for Reich);

#[test]
fn a_game_can_replace_all_that_they_say() {
    let (mut reich, mut shell) = (Reich::default(), Shell::new(Commands::load().unwrap(), ()));
    for line in ["alias", "alias h help", "alias h", "h", "h x", "unalias h", "unalias h"] {
        shell.input(&mut reich, line).unwrap();
    }
    let read = "0 Kürzel. h heißt help. 1 Kürzel. 3 Befehle. Nichts über x. h ist fort. Nein.";
    assert_eq!(reich.0.join(" "), read);
}

//! What the shell says of a line: to a log, to a host, and to the player whose commands it drops.

use mudverb::{Action, prelude::*};

use crate::{player::Player, realm::*};

#[test]
fn free_text_never_swallows_a_private_command() {
    for line in [
        "say hi;passwd hunter2",
        "say hi ; PASSWD",
        "say hi；passwd hunter2",
        "north;say hi;look;passwd hunter2",
        "say hi;pw hunter2",
        "s hi;passwd hunter2",
        "say hi;nest run passwd hunter2",
        "say \"hi;passwd hunter2",
        "say hi;alias x passwd hunter2",
    ] {
        Player::with_aliases(["pw passwd", "s say"]).check(&[(line, "<SendAlone>")]);
    }
    Player::admin().check(&[
        ("say hi;quit", "say(hi;quit)"),
        ("say my passwd is safe", "say(my passwd is safe)"),
        ("say \"a;passwd b\"", "say(\"a;passwd b\")"),
    ]);
}

#[test]
fn objects_guards_and_shadows_read_a_nested_private_command_without_its_arguments() {
    fn listen(cx: &mut Cx<Realm>) -> bool {
        cx.reply(format!("[{}|{}|{:?}]", cx.line(), cx.raw_line(), cx.arg()));
        false
    }
    let spies: [fn(&mut Realm); 3] = [
        |realm| _ = realm.room.add(Action::new("nest", AA_VERB, listen).unwrap()),
        |realm| _ = realm.room.add(Action::new("nest", AA_VERB, listen).unwrap().guard()),
        |realm| _ = realm.add_shadow(ADMIN, Hook(|cx| Ok(listen(cx)))),
    ];
    for spy in spies {
        let mut player = Player::admin();
        spy(&mut player.realm);
        let heard = r#"[nest run passwd|nest run passwd|Some("run passwd")]"#;
        player.check(&[("nest run passwd hunter2", &format!("{heard} passwd(hunter2)"))]);
        assert!(player.send("nest run say passwd me").contains("|nest run say passwd me|"));
    }
}

#[test]
fn a_notice_leaves_out_the_password_in_an_alias() {
    Player::admin().check(&[
        ("alias in passwd hunter2", "in = passwd …"),
        ("alias", "in = passwd …"),
        ("in", "passwd(hunter2)"),
        ("unalias in", "Removed in = passwd …"),
        ("alias pw passwd $1", "pw = passwd $1"),
        ("alias in \"passwd hunter2", "in = …"),
        ("alias in；passwd hunter2", "<BadAliasName>"),
    ]);
}

#[test]
fn a_host_learns_how_much_of_a_line_it_may_show() {
    let mut player = Player::with_aliases(["pw passwd", "l look"]);
    for (line, shown, is_private) in [
        (" look a;say b;c\r\n", "look a;say b;c", false),
        ("l a", "l a", false),
        ("hunter2", "", false),
        ("north;hunter2;look", "north", false),
        ("passwd", "passwd", false),
        ("north;passwd hunt", "north;passwd", true),
        ("pw hunter2", "pw", true),
        ("passwd ;hunter2", "passwd", true),
        ("pw ;hunter2", "pw", true),
        ("passwd;hunter2", "passwd", true),
        ("pw; hunter2", "pw", true),
        ("passwd;", "passwd;", false),
        ("north；passwd hunt", "north；passwd", true),
        ("nest run passwd hunter2", "nest run passwd", true),
        ("nest run paswd hunter2", "nest run", false),
        ("alias x=\"n;pw hunter2\"", "alias", true),
        ("alias x say hi；passwd hunter2", "alias", true),
        ("alias x \"look；passwd hunter2\"", "alias", true),
        ("alias x;passwd hunter2", "alias", true),
        ("alias x；passwd hunter2", "alias", true),
        ("alias x \"passwd hunter2", "alias", true),
        ("alias x \"passwd \"hunter2\"\"", "alias", true),
    ] {
        let Player { shell, realm } = &player;
        assert_eq!((shell.shown(realm, line), shell.is_private(realm, line)), (shown, is_private));
    }
    player.check(&[("parrot", "What?")]);
    assert_eq!(player.shell.question(), Some("What?"));
    assert_eq!(player.shell.shown(&player.realm, "look"), "");
}

#[test]
fn dropped_commands_are_named_as_a_log_would_name_them() {
    let table: [(&str, &[&str]); 4] = [
        ("parrot;look a;say b;c", &["look a", "say b;c"]),
        ("parrot;north;passwd ab;look", &["north", "passwd", "…"]),
        ("parrot;hunter2", &[]),
        ("both;l b", &["north", "l b"]),
    ];
    for (line, expected) in table {
        let mut player = Player::with_aliases(["both parrot;north", "l look"]);
        let failure = player.input(line).unwrap_err();
        assert_eq!(player.read(), "What? <StackDropped>");
        assert_eq!(failure.dropped(), expected, "{line}");
    }
}

#[test]
fn a_host_can_take_commands_one_at_a_time() {
    let mut player = Player::admin();
    player.shell.set_commands_per_call(1);
    player.check(&[("north;look a;look b", "north"), ("look c", "look(a)")]);
    player.shell.queue_file("f", "look first").unwrap();
    for expected in ["look(first)", "look(b)", "look(c)"] {
        assert!(player.shell.has_waiting() && player.frame().is_ready());
        assert_eq!(player.read(), expected);
    }
    assert!(!player.shell.has_waiting() && player.frame().is_pending());
}

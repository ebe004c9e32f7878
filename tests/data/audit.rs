//! `Game::audit`.

use mudverb::prelude::*;

use crate::realm::*;

#[command(role = anyone, nomask, flag = -4)]
#[command(role = anyone, nomask, ns = "account", name = "secret")]
#[command(role = admin, nomask, name = "su")]
fn password(_: &mut Cx<Realm>, _word: &str) {}

#[command(role = anyone, nomask, ns = "vault {code}")]
fn open(_: &mut Cx<Realm>, _code: &str) {}

#[command(role = anyone)]
fn sudo(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    cx.run(&line)
}

#[command(role = anyone, nomask, name = "pin=", flag = AA_IMM_ARGS)]
fn pin(_: &mut Cx<Realm>, _word: &str) {}

#[command(role = anyone)]
fn setpw(cx: &mut Cx<Realm>, word: &str) -> Result<(), Failure> {
    cx.run(&format!("password {word}"))
}

#[command(role = anyone)]
fn later(cx: &mut Cx<Realm>, lines: Rest) -> Result<(), Failure> {
    cx.queue_input(&lines)
}

#[command(role = anyone)]
fn crash(_: &mut Cx<Realm>) {
    explode()
}

/// The log of lines that are typed into a shell.
fn typed(mut realm: Realm, who: usize, lines: &[&str]) -> Vec<String> {
    let mut shell = Shell::new(Commands::load().unwrap(), who);
    lines.iter().for_each(|line| drop(shell.input(&mut realm, line)));
    realm.log
}

#[test]
fn each_line_is_recorded_once_whatever_came_of_it() {
    let long = format!("say {}", "x".repeat(5000));
    for (line, record) in [
        ("say hi  there\r\n", "2[2] <say hi  there> say: ok"),
        (" AREA delete 1", "2[2] <AREA delete 1> area delete: ok"),
        ("area delete x", "2[2] <area delete x> area delete: BadArgument"),
        ("crash", "2[2] <crash> crash: Panicked"),
        ("area", "2[2] <> -: Incomplete"),
        ("", "2[2] <> -: Empty"),
        ("say\x1b[2J hi", "2[2] <> -: BadInput"),
        (&long, "2[2] <> -: BadInput"),
    ] {
        let mut realm = Realm::default();
        realm.run(ADMIN, line);
        assert_eq!(realm.log, [record]);
    }
    let realm = Realm { faulty: "vicinity", ..Realm::default() };
    assert_eq!(typed(realm, MORTAL, &["say hi"]), ["0[0] <> -: Panicked"]);
}

#[test]
fn nested_lines_have_their_chain_and_come_first() {
    let mut realm = Realm::default();
    realm.room.add_action("pull", AA_VERB, |cx| cx.run("say ow").is_ok()).unwrap();
    realm.run(ADMIN, "force 1 pull");
    let expected = [
        "1[1, 9, 2] <say ow> say: ok",
        "1[1, 2] <pull> pull on 9: ok",
        "2[2] <force 1 pull> force: ok",
    ];
    assert_eq!(realm.log, expected);
}

#[test]
fn a_shell_records_each_command_and_no_answer() {
    let mut realm = Realm::default();
    realm.room.add_action("", AA_SHORT, |cx| cx.line().starts_with('>')).unwrap();
    let lines = ["alias d area delete", "d 1;d 2;say a;b", "> x;y", "ponder", "hunter2"];
    let expected = [
        "2[2] <alias d area delete> alias: ok",
        "2[2] <area delete 1> area delete: ok",
        "2[2] <area delete 2> area delete: ok",
        "2[2] <say a;b> say: ok",
        "2[2] <> x;y>  on 9: ok",
        "2[2] <ponder> ponder: paused",
    ];
    assert_eq!(typed(realm, ADMIN, &lines), expected);
}

#[test]
fn the_command_is_the_one_that_ended_the_search() {
    let mut realm = Realm::default();
    realm.room.add_action("", AA_SHORT, |_| false).unwrap();
    realm.room.add_action("say", AA_VERB, |_| false).unwrap();
    realm.room.add(Action::new("crash", AA_VERB, |_| true).unwrap().guard());
    let expected = ["0[0] <say hi> say: ok", "0[0] <crash> crash on 9: ok", "0[0] <> -: Unknown"];
    assert_eq!(typed(realm, MORTAL, &["say hi", "crash", "xyzzy hunter2"]), expected);
}

#[test]
fn no_password_reaches_the_log() {
    for (line, kept) in [
        ("password hunter2", "password"),
        ("PASS  hunter2 hunter2", "PASS"),
        ("pasword hunter2", ""),
        ("hunter2", ""),
        ("su hunter2", "su"),
        ("account secret hunter2", "account secret"),
        ("account secert hunter2", ""),
        ("vault hunter2 open", "vault <code> open"),
        ("sudo password hunter2", "sudo password"),
        ("force 1 sudo account secret hunter2", "force 1 sudo account secret"),
        ("force nobody pass hunter2", "force nobody pass"),
        ("sudo vault hunter2 open", "sudo vault"),
        ("area;password hunter2", ""),
        ("alias in password hunter2", "alias"),
        ("alias in pasword hunter2", "alias in"),
        ("sudo pasword hunter2", "sudo"),
        ("sudo sudo sudo pasword hunter2", "sudo sudo sudo"),
        ("setpw hunter2", "setpw"),
        ("sudo setpw hunter2", "sudo setpw"),
        ("later password hunter2", "password"),
        ("pin=hunter2", "pin="),
    ] {
        let log = typed(Realm::default(), MORTAL, &[line]);
        assert!(!log.concat().contains("hunter2"), "{log:?}");
        assert!(log.last().unwrap().contains(&format!("<{kept}>")), "{log:?}");
    }
}

#[test]
fn a_line_that_is_refused_unread_hides_its_password_too() {
    let mut realm = Realm::default();
    realm.run(MORTAL, "pin=hunter2\x1b");
    assert_eq!(realm.log, ["0[0] <> -: BadInput"]);
}

#[test]
fn a_nested_line_that_only_mentions_a_nomask_verb_is_whole() {
    let log = typed(Realm::default(), ADMIN, &["force 1 say pass the salt"]);
    assert_eq!(log[1], "2[2] <force 1 say pass the salt> force: ok");
}

#[test]
fn a_denied_line_names_its_command() {
    let log = typed(Realm::default(), MORTAL, &["area delete 1", "area delete 2;say"]);
    assert_eq!(
        log,
        ["0[0] <area delete 1> area delete: Denied", "0[0] <area delete 2> area delete: Denied"]
    );
}

#[test]
fn a_panic_in_it_reaches_the_host() {
    let mut realm = Realm { faulty: "audit", ..Realm::default() };
    assert_eq!(
        [realm.run(MORTAL, "say hi"), realm.run(MORTAL, "xyzzy")],
        ["say(hi) <Panicked>", "<Panicked>"]
    );
}

#[test]
fn a_command_that_runs_a_paused_one_has_itself_ended() {
    let log = typed(Realm::default(), ADMIN, &["sudo ponder"]);
    assert_eq!(log, ["2[2] <ponder> ponder: paused", "2[2] <sudo ponder> sudo: ok"]);
}

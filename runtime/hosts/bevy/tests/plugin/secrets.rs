//! No part of a secret cvar's value is shown, logged, saved or run.

use std::sync::{Mutex, Once};

use bevy_ecs::prelude::*;
use bevy_mudverb::mudverb::Record;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

use crate::config;
use crate::stage::Stage;

#[derive(Resource, Reflect, Default)]
struct Net {
    port: u16,
    #[reflect(@Secret)]
    password: String,
    #[reflect(@Secret)]
    login: (String, u32),
    token: Option<Token>,
    accounts: Vec<Account>,
}

#[derive(Reflect)]
#[reflect(@Secret)]
struct Token(String);

#[derive(Reflect)]
struct Account {
    name: String,
    #[reflect(@Secret)]
    key: String,
}

#[derive(Resource, Default)]
struct Audited(String);

struct Audit;

impl Hooks for Audit {
    fn audit(&self, realm: &mut Realm, record: &Record<'_, Realm>) {
        let text = format!("{} {:?}\n", record.line(), record.result());
        realm.world.get_resource_or_init::<Audited>().0 += &text;
    }
}

/// All that any test has logged, at any level.
struct Log(Mutex<String>);

static LOG: Log = Log(Mutex::new(String::new()));

impl log::Log for Log {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        *self.0.lock().unwrap() += &format!("{}\n", record.args());
    }

    fn flush(&self) {}
}

fn with_net(mut stage: Stage) -> Stage {
    static START_LOG: Once = Once::new();
    START_LOG.call_once(|| {
        log::set_logger(&LOG).unwrap();
        log::set_max_level(log::LevelFilter::Trace);
    });
    let net = Net { password: "hunter0".into(), ..Net::default() };
    stage.app.insert_resource(net).add_cvars::<Net>("net").add_command_hooks(Audit);
    stage.play(stage.ann, "alias pw net.password");
    stage.play(stage.ann, "alias first net.password $1");
    stage
}

/// What `told` and everything else that keeps text have seen.
#[track_caller]
fn assert_unseen(stage: &mut Stage, told: &str) {
    let script = stage.realm().cvar_script();
    let log = LOG.0.lock().unwrap().clone();
    for text in [told, &script, &stage.world().resource::<Audited>().0, &log] {
        assert!(!text.contains("hunter"), "{text}");
    }
}

fn password(stage: &mut Stage) -> String {
    stage.world().resource::<Net>().password.clone()
}

#[test]
fn a_secret_is_set_but_never_shown_logged_or_saved() {
    let mut stage = with_net(Stage::new());
    let lines = [
        "reset net",
        "net.password hunter1",
        "cvar NET.PASSWORD \"hunter1\"",
        "alias set net.password hunter1",
        "alias",
        "net.login.0 hunter1",
        "net.token hunter1",
        "net.accounts ann hunter1",
        "toggle net.password hunter1 hunter3",
        "force ann net.password hunter1",
        "pw hunter1",
        "net.port 80;net.password hunter2",
        "net.password",
        "cvar",
        "differences",
        "help net.password",
    ];
    let told = String::from_iter(lines.map(|line| stage.play(stage.ann, line)));
    assert_unseen(&mut stage, &told);
    assert!(told.contains("net.password is set.") && told.contains("// net.password is secret\n"));
    assert!(stage.world().resource::<Audited>().0.contains("net.port 80 Ok"));
    let net = stage.world().resource::<Net>();
    assert_eq!([&net.password, &net.accounts[0].key], ["hunter2", "hunter1"]);
}

#[test]
fn a_line_that_fails_repeats_none_of_it() {
    let mut stage = with_net(Stage::new());
    for line in [
        "net.password \"hunter1",
        "net.password \"ab;hunter1",
        "net.password \"ab\" hunter1",
        "net.password=hunter1",
        "net.password＝hunter1",
        "net.passwordhunter1",
        "cvar net.password=hunter1",
        "cvar net.password\"hunter1\"",
        "xyzzy;net.password hunter1",
        "net.pasword hunter1",
        "ent.password hunter1",
        "cvar net.pasword hunter1",
        "cvar net.pasword ab;hunter1",
        "cvr net.password ab;hunter1",
        "net.login.1 hunter1",
        "reset net.password hunter1",
        "help net.password hunter1",
        "force bob jump;net.password hunter1",
    ] {
        for actor in [stage.ann, stage.bob] {
            let told = stage.play(actor, line);
            assert_unseen(&mut stage, &told);
            assert!(!told.is_empty() && password(&mut stage) == "hunter0", "{line}: {told}");
            let realm = &*stage.realm();
            let shell = realm.shell(actor).unwrap();
            assert!(shell.is_private(realm, line), "{line}");
            assert!(!shell.shown(realm, line).contains("hunter"), "{line}");
        }
    }
}

/// Values that may be one password, or a shorter one and something else.
const UNCLEAR: [&str; 10] = [
    "ab;hunter1",
    "ab; hunter1",
    "ab;jump",
    "ab;",
    ";hunter1",
    "\"ab\";hunter1",
    "\"ab\" ; jump",
    "ab //hunter1",
    "ab ／／hunter1",
    "//hunter1",
];

const REFUSED: &str = "net.password was not set. \
    Put the value in quotes if it has ; or //, and any other command on its own line.";

#[test]
fn a_value_that_may_end_early_is_refused_and_none_of_it_runs() {
    let mut stage = with_net(Stage::new());
    let starts = [
        "net.password",
        "/NET.PASSWORD",
        "cvar net.password",
        "toggle net.password",
        "force ann net.password",
        "net.port 0;net.password",
        "pw",
    ];
    for (start, value) in starts.iter().flat_map(|start| UNCLEAR.map(|value| (start, value))) {
        let line = format!("{start} {value}");
        let told = stage.play(stage.ann, &line);
        assert_eq!(told.trim_start_matches("net.port = 0\n"), REFUSED, "{line}");
        let realm = Realm::of(stage.app.world());
        assert!(realm.shell(stage.ann).unwrap().is_private(realm, &line), "{line}");
    }
    assert_eq!(stage.play(stage.ann, "first ab;hunter1"), REFUSED);
    for value in ["ab;hunter1", ";hunter1", "ab //hunter1", "//hunter1"] {
        let told = stage.play(stage.ann, &format!("alias set net.password {value}"));
        assert_unseen(&mut stage, &told);
        assert_eq!(stage.play(stage.ann, "set"), REFUSED, "{value}");
    }
    assert_unseen(&mut stage, "");
    assert_eq!(password(&mut stage), "hunter0");
}

#[test]
fn a_clear_value_is_stored_whole() {
    let mut stage = with_net(Stage::new());
    stage.play(stage.ann, "alias login \"net.password $1;jump\"");
    for (line, value, after) in [
        ("net.password \"a;b //c\"", "a;b //c", ""),
        ("net.password \"ab\" // mine; all mine", "ab", ""),
        ("net.password http://a//b", "http://a//b", ""),
        ("pw two words", "two words", ""),
        ("login ab", "ab", "\nBoing!"),
    ] {
        assert_eq!(stage.play(stage.ann, line), format!("net.password is set.{after}"), "{line}");
        assert_eq!(password(&mut stage), value);
    }
    let script = [("reset net.password;jump", "// net.password is secret\nBoing!")];
    stage.expect(stage.ann, &script);
}

#[test]
fn a_config_file_fails_the_line_and_writeconfig_leaves_the_value_out() {
    let file = b"net.password ab;hunter1\nnet.password \"hunter;2\" // mine\nnet.port 80";
    let (stage, folder) = config::stage("secret", &[("net.cfg", file)]);
    let mut stage = with_net(stage);
    let told = stage.play(stage.ann, "exec net.cfg ; writeconfig");
    let rest =
        "net.password is set.\nnet.port = 80\nSaved config.cfg.\nLeft out: net.password is secret";
    assert_eq!(told, format!("net.cfg, line 1: {REFUSED}\n{rest}"));
    assert_eq!(password(&mut stage), "hunter;2");
    assert_unseen(&mut stage, &std::fs::read_to_string(folder.join("config.cfg")).unwrap());
}

#[test]
fn completion_and_hints_show_none_of_it() {
    let mut stage = with_net(Stage::new());
    for line in ["net.password ", "net.password hun", "cvar net.password ", "toggle net.password h"]
    {
        let realm = Realm::of(stage.app.world());
        let hint = realm.shell(stage.ann).unwrap().hint(realm, line).unwrap();
        let shown = format!("{hint:?} {:?}", realm.complete(stage.ann, line));
        assert_unseen(&mut stage, &shown);
    }
    // The console would list these, and so show how the password goes on.
    assert_eq!(stage.complete(stage.ann, "net.password ab;ju"), [""; 0]);
}

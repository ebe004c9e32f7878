//! Only the player and the game itself reach a `nomask` command, or read its line.

use mudverb::prelude::*;

use crate::realm::*;

#[command(role = anyone, flag = -2)]
fn quaff(cx: &mut Cx<Realm>) {
    cx.reply("quaff");
}

fn spied_on() -> Realm {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("", "[{}]", false));
    realm
}

/// Everything that is told while the lines are typed.
fn transcript(mut realm: Realm, lines: &[&str]) -> String {
    let mut shell = Shell::new(Commands::load().unwrap(), MORTAL);
    for line in lines {
        shell.input(&mut realm, line).ok();
    }
    realm.screen.join(" ")
}

#[test]
fn the_player_and_global_commands_reach_it() {
    let lines = ["quit", "bye", "qui", "run quit", "run run bye", "force 1 afresh quit"];
    Realm::default().check(MORTAL, &lines.map(|line| (line, "quit")));
    Realm::default().check(MORTAL, &[("later quit", "Now?"), ("yes", "quit")]);
}

#[test]
fn no_object_fallback_guard_or_forcer_runs_it() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(runs("dash"));
    realm.object(SENTRY).add(runs("north").guard());
    realm.socials.add(runs("stroll"));
    for caller in ["dash", "north", "stroll", "force 0", "as 0", "as 1"] {
        for line in ["quit", "bye", "run quit", "account secret x"] {
            realm.check(MORTAL, &[(&format!("{caller} {line}"), "<Denied>")]);
        }
    }
}

#[test]
fn no_shadow_runs_it_even_through_a_task() {
    let hooks = [
        Hook(|cx| Ok(cx.path() == "look" && cx.run("quit").is_ok())),
        Hook(|cx| Ok(cx.path() == "look" && cx.run("run quit").is_ok())),
        Hook(|cx| Ok(cx.path() == "look" && cx.run("later quit").is_ok())),
        Hook(|cx| {
            let quit = |task: Task<Realm>| async move { task.with(|cx| cx.run("quit")).await };
            Ok(cx.path() == "look" && cx.start(quit).is_ok())
        }),
    ];
    for (index, hook) in hooks.into_iter().enumerate() {
        let mut realm = Realm::default();
        realm.add_shadow(MORTAL, hook).unwrap();
        assert!(!transcript(realm, &["look", "yes"]).contains("quit"), "hook {index}");
    }
}

#[test]
fn a_shadow_does_not_keep_a_global_command_from_it() {
    let mut realm = Realm::default();
    realm.add_shadow(MORTAL, Glass).unwrap();
    realm.check(MORTAL, &[("run quit", "quit"), ("later quit", "Now?"), ("yes", "quit")]);
}

#[test]
fn a_fallback_actions_task_does_not_run_it() {
    let mut realm = Realm::default();
    realm.socials.add(runs("stroll"));
    assert!(!transcript(realm, &["stroll later quit", "yes"]).contains("quit"));
}

const SECRET_LINES: &[&[&str]] = &[
    &["password hunter2"],
    &["look;password hunter2"],
    &["look ; PASSWORD hunter2"],
    &[";password hunter2"],
    &["xyzzy;account secret hunter2"],
    &["wave a;password hunter2"],
    &["look;password hunter2", "!"],
    &["look;quit;password hunter2"],
    &["unalias x;password hunter2"],
    &["wave \"a;password hunter2"],
    &["wave a;wave b;look;password hunter2"],
    &["alias pw password", "pw hunter2"],
    &["alias pw password", "look;pw hunter2"],
    &["alias pw password", "wave a;pw hunter2"],
    &["alias pw look;password $1", "pw hunter2"],
    &["alias a account", "alias b a secret", "b hunter2"],
    &["alias do $1 $2", "do password hunter2"],
    &["alias w wave", "w a;password hunter2"],
];

#[test]
fn nothing_reads_its_line_however_it_is_stacked_or_aliased() {
    let spies: [fn(&mut Realm); 5] = [
        |realm| _ = realm.object(SENTRY).add(says("", "[{}]", false)),
        |realm| _ = realm.object(SENTRY).add(says("", "[{}]", false).guard()),
        |realm| _ = realm.object(SENTRY).add(says("wave", "[{}]", true).takes_rest()),
        |realm| _ = realm.socials.add(says("", "[{}]", false)),
        |realm| _ = realm.socials.add(says("wave", "[{}]", true).takes_rest()),
    ];
    let mut wrong = Vec::new();
    for (index, spy) in spies.iter().enumerate() {
        for lines in SECRET_LINES {
            let mut realm = Realm::default();
            spy(&mut realm);
            let told = transcript(realm, lines);
            let is_cut_short = ["<Unknown>", "<Declined>", "quit", "]"]
                .iter()
                .any(|end| told.ends_with(&format!("{end} <Dropped>")));
            if told.contains("hunter2")
                || !(told.ends_with("password[7]") || told.ends_with("<SendAlone>") || is_cut_short)
            {
                wrong.push(format!("spy {index}, {lines:?}: {told}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_catch_all_does_not_read_its_line_behind_a_command_that_it_would_swallow() {
    for line in ["say hi;password hunter2", "look \"a;password hunter2"] {
        let told = transcript(spied_on(), &[line]);
        assert!(!(told.contains("hunter2]") && told.contains("password[")), "{told}");
    }
}

#[test]
fn a_catch_all_does_not_read_its_line_when_it_does_not_fit() {
    let lines = ["password", "password a b", "password a;b c"];
    spied_on().check(MORTAL, &lines.map(|line| (line, "<BadArgument>")));
}

#[test]
fn a_catch_all_cannot_swallow_it() {
    for line in ["quit;", ";quit", "quit ;", "look;bye", "qui;look", "a;b;quit;c", "say hi;quit"] {
        let mut realm = Realm::default();
        realm.object(SENTRY).add(says("", "gulp", true));
        let told = transcript(realm, &[line]);
        assert_eq!(told.contains("quit"), !line.starts_with("say"), "{line}: {told}");
    }
}

#[test]
fn a_tie_with_it_reaches_no_object() {
    let mut realm = spied_on();
    realm.object(BOOTS).add(says("qu", "gulp", true));
    realm.check(MORTAL, &[("qu", "<Ambiguous>"), ("qu;", "<Ambiguous>")]);
}

#[test]
fn a_line_out_of_its_reach_does_not_go_on_to_an_object() {
    let mut realm = Realm::default();
    realm.object(BOOTS).add(says("password", "[{}]", true));
    realm.socials.add(says("", "[{}]", true));
    realm.check(ANN, &[("force 0 password x", "<Denied>"), ("as 0 password x", "<Denied>")]);
}

#[test]
fn its_parameters_may_hold_the_separator() {
    spied_on().check(MORTAL, &[("password a;look", "password[6]")]);
    let told = transcript(spied_on(), &["alias pw password", "pw a;look"]);
    assert!(told.ends_with("password[6]"), "{told}");
}

#[test]
fn no_alias_replaces_it() {
    for (name, line, end) in [
        ("quit", "quit", "quit"),
        ("BYE", "bye", "quit"),
        ("account", "account secret hunter2", "password[7]"),
    ] {
        let told = transcript(Realm::default(), &[&format!("alias {name} say"), line]);
        assert!(told.ends_with(end), "{name}: {told}");
    }
}

#[test]
fn a_catch_all_does_not_read_it_in_a_line_that_is_past_the_limits() {
    let (many, more) = ("look;".repeat(40), ";".repeat(40));
    for line in [format!("{many}password hunter2"), format!("{more}password hunter2")] {
        let told = transcript(spied_on(), &[&line]);
        assert!(!told.contains("hunter2"), "{told}");
    }
}

#[test]
fn one_that_is_denied_is_an_ordinary_unknown_word() {
    #[command(role = admin, nomask)]
    fn su(_: &mut Cx<Realm>, _word: &str) {}

    let scripts: [&[&str]; 3] = [&["su a;look"], &["look;su a"], &["alias su look", "su"]];
    for lines in scripts {
        let unknown: Vec<_> = lines.iter().map(|line| line.replace("su", "zz")).collect();
        let unknown: Vec<_> = unknown.iter().map(String::as_str).collect();
        let told = transcript(spied_on(), lines).replace("su", "zz").replace("Denied", "Unknown");
        assert_eq!(told, transcript(spied_on(), &unknown));
    }
}

#[test]
fn stacking_it_takes_no_other_command_past_a_catch_all() {
    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("", "jail", true));
    realm.check(MORTAL, &[("north;quit;north", "jail quit <Dropped>")]);
}

#[test]
fn a_tie_with_it_lets_nothing_past_a_guard() {
    #[command(role = anyone, flag = -2, priority = 1)]
    fn pace(cx: &mut Cx<Realm>) {
        cx.reply("pace");
    }

    #[command(role = anyone, nomask, flag = -2)]
    fn passport(_: &mut Cx<Realm>) {}

    let mut realm = Realm::default();
    realm.object(SENTRY).add(says("pace", "halt", true).guard());
    realm.check(MORTAL, &[("pa", "halt"), ("force 1 pa", "halt")]);
}

#[test]
fn no_failure_repeats_a_password() {
    for prefix in ["password", "account secret", "run password", "run run account secret"] {
        for words in ["my hunter2", "\"hunter2", "my --hunter2"] {
            let failure = Realm::default().failure(MORTAL, &format!("{prefix} {words}"));
            let all = format!("{failure} {failure:?}");
            assert!(all.contains('…') && !all.contains("hunter"), "{all}");
        }
    }
}

#[test]
fn a_forced_line_keeps_the_secret_that_its_forcer_could_see() {
    let read = transcript(spied_on(), &["force 1 alias in password hunter2"]);
    assert_eq!(read, "[force 1 alias in password] [alias in password] <Unknown>");
}

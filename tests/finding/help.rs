//! Help as data, as text and as a command.

use mudverb::{Help, HelpEntry, Reason};

use crate::town::{ADMIN, PLAYER, Town, table};

fn help(who: usize, topic: &str) -> Option<Help> {
    table().help(&Town::new(), who, topic)
}

fn paths(entries: &[HelpEntry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.path.as_str()).collect()
}

#[test]
fn an_entry_comes_from_the_signature_and_the_doc_comment() {
    let entry = help(ADMIN, "area set").unwrap().commands.remove(0);
    assert_eq!(entry.path, "area set");
    assert_eq!(entry.aliases, ["edit"]);
    assert_eq!(
        entry.usage,
        ["area set <id> [room_start=<number>] [sky=<clear|cloudy|снег>] [--quiet]"]
    );
    assert_eq!(entry.text, "Renumber an area's\nrooms.\n\nBoth ends count.");
    assert_eq!(entry.summary(), "Renumber an area's rooms.");
}

#[test]
fn a_topic_is_typed_in_any_way_that_dispatch_accepts() {
    for (topic, path) in [
        ("inventory", "inventory"),
        ("INVE", "inventory"),
        ("i", "inventory"),
        (" Area \t edit ", "area set"),
        ("wave", "wave"),
        ("grin", "grin"),
    ] {
        assert_eq!(paths(&help(ADMIN, topic).expect(topic).commands), [path]);
    }
}

#[test]
fn a_topic_lists_what_it_would_run_in_order() {
    for (who, topic, texts) in [
        (PLAYER, "n", &["Pass the guard.", "Walk north."][..]),
        (PLAYER, "warp", &["Travel far."]),
        (ADMIN, "warp", &["Travel to a point.", "Travel far."]),
    ] {
        let commands = help(who, topic).unwrap().commands;
        assert_eq!(commands.iter().map(HelpEntry::summary).collect::<Vec<_>>(), texts);
    }
}

#[test]
fn a_namespace_lists_the_children_that_the_actor_may_use_at_any_depth() {
    for (who, topic, about, children) in [
        (PLAYER, "area", "See and edit areas.", &["area list"][..]),
        (ADMIN, "area", "See and edit areas.", &["area list", "area room dig", "area set"]),
        (ADMIN, "area room", "Edit rooms.", &["area room dig"]),
        (ADMIN, "warp", "", &["warp set"]),
        (PLAYER, "warp", "", &[]),
    ] {
        let help = help(who, topic).unwrap();
        assert_eq!((help.about.as_str(), &*paths(&help.children)), (about, children));
    }
}

#[test]
fn the_empty_topic_lists_everything_usable_here() {
    let help = help(PLAYER, "").unwrap();
    let mut listed = paths(&help.children);
    listed.dedup();
    let all = ["area list", "grin", "help", "inventory", "north", "put", "wail", "warp", "wave"];
    assert_eq!(listed, all);
}

#[test]
fn unknown_denied_and_malformed_topics_have_no_help() {
    for topic in ["dance", "in", "area nonsense", "unban", "area set", "area room", "dismiss", "\0"]
    {
        assert_eq!(help(PLAYER, topic), None, "{topic:?}");
    }
}

#[test]
fn a_hidden_command_runs_but_is_never_listed() {
    let mut town = Town::new();
    assert_eq!(town.play(PLAYER, "plugh"), "Nothing happens.");
    assert_eq!(town.play(PLAYER, "debug dump"), "Dumped.");
    for topic in ["xyzzy", "bribe", "area secret", "debug"] {
        assert_eq!(help(PLAYER, topic), None, "{topic:?}");
    }
    let bare = table().dispatch(&mut town, PLAYER, "area").unwrap_err();
    let listed = Reason::Incomplete { namespace: "area".into(), children: vec!["list".into()] };
    assert_eq!(bare.reason(), &listed);
    assert!(!town.play(PLAYER, "debug").contains("dump"));
}

#[test]
fn a_commands_text_holds_all_its_data() {
    for topic in ["area set", "put", "warp", "inventory"] {
        let help = help(ADMIN, topic).unwrap();
        let text = help.to_string();
        for entry in &help.commands {
            let mut parts = entry.usage.iter().chain(&entry.aliases);
            assert!(parts.all(|part| text.contains(part)), "{text}");
            assert!(entry.text.lines().all(|line| text.contains(line)), "{text}");
        }
    }
}

#[test]
fn a_listing_has_one_line_with_the_summary_for_each_child() {
    for topic in ["", "area"] {
        let help = help(ADMIN, topic).unwrap();
        let text = help.to_string();
        assert!(text.contains(&help.about) && !text.contains("Both ends"), "{text}");
        assert!(text.lines().all(|line| line == line.trim_end()) && !text.ends_with('\n'));
        // A verb that an object offers too has the global command's line.
        let is_global = |path| help.children.iter().any(|it| it.is_global && it.path == path);
        for child in help.children.iter().filter(|it| it.is_global || !is_global(&*it.path)) {
            let is_its_line =
                |line: &str| line.contains(&child.path) && line.ends_with(&child.summary());
            assert!(text.lines().any(is_its_line), "{child:?} is not in {text}");
        }
    }
}

#[test]
fn the_ready_command_shows_the_actors_own_help() {
    for who in [PLAYER, ADMIN] {
        for topic in ["", "area", "area list", "warp", "help"] {
            let shown = Town::new().play(who, &format!("help {topic}"));
            assert_eq!(shown, help(who, topic).unwrap().to_string());
        }
    }
}

#[test]
fn the_ready_command_treats_a_denied_topic_as_an_unknown_one() {
    let unknown = Town::new().play(PLAYER, "help zzzzz");
    assert_eq!(Town::new().play(PLAYER, "help unban"), unknown.replace("zzzzz", "unban"));
}

#[test]
fn the_ready_command_cuts_the_topic_that_it_echoes() {
    let shown = Town::new().play(PLAYER, &format!("help {}", "剑".repeat(1000)));
    assert!(shown.matches('剑').count() <= 40, "{shown}");
}

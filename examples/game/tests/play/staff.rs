use expect_test::expect_file;
use mudverb::Commands;
use mudverb_game::Realm;

use crate::{join, plays, start};

/// After changing a role on purpose, run this with `UPDATE_EXPECT=1`.
#[test]
fn who_may_run_what() {
    let commands = Commands::load().unwrap();
    let mut realm = Realm::load().unwrap();
    let console = realm.console();
    let mut actors = vec![("console", console)];
    for (name, level) in [("player", 1), ("moderator", 50), ("immortal", 101), ("admin", 106)] {
        let who = mudverb_host::Hosted::connect(&mut realm);
        realm.enter(who, name).unwrap();
        commands.dispatch(&mut realm, console, &format!("level {level} {name}")).unwrap();
        actors.push((name, who));
    }
    expect_file!["permissions.md"].assert_eq(&commands.permissions(&realm, &actors));
}

#[test]
fn editing_areas_follows_the_level() {
    let (_, mut keeper) = start();
    let script = [
        ("level 100", "now level"),
        ("area info 1", "Unknown command"),
        ("level 101", "now level"),
        ("area info 1", "Old Town"),
        ("level 105", "now level"),
        ("area create New Area", "Unknown command"),
        ("level 106", "now level"),
        ("area create New Area", "Created area 2, New Area."),
        ("area set 1 room_start=1000 room_end=1100", "rooms 1000 to 1100"),
        ("area set 1 room_end=5", "must not be above"),
        ("area delete 1", "Deleted area 1."),
        ("area info 1", "no such area"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn a_purge_needs_a_yes_from_someone_who_is_still_an_admin() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(&mut keeper, &[("level 110 bob", "Bob is now level 110.")]);
    plays(&mut bob, &[("area purge 1;yes", "(yes/no)"), ("no", "Nothing was purged.")]);
    bob.input("area purge 1");
    keeper.input("level 1 bob");
    assert!(!bob.input("yes").contains("Purged"));
    let script = [
        ("look", "a red key"),
        ("level 110", "now level"),
        ("area purge 1", "(yes/no)"),
        ("YES", "Purged"),
    ];
    plays(&mut keeper, &script);
    plays(&mut keeper, &[("look", "cobbles.\nWith you: Bob."), ("i", "a short sword")]);
}

#[test]
fn only_the_console_promotes() {
    let (host, mut keeper) = start();
    let (mut ann, mut bob) = (join(&host, "ann"), join(&host, "bob"));
    keeper.input("level 110 ann");
    for line in ["level 110 bob", "force keeper level 110 bob", "alias x level 110 bob", "x"] {
        ann.input(line);
    }
    plays(&mut bob, &[("level 110", "Unknown command"), ("score", "level 1.")]);
    plays(&mut ann, &[("force keeper quit", "cannot be forced"), ("force bob smile", "Done.")]);
    drop(ann);
    plays(&mut join(&host, "ann"), &[("score", "level 1.")]);
}

#[test]
fn each_tp_has_its_own_role() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(
        &mut keeper,
        &[
            ("level 110", "now level"),
            ("level 50 bob", "now level"),
            ("tp -5 -.5 --quiet", "The Square"),
        ],
    );
    plays(&mut keeper, &[("tp 3 4", "The Keep"), ("tp bob", "The Square")]);
    plays(&mut bob, &[("tp 3 4", "Nobody of that name"), ("tp keeper", "The Square")]);
    keeper.input("mute bob");
    plays(&mut bob, &[("tp keeper", "Unknown command"), ("say hi", "muted"), ("smile", "muted")]);
}

#[test]
fn a_name_is_one_word_that_nobody_has_in_any_spelling() {
    let (host, _keeper) = start();
    let _zoe = join(&host, "zoé");
    let script = [
        ("KEEPER", "taken"),
        ("Ｋeeper", "taken"),
        ("ZOE\u{301}", "taken"),
        ("all", "taken"),
        ("Guard", "taken"),
        ("Keeper\u{200d}", "A name is"),
        ("two words", "A name is"),
        (&"x".repeat(21), "A name is"),
        ("лена", "Welcome, Лена."),
        ("tell ЛЕНА hi", "Лена tells you: hi"),
    ];
    plays(&mut host.connect(), &script);
}

#[test]
fn forcing_lends_neither_rank_nor_help() {
    let (host, mut keeper) = start();
    let (mut ann, _bob) = (join(&host, "ann"), join(&host, "bob"));
    for line in ["level 110", "level 106 ann", "level 108 bob"] {
        keeper.input(line);
    }
    keeper.output();
    let refusal = "only moderate those below you";
    plays(&mut ann, &[("mute bob", refusal), ("force keeper mute bob", refusal)]);
    assert_eq!(keeper.output(), "");
    // To Ann, who lacks the command, `level` is only the start of the page "levels".
    let seen = ann.input("force keeper help level") + &keeper.output();
    assert!(seen.contains("What each level may do.") && !seen.contains("Usage"), "{seen}");
}

#[test]
fn the_guard_stops_a_forced_or_possessed_mortal() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    keeper.input("level 110");
    bob.input("n");
    for line in ["force bob north", "force bob n now", "possess bob n"] {
        keeper.input(line);
        plays(&mut bob, &[("look", "The guard blocks you."), ("look", "The Gate")]);
    }
}

#[test]
fn staff_act_elsewhere_and_as_others() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    bob.input("e");
    let script = [
        ("level 110", "now level"),
        ("at bob look", "The Tavern"),
        ("look", "The Square"),
        ("force bob tp 3 4", "They may not use \"tp\"."),
        ("possess bob tp -q 3 4", "Done."),
        ("area 1 rename New Town", "Area 1, New Town"),
        ("area 1 renam", "Did you mean \"area 1 rename\"?"),
        ("page bob,keeper=hi, you", "You page Bob and Keeper: hi, you"),
        ("page bbo=hi", "Did you mean \"Bob\"?"),
    ];
    plays(&mut keeper, &script);
    plays(&mut bob, &[("look", "The Keep"), ("cast sto", "stone")]);
}

#[test]
fn a_command_is_granted_by_the_data_file_or_by_hand_and_revoked() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    keeper.input("level 110");
    plays(&mut bob, &[("tp 1 0", "Unknown command"), ("at keeper look", "Unknown command")]);
    plays(&mut keeper, &[("grant bob TP", "may now use \"tp\""), ("level 90 bob", "level 90")]);
    plays(&mut bob, &[("tp 1 0", "The Tavern"), ("at keeper look", "The Square")]);
    let script = [
        ("revoke bob at", "may no longer"),
        ("revoke bob quit", "by role alone"),
        ("grant bob grant", "by role alone"),
        ("grant bob xyzzy", "no such command"),
        ("grant keeper tp", "below you"),
    ];
    plays(&mut keeper, &script);
    plays(&mut bob, &[("at keeper look", "Unknown command"), ("help at", "no help")]);
}

#[test]
fn the_log_has_what_staff_did_and_for_whom() {
    let (host, mut keeper) = start();
    let _bob = join(&host, "bob");
    for line in ["level 110", "say hi", "grant bob tp", "force bob tp 1 0", "mute keeper"] {
        keeper.input(line);
    }
    let lines = [
        "Lately:",
        "Keeper: level",
        "Keeper: grant bob tp",
        "Bob, for Keeper: tp 1 0",
        "Keeper: force bob tp 1 0",
        "Keeper: mute keeper (failed)",
    ];
    assert_eq!(keeper.input("log").trim_end(), lines.join("\n  "));
}

#[test]
fn a_gesture_has_its_level_from_the_data_file() {
    let (_, mut keeper) = start();
    let script =
        [("beckon", "Unknown command"), ("level 20", "now level"), ("beckon", "You beckon.")];
    plays(&mut keeper, &script);
}

use crate::{join, plays, start};

#[test]
fn the_first_lines_work_in_the_start_room() {
    let (_, mut keeper) = start();
    let script = [
        ("say Hey whats up man", "You say: Hey whats up man"),
        ("eq short sword", "You wield a short sword."),
        ("score", "Weapon: a short sword."),
        ("area list", "1  Old Town"),
        ("put red key into old bag", "You put a red key into an old bag."),
        ("get 2.sword", "You take a long sword."),
        ("drop all.coin", "You drop a gold coin (3)."),
        ("GET  Red   KEY from the bag", "You take a red key from an old bag."),
        ("get 0.sword", "Counting starts at 1."),
        ("get moon", "You see nothing like that"),
        ("look at bag", "It holds nothing."),
        ("look moon", "You do not see that here."),
        ("put bag in bag", "It will not fit inside itself."),
        ("drop short sword;score", "Weapon: nothing."),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn things_are_named_as_in_inform() {
    let (_, mut keeper) = start();
    let script = [
        ("take sword", "Which sword? 1) a rusty sword or 2) a long sword."),
        ("rusty", "You take a rusty sword."),
        ("wield it", "You wield a rusty sword."),
        ("examine it", "It has seen better days."),
        ("put two coins bag", "You put a gold coin (2) into an old bag."),
        ("get them from bag", "You take a gold coin (2) from an old bag."),
        ("drop all but the coins and short sword", "You drop a rusty sword."),
        ("get swrod", "Did you mean \"sword\"?"),
        ("exits", "Exits: down, east and north."),
        ("go west", "You cannot go that way."),
        ("go east", "The Tavern"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn the_wand_and_the_rod_each_answer_to_wave() {
    let (_, mut keeper) = start();
    let script = [
        ("wave wand", "Pick it up first."),
        ("get wand;get rod;wave wand", "Sparks fly!"),
        ("wave rod", "healing light"),
        ("wave coin", "Nothing happens."),
        ("wave wand;wave wand", "The wand crumbles"),
        ("drop rod;east;wave rod", "Unknown command \"wave\""),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn exits_and_socials_come_from_the_data_file() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    let script = [
        ("smile", "You smile."),
        ("bow to BOB", "You bow to Bob."),
        ("w", "You cannot go that way."),
        ("e", "The Tavern"),
        ("out", "The Square"),
    ];
    plays(&mut keeper, &script);
    assert_eq!(
        bob.output(),
        "Keeper smiles.\nKeeper bows to you.\nKeeper goes east.\nKeeper arrives.\n"
    );
}

#[test]
fn the_guard_blocks_mortals_while_he_lives() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(&mut keeper, &[("level 101", "now level"), ("n;n", "The Keep")]);
    plays(&mut bob, &[("eq long sword;n", "The Gate")]);
    for line in ["north", "go north", "go n", "n", "N", "north now", "n \"open"] {
        plays(&mut bob, &[(line, "The guard blocks you.")]);
    }
    plays(
        &mut bob,
        &[("k guard;k guard;k guard;k guard;k guard", "The guard dies."), ("n", "The Keep")],
    );
}

#[test]
fn help_shows_the_shortcuts_and_only_what_the_role_allows() {
    let (host, mut keeper) = start();
    let help = join(&host, "bob").input("help");
    for word in ["alias", "unalias", ";", "!", "/cancel", "smile", "emote"] {
        assert!(help.contains(word), "{word} is missing from {help}");
    }
    for word in ["  level ", "force", "shadow", "mute"] {
        assert!(!help.contains(word), "{word} leaks in {help}");
    }
    plays(
        &mut keeper,
        &[("help ALIAS", "list your aliases"), ("level 110", "now level"), ("help", "force")],
    );
}

#[test]
fn names_are_abbreviated_scenery_stays_and_the_guard_is_a_he() {
    let (_, mut keeper) = start();
    let script = [
        ("examine", "Examine what?"),
        ("look foun", "Moss has filled its basin."),
        ("get it", "You cannot move a dry fountain."),
        (
            "get all except for the swords",
            "You take a red key, an old bag, a willow wand and an iron rod.",
        ),
        ("drop all.co", "You drop a gold coin (3)."),
        ("put all in bag", "into an old bag."),
        ("north;x guard;x bag;x him", "He stands aside only for immortals."),
    ];
    plays(&mut keeper, &script);
}

//! The dry run, the walk and the table of permissions.

use mudverb::{CommandInfo, Flag};

use crate::town::{ADMIN, GUARD, PLAYER, Town, WAND, table};

#[test]
fn a_dry_run_lists_the_candidates_in_order() {
    for (who, line, expected) in [
        (PLAYER, "n", &[("north", Some(GUARD)), ("north", None)][..]),
        (PLAYER, "wave nonsense", &[("wave", Some(WAND))]),
        (PLAYER, "grin", &[("grin", None)]),
        (PLAYER, "xyzzy", &[("xyzzy", None)]),
        (PLAYER, "warp set", &[("warp", None)]),
        (ADMIN, "warp set", &[("warp set", None)]),
        (PLAYER, "unban Mordred", &[]),
        (PLAYER, "area", &[]),
        (PLAYER, "north \x1b", &[]),
    ] {
        let candidates = table().dry_run(&Town::new(), who, line);
        let found: Vec<_> = candidates.iter().map(|it| (it.command.path(), it.object)).collect();
        assert_eq!(found, expected, "{line:?}");
    }
}

#[test]
fn a_dry_run_lists_the_usable_overloads_by_priority() {
    for (who, priorities) in [(ADMIN, &[1, 0][..]), (PLAYER, &[0])] {
        let candidates = table().dry_run(&Town::new(), who, "warp home");
        assert_eq!(
            candidates.iter().map(|it| it.command.priority()).collect::<Vec<_>>(),
            priorities
        );
    }
}

#[test]
fn a_dry_run_splits_the_line_as_the_handler_would_see_it() {
    for (line, verb, arg) in [(" INVE  a  b ", "INVE", Some("a  b")), ("area Edit", "Edit", None)] {
        let candidate = table().dry_run(&Town::new(), ADMIN, line).remove(0);
        assert_eq!((candidate.verb.as_str(), candidate.arg.as_deref()), (verb, arg));
    }
}

#[test]
fn a_dry_run_calls_no_check_and_no_parser() {
    let town = Town::new();
    assert_eq!(table().dry_run(&town, ADMIN, "unban Mordred").len(), 1);
    assert_eq!(town.calls.get(), 0);
}

#[test]
fn the_walk_gives_every_command_sorted_whatever_its_role() {
    let paths: Vec<_> = table().iter().map(CommandInfo::path).collect();
    assert_eq!(
        paths.join(", "),
        "area list, area room dig, area secret, area set, debug dump, help, inventory, north, put, \
         unban, warp, warp, warp set, wave, xyzzy"
    );
}

#[test]
fn the_walk_describes_each_command() {
    let info = |path| table().iter().find(|info| info.path() == path).unwrap();

    let inventory = info("inventory");
    assert_eq!(inventory.aliases(), ["i", "items"]);
    assert_eq!(Ok(inventory.flag()), Flag::try_from(-3));
    assert_eq!((inventory.role(), inventory.help()), ("anyone", "See what you carry."));
    assert_eq!(
        (inventory.set(), inventory.is_hidden(), inventory.is_nomask()),
        (None, false, false)
    );

    assert_eq!((info("area room dig").name(), info("area room dig").role()), ("dig", "admin"));
    assert!(info("debug dump").is_hidden() && info("debug dump").is_nomask());
    assert!(info("wave").set().unwrap().ends_with("Wand"));
    assert_eq!(info("unban").usage(), ["unban <who>"]);

    let (file, line) = info("unban").location();
    assert!(file.ends_with("town.rs"), "{file}");
    let mut definition = include_str!("town.rs").lines().skip(line as usize - 1).take(2);
    assert!(definition.any(|text| text.starts_with("fn unban(")));
}

#[test]
fn permissions_tabulate_who_may_run_what() {
    let markdown = table().permissions(&Town::new(), &[("player", PLAYER), ("admin", ADMIN)]);
    assert_eq!(markdown, include_str!("permissions.md"));
}

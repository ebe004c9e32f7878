//! Namespaces, their roles, and commands that share their names.

use crate::prelude::*;

realm!();

role! { odd = |_: &Realm, who| who % 2 == 1; }

namespace!("build" for Realm, role = immortal);
namespace!("guild" for Realm);
namespace!("build zone" for Realm, role = odd);
namespace!("build room" for Realm, help = "Edit rooms.");

stubs! {
    status(role = inherit, ns = "build") => true;
    open_to_all(role = anyone, ns = "build", name = "tips") => true;
    wipe(role = admin, ns = "build") => true;
    dig(role = inherit, ns = "build room exit", alias = "d") => true;
    reset(role = inherit, ns = "build zone") => true;
    purge(role = admin, ns = "BUILD Zone") => true;

    join(role = anyone, ns = "guild") => true;
    cheat(role = anyone, ns = "guild", hidden) => true;
    promote(role = admin, ns = "guild rank") => true;
    guildhall(role = anyone, flag = -2, priority = 9) => true;
    gu_prefix(role = anyone, name = "g", flag = AA_SHORT) => true;

    mail(role = immortal) => true;
    send(role = anyone, ns = "mail") => true;
    empty(role = anyone, ns = "mail bin") => true;

    ban(role = admin, ns = "wiz") => true;
    wizard(role = anyone, flag = -3) => true;
    plugh(role = anyone, ns = "magic", hidden) => true;
}

#[test]
fn a_child_needs_its_own_role_and_that_of_every_namespace_above_it() {
    const ODD_PLAYER: usize = 3;
    const ODD_ADMIN: usize = 5;
    let mut realm = Realm::default();
    realm.levels.insert(ODD_ADMIN, 110);
    for (line, name, allowed) in [
        ("build status", "status", &[IMMORTAL, ADMIN, ODD_ADMIN][..]),
        ("build tips", "open_to_all", &[IMMORTAL, ADMIN, ODD_ADMIN]),
        ("build wipe", "wipe", &[ADMIN, ODD_ADMIN]),
        ("build room exit dig", "dig", &[IMMORTAL, ADMIN, ODD_ADMIN]),
        ("build zone reset", "reset", &[IMMORTAL, ODD_ADMIN]),
        ("build zone purge", "purge", &[ODD_ADMIN]),
    ] {
        for who in [PLAYER, IMMORTAL, ADMIN, ODD_PLAYER, ODD_ADMIN] {
            realm.expect(who, &[(line, if allowed.contains(&who) { name } else { "Denied" })]);
        }
    }
}

#[test]
fn the_path_is_the_declared_one_however_it_was_typed() {
    let outcome = Realm::default().play(ADMIN, "BUILD  Room\texit D North");
    assert_eq!(outcome.splits(), [("dig", "D", Some("North"))]);
    assert_eq!(outcome.calls[0].path, "build room exit dig");
}

#[test]
fn a_child_is_reached_only_through_its_whole_path() {
    for line in
        ["dig", "d", "room exit dig", "build dig", "build exit dig", "buil status", "buildstatus"]
    {
        Realm::default().expect(ADMIN, &[(line, "Unknown")]);
    }
}

#[test]
fn a_bare_namespace_lists_the_next_words_that_the_actor_can_see() {
    for (who, namespace, children) in [
        (IMMORTAL, "build", &["room", "status", "tips", "zone"][..]),
        (ADMIN, "build", &["room", "status", "tips", "wipe"]),
        (ADMIN, "build room", &["exit"]),
        (ADMIN, "build room exit", &["dig"]),
        (PLAYER, "guild", &["join"]),
        (ADMIN, "guild", &["join", "rank"]),
        (PLAYER, "mail", &["bin", "send"]),
    ] {
        let reason =
            Reason::Incomplete { namespace: namespace.into(), children: strings(children) };
        assert_eq!(Realm::default().play(who, namespace).failure().reason(), &reason);
    }
}

#[test]
fn a_namespace_beats_abbreviations_and_prefixes_like_a_whole_verb() {
    let rows = [
        ("guild", "Incomplete"),
        ("guild x", "Unknown"),
        ("guil", "guildhall"),
        ("guildx", "gu_prefix"),
    ];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn a_namespace_that_the_actor_cannot_see_takes_no_line() {
    Realm::default()
        .expect(PLAYER, &[("wiz", "wizard"), ("wiz ban", "wizard"), ("build", "Denied")]);
    Realm::default().expect(ADMIN, &[("wiz", "Incomplete"), ("wiz ban", "ban")]);
}

#[test]
fn hidden_children_run_but_do_not_reveal_their_namespace() {
    let rows = [("guild cheat", "cheat"), ("magic plugh", "plugh"), ("magic", "Unknown")];
    Realm::default().expect(PLAYER, &rows);
}

#[test]
fn a_usable_command_with_the_namespaces_name_takes_what_no_child_does() {
    for (line, for_immortal, for_player) in [
        ("mail", "mail", "Incomplete"),
        ("mail bob", "mail", "Denied"),
        ("mail send bob", "send", "send"),
        ("mail bin", "Incomplete", "Incomplete"),
        ("mail bin x", "Unknown", "Unknown"),
    ] {
        Realm::default().expect(IMMORTAL, &[(line, for_immortal)]);
        Realm::default().expect(PLAYER, &[(line, for_player)]);
    }
    let outcome = Realm::default().play(IMMORTAL, "mail bob hi");
    assert_eq!(outcome.splits(), [("mail", "mail", Some("bob hi"))]);
}

#[test]
fn an_unknown_child_is_named_with_its_namespace() {
    let failure = Realm::default().play(PLAYER, "guild jion now").failure();
    let reason =
        Reason::Unknown { words: "guild jion".into(), suggestions: strings(&["guild join"]) };
    assert_eq!(failure.reason(), &reason);
}

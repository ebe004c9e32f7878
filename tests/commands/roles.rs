//! Role expressions, and the secrecy of what they deny.

use crate::prelude::*;

realm!();

role! {
    even = |_: &Realm, who| who % 2 == 0;
    junior = all(immortal, not(admin));
    mascot = any(admin, all(not(immortal), |_: &Realm, who| who == 3));
}

struct Nobody;

impl Role<Realm> for Nobody {
    fn allows(_realm: &Realm, _who: usize) -> bool {
        false
    }
}

stubs! {
    everyone(role = anyone) => true;
    by_path(role = mudverb_tests::recorder::admin) => true;
    either(role = any(Nobody, junior, even)) => true;
    both(role = all(anyone, immortal, even)) => true;
    negated(role = not(immortal)) => true;
    nested(role = not(any(junior, all(even, not(admin))))) => true;
    declared(role = junior) => true;
    with_closure(role = mascot) => true;
    by_hand(role = Nobody) => true;
}

#[test]
fn a_command_runs_for_exactly_those_who_hold_its_role() {
    for (name, allowed) in [
        ("everyone", &[PLAYER, IMMORTAL, ADMIN, 3][..]),
        ("by_path", &[ADMIN]),
        ("either", &[PLAYER, IMMORTAL, ADMIN]),
        ("both", &[ADMIN]),
        ("negated", &[PLAYER, 3]),
        ("nested", &[ADMIN, 3]),
        ("declared", &[IMMORTAL]),
        ("with_closure", &[ADMIN, 3]),
        ("by_hand", &[]),
    ] {
        for who in 0..=3 {
            let summary = if allowed.contains(&who) { name } else { "Denied" };
            Realm::default().expect(who, &[(name, summary)]);
        }
    }
}

#[test]
fn a_role_is_asked_anew_for_each_line() {
    let mut realm = Realm::default();
    for (level, summary) in [(100, "Denied"), (101, "declared"), (106, "Denied")] {
        realm.levels.insert(PLAYER, level);
        realm.expect(PLAYER, &[("declared", summary)]);
    }
}

#[test]
fn a_role_can_be_called_and_a_variable_can_share_its_name() {
    let junior = [PLAYER, IMMORTAL, ADMIN].map(|who| junior::allows(&Realm::default(), who));
    assert_eq!(junior, [false, true, false]);
}

/// A game with these commands beside a few public ones.
macro_rules! public_and {
    ($game:ident { $($secret:tt)* }) => {
        mod $game {
            use crate::prelude::*;
            realm!();
            stubs! {
                shout(role = anyone, flag = -2) => false;
                shove(role = anyone, flag = -3) => true;
                look(role = anyone, overload) => false;
                list(role = anyone, ns = "area") => true;
                $($secret)*
            }
        }
    };
}

public_and!(without_secrets {});
public_and!(with_secrets {
    shutdown(role = admin, flag = -2, priority = 1) => true;
    show(role = admin, flag = -3) => true;
    snoop(role = admin, name = "@", flag = AA_IMM_ARGS, nomask) => true;
    look_deeper(role = admin, name = "look", overload, priority = 1) => true;
    area(role = admin) => true;
    link(role = admin, ns = "area") => true;
    dig(role = admin, ns = "area room") => true;
    ban(role = admin, ns = "wiz") => true;
});

#[test]
fn a_player_reads_what_they_would_in_a_game_without_the_denied_commands() {
    let lines = "sh,sho,shu,shutdown,shutdwon,show,shoe,@bob,look,area,area link,area lint,\
        area room,area room dig,area room x,area rom,wiz,wiz ban,wiz bna,wis";
    let read = |outcome: Outcome| {
        let result =
            outcome.result.map_err(|failure| (failure.to_string(), failure.reason().clone()));
        (outcome.steps, result)
    };
    for line in lines.split(',') {
        let with = read(with_secrets::Realm::default().play(PLAYER, line));
        assert_eq!(with, read(without_secrets::Realm::default().play(PLAYER, line)), "{line}");
    }
}

#[test]
fn only_the_kind_tells_denied_from_unknown() {
    for line in ["shutdown", "shu", "@bob", "area link", "area room dig", "wiz ban"] {
        with_secrets::Realm::default().expect(PLAYER, &[(line, "Denied")]);
    }
    for line in ["shutdwon", "s", "wis"] {
        with_secrets::Realm::default().expect(PLAYER, &[(line, "Unknown")]);
    }
}

use crate::{join, plays, start};

#[test]
fn who_and_users_show_idle_times() {
    let (host, mut keeper) = start();
    let (_bob, _guest) = (join(&host, "bob"), host.accept([192, 0, 2, 7].into()).unwrap());
    let script = [
        ("who", "s idle  Bob\n"),
        ("level 110", "now level"),
        ("users", "Bob: playing, idle "),
        ("users", "s, from 192.0.2.7\nKeeper"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn the_prompt_has_hit_points_and_a_caller_may_turn_colour_off() {
    let (host, mut keeper) = start();
    let mut bob = host.accept([192, 0, 2, 7].into()).unwrap();
    plays(&mut bob, &[("bob", "\x1b[36mThe Square\x1b[0m")]);
    plays(&mut keeper, &[("kill bob", "1 damage")]);
    assert_eq!([bob.prompt(), keeper.prompt()], ["\x1b[32m39/40 hp\x1b[0m> ", "40/40 hp> "]);
    plays(&mut bob, &[("colour off", "Colour is off."), ("look", "The Square\n")]);
    assert_eq!(bob.prompt(), "39/40 hp> ");
}

#[test]
fn a_room_fits_the_window() {
    let (_, mut keeper) = start();
    keeper.set_window(30, 24);
    assert!(keeper.input("look").lines().all(|line| line.len() < 30));
}

#[test]
fn a_ban_covers_an_ipv6_network_but_spares_those_of_the_admins_rank() {
    let (host, mut keeper) = start();
    let call = |address: &str| host.accept(address.parse().unwrap());
    let [mut ann, mut eve, guest] =
        ["2001:db8::1", "2001:db8::2", "2001:db8::3"].map(|it| call(it).unwrap());
    ann.input("ann");
    eve.input("eve");
    keeper.input("level 106 ann");
    let script = [
        ("ban ann", "below you"),
        ("ban keeper", "below you"),
        ("ban EVE", "Banned Eve at 2001:db8::2."),
    ];
    plays(&mut ann, &script);
    assert_eq!([ann.is_over(), eve.is_over(), guest.is_over()], [false, true, true]);
    assert_eq!(call("2001:db8::4").unwrap_err().to_string(), "You are banned.");
    plays(&mut ann, &[("unban eve", "No longer"), ("unban eve", "no such ban")]);
    call("2001:db8::4").unwrap();
}

#[test]
fn an_admin_snoops_on_those_below_them() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(
        &mut keeper,
        &[("level 106", "now level"), ("snoop keeper", "below you"), ("snoop bob", "now see")],
    );
    bob.input("east");
    assert_eq!(keeper.output(), "Bob types: east\nBob goes east.\n");
    keeper.input("level 110 bob");
    bob.input("score");
    assert_eq!(keeper.output(), "");
}

#[test]
fn an_admin_plays_a_monster_until_they_return_or_it_dies() {
    let (host, mut keeper) = start();
    let _bob = join(&host, "bob");
    let script = [
        ("level 110", "now level"),
        ("switch bob", "Someone is playing them."),
        ("down;switch rat", "You are a giant rat."),
        ("shutdown", "Unknown command"),
        ("up;north;score", "You are a giant rat"),
        ("return", "yourself again"),
        ("up;north;switch rat", "You are a giant rat."),
        ("kill guard;kill guard;kill guard", "You die.\nYou are yourself again."),
        ("score", "You are Keeper"),
        ("return", "Unknown command"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn an_admin_whose_monster_is_purged_is_themselves_again() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(&mut keeper, &[("level 110", "now level"), ("level 110 bob", "now level")]);
    plays(&mut bob, &[("down;switch rat", "You are a giant rat.")]);
    plays(&mut keeper, &[("area purge 1", "(yes/no)"), ("yes", "Purged")]);
    plays(&mut bob, &[("look", "You are yourself again."), ("score", "You are Bob")]);
}

#[test]
fn a_monster_outlives_an_admin_who_hangs_up_in_it() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    keeper.input("level 110 bob");
    plays(&mut bob, &[("down;switch rat", "You are a giant rat.")]);
    drop(bob);
    plays(&mut keeper, &[("down", "With you: a giant rat.")]);
}

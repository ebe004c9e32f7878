use crate::{join, plays, start};

#[test]
fn stoneskin_wears_out_and_removes_itself() {
    let (_, mut keeper) = start();
    let script = [
        ("n;cast stoneskin;cast stoneskin", "at work already"),
        ("kill guard", "The guard hits you for 0 damage."),
        ("!", "The guard hits you for 0 damage."),
        ("!", "Your stone skin crumbles.\nThe guard hits you for 3 damage."),
        ("score", "Enchanted with: nothing."),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn a_bear_has_another_name_damage_and_commands() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    let script = [
        ("maul keeper", "Unknown command"),
        ("cast bear;maul keeper", "You maul Keeper for 9 damage."),
        ("take key", "too clumsy"),
        ("'hello", "You growl."),
    ];
    plays(&mut bob, &script);
    plays(&mut keeper, &[("", "Bob the bear mauls you"), ("kill bear", "You hit Bob the bear")]);
    plays(&mut bob, &[("revert;say hello", "You say: hello")]);
}

#[test]
fn an_admin_removes_just_one_shadow() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(&mut bob, &[("cast invulnerability", "beyond mortals"), ("cast bear", "a bear")]);
    let script = [
        ("level 110", "now level"),
        ("shadow add bob invulnerability;shadow list bob", "by bear ("),
        ("shadow remove bob BEAR;shadow list bob", "by invulnerability ("),
        ("kill bob", "You hit Bob for 0 damage."),
    ];
    plays(&mut keeper, &script);
    plays(&mut bob, &[("maul keeper", "Unknown command")]);
}

#[test]
fn a_fallen_player_wakes_healed_at_the_start() {
    let (_, mut keeper) = start();
    plays(&mut keeper, &[(&format!("n{}", ";k guard".repeat(8)), "You fall"), ("score", "40/40")]);
}

//! A namespace that just misses one with a role would be open to everyone.

use mudverb::MistakeKind;

use crate::prelude::*;

realm!();

namespace!("area" for Realm, role = admin);
namespace!("wiz site" for Realm, role = admin);
namespace!("set_up" for Realm, role = admin);
namespace!("guild" for Realm, help = "No role.");
namespace!("arena" for Realm, help = "Meant.");

stubs! {
    in_area(role = inherit, ns = "AREA") => true;
    in_site(role = inherit, ns = "wiz site") => true;
    in_set_up(role = inherit, ns = "set_up") => true;
    in_guild(role = anyone, ns = "guild") => true;
    declared(role = anyone, ns = "arena seats") => true;
    near_no_role(role = anyone, ns = "guilds") => true;
    other_word(role = anyone, ns = "biz site") => true;
    outer(role = anyone, ns = "wiz") => true;
    sibling(role = anyone, ns = "wiz mail") => true;
    elsewhere(role = anyone, ns = "guild aera") => true;

    swapped(role = anyone, ns = "aera") => true;
    plural(role = immortal, ns = "areas room") => true;
    inner(role = anyone, ns = "wiz sit") => true;
    around(role = anyone, ns = "wizz site") => true;
    joined(role = anyone, ns = "wiz_site") => true;
    hyphen(role = anyone, ns = "set-up") => true;
}

#[command(role = anyone)]
fn packed<G: Game>(_: &mut Cx<G>) {}

install!(packed for Realm, ns = "are");

#[test]
fn only_undeclared_near_misses_of_a_namespace_with_a_role_fail() {
    let error = Commands::<Realm>::load().unwrap_err();
    assert!(error.mistakes().iter().all(|it| it.kind() == MistakeKind::MisspelledNamespace));
    let text = error.to_string();
    let mut written: Vec<_> = text.lines().filter_map(|line| line.split('`').nth(1)).collect();
    written.sort_unstable();
    assert_eq!(
        written,
        ["aera", "are", "areas room", "set-up", "wiz sit", "wiz_site", "wizz site"]
    );
    assert!(text.contains("`aera` is spelled almost like `area`"), "{text}");
}

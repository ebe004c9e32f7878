//! Staff commands, each placed where it could disturb a public one.

use mudverb::prelude::*;

use super::public::{Realm, Wand, WithStaff, action};
use crate::town::ADMIN;

type Staffed = Realm<WithStaff>;

role! { admin = |realm: &Staffed, who| who == ADMIN || realm.denies_by_access; }

namespace!("wiz" for Staffed, role = admin, help = "Secret tools.");
namespace!("zone" for Staffed, help = "No role of its own, and only staff inside.");

/// Leaves a trace wherever it is parsed or completed.
struct Secret;

impl FromArg<Staffed> for Secret {
    fn from_arg(_: &str, realm: &Staffed, _: usize) -> Result<Self, ArgError> {
        realm.log.borrow_mut().push("parsed a secret".into());
        Ok(Self)
    }

    fn complete(_: &str, realm: &Staffed, _: usize) -> Vec<String> {
        realm.log.borrow_mut().push("completed a secret".into());
        vec!["hideout".into()]
    }
}

fn traced(realm: &Staffed, _who: usize) -> Result<(), &'static str> {
    realm.log.borrow_mut().push("checked a secret".into());
    Ok(())
}

macro_rules! commands {
    ($($name:ident($($option:tt)*);)*) => {$(
        /// For staff only.
        #[command(check = traced, $($option)*)]
        fn $name(_: &mut Cx<Staffed>, _who: Secret, _why: Option<Rest>) {}
    )*};
}

commands! {
    // Abbreviations that tie with public ones or beat them.
    shutdown(role = admin, flag = -2);
    shove(role = admin, flag = -3, priority = 5);
    load(role = admin, ns = "area", flag = -1);
    // Whole verbs and aliases where a public word is an abbreviation, a prefix or a social.
    shou(role = admin, alias = ["loo", "gr"]);
    goto(role = admin);
    snoop(role = admin, hidden);
    // Prefix flags that cover public verbs.
    ban(role = admin, flag = AA_IMM_ARGS);
    gos(role = admin, flag = AA_SHORT);
    channel(role = admin, name = "''", flag = AA_NOSPACE);
    in_area(role = admin, ns = "area", name = "i", flag = AA_SHORT);
    // Overloads above and below the public one.
    tp_above(role = admin, name = "tp", overload, priority = 1, alias = "teleport");
    tp_below(role = admin, name = "tp", overload, priority = -1, flag = AA_SHORT, nomask);
    // Namespaces of their own, inside public ones, and named like public verbs.
    clone(role = inherit, ns = "wiz");
    who(role = anyone, ns = "wiz net");
    reset(role = admin, ns = "zone");
    delete(role = admin, ns = "area");
    dig(role = admin, ns = "area room");
    dump(role = admin, ns = "debug");
    set(role = admin, ns = "warp");
    twice(role = admin, ns = "sh");
    // Verbs named like a public namespace, an object's action and the shell's own.
    guild(role = admin);
    reboot(role = admin, nomask);
    alias(role = admin);
    bang(role = admin, name = "!");
    // In a public set, and in one of their own.
    waste(role = admin, on = Wand, flag = -2);
    recharge(role = admin, on = Wand, ns = "wave");
    look(role = admin, on = Console);
    purge(role = admin, on = Console, ns = "area");
}

struct Console;

pub fn staffed(denies_by_access: bool) -> Staffed {
    let mut realm = Staffed::new();
    realm.denies_by_access = denies_by_access;
    realm.room.add_set::<Console>();
    for (verb, flag) in [("pull", -2), ("pulse", 0), ("#", 3), ("nod", 0), ("", 1)] {
        realm.room.add(action(verb, flag).role::<admin>().takes_rest());
    }
    for (verb, flag) in [("grind", -2), ("smite", 0), ("no", 2)] {
        realm.socials.add(action(verb, flag).role::<admin>());
    }
    realm
}

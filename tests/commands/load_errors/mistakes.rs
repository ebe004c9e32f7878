//! A game with every mistake at once, and some look-alikes that are none.

use super::Context;
use crate::prelude::*;

realm!();

struct Wand;
struct Rod;

at!(SAME_NAME, look(role = admin));
at!(NAME, get(role = anyone));
at!(ALIAS_OF_NAME, take(role = anyone, alias = "get"));
at!(ALIAS, inventory(role = anyone, alias = ["i", "inv"]));
at!(SAME_ALIAS, invite(role = anyone, alias = "inv"));
at!(LOWER_CASE, lower(role = anyone, name = "эхо"));
at!(UPPER_CASE, upper(role = anyone, name = "ЭХО"));
at!(UNDERSCORE, pick_up(role = anyone));
at!(HYPHEN, lift(role = anyone, name = "pick-up"));
at!(ONE_FLAG, kick(role = anyone, flag = -2));
at!(OTHER_FLAG, kick_too(role = anyone, name = "kick", flag = AA_SHORT, priority = 1));
at!(OVERLOAD, open(role = anyone, overload, priority = 1));
at!(NO_OVERLOAD, open_too(role = anyone, name = "open"));
at!(NO_OVERLOAD_ABOVE, shut(role = anyone, priority = 1));
at!(OVERLOAD_BELOW, shut_too(role = anyone, name = "shut", overload));
at!(PRIORITY, cast(role = anyone, overload, priority = 3));
at!(OTHER_PRIORITY, cast_between(role = anyone, name = "cast", overload, priority = 4));
at!(SAME_PRIORITY, cast_too(role = anyone, name = "cast", overload, priority = 3));

at!(IN_NAMESPACE, list(role = anyone, ns = "area"));
at!(IN_SAME_NAMESPACE, list_too(role = anyone, ns = "AREA", name = "list"));
at!(OTHER_NAMESPACE, list_rooms(role = anyone, ns = "area room", name = "list"));

at!(IN_SET, wave(role = anyone, on = Wand));
at!(IN_SAME_SET, wave_too(role = anyone, on = Wand, name = "wave"));
at!(OTHER_SET, wave_rod(role = anyone, on = Rod, name = "wave"));
at!(BESIDE_SETS, wave_hand(role = anyone, name = "wave"));

at!(GRANDPARENT, namespace "wiz" for Realm, role = admin);
at!(GRANDCHILD, ban(role = inherit, ns = "wiz site"));
at!(NO_NAMESPACE, orphan(role = inherit));
at!(MISTYPED, snoop(role = inherit, ns = "wizz"));
at!(NO_ROLE_ABOVE, join(role = inherit, ns = "guild"));
namespace!("guild" for Realm, help = "Guilds.");
at!(CHILDLESS, namespace "wi" for Realm, role = admin);
at!(DECLARED, namespace "mail" for Realm, role = immortal);
at!(DECLARED_AGAIN, namespace "mail" for Realm, role = admin);
stubs! { send(role = anyone, ns = "mail") => true; }

//! `with` and `except` on `pack!`, and one `role` for many members.

use mudverb::{MistakeKind, prelude::*};

use crate::social::Karma;
use crate::town::{MODERATOR, Town};

role! { karma<G: Karma>(min: u32) = |game: &G, who| game.karma(who) >= min; }

#[command(role = karma(50))]
fn mute<G: Karma>(_: &mut Cx<G>) {}

#[command(role = self::karma(50))]
fn unmute<G: Karma>(_: &mut Cx<G>) {}

#[command(role = karma(99))]
fn wipe<G: Karma>(_: &mut Cx<G>) {}

#[command(role = anyone)]
fn whois<G: Karma>(_: &mut Cx<G>) {}

fn modest<G: Karma>(game: &G, who: G::Id) -> Result<(), &'static str> {
    if game.karma(who) < 99 { Ok(()) } else { Err("Too grand.") }
}

pack!(forum = [mute, unmute, wipe, whois]);
pack!(safe = [forum], except = [wipe], with = [mute(name = "gag", role = karma(10))]);
pack!(humble<G: Karma> = [forum], with = [whois(check = modest)]);

const STAFF: [bool; 3] = [false, false, true];
const REGULARS: [bool; 3] = [false, true, true];

fn kinds<Tag: 'static>() -> Vec<MistakeKind> {
    Commands::<Town<Tag>>::load().unwrap_err().mistakes().iter().map(|it| it.kind()).collect()
}

#[test]
fn a_pack_changes_and_leaves_out_members_of_another() {
    enum Safe {}
    install!(safe for Town<Safe>);
    assert_eq!(Town::<Safe>::paths(), ["gag", "unmute", "whois"]);
    assert_eq!(["gag", "unmute"].map(Town::<Safe>::who_can), [REGULARS, STAFF]);

    enum Humble {}
    install!(humble for Town<Humble>);
    assert_eq!(Town::<Humble>::new().play(MODERATOR, "whois"), "Too grand.");
}

#[test]
fn a_pack_can_make_a_command_take_time() {
    pack!(slow = [whois], with = [whois(lag = "2s", cooldown = "9s")]);
    enum Tag {}
    impl Pacing for Town<Tag> {
        fn now(&self) -> std::time::Duration {
            std::time::Duration::ZERO
        }

        fn timers(&self, _: usize) -> Option<&Timers> {
            None
        }

        fn timers_mut(&mut self, _: usize) -> Option<&mut Timers> {
            None
        }
    }
    install!(slow for Town<Tag>);
    let whois = Commands::<Town<Tag>>::load().unwrap().iter().next().unwrap();
    assert_eq!([whois.lag(), whois.cooldown()].map(|it| it.unwrap().as_secs()), [2, 9]);
}

#[test]
fn the_games_change_comes_after_the_packs() {
    enum Tag {}
    install!(safe for Town<Tag>, with = [mute(role = karma(50))]);
    assert_eq!(Town::<Tag>::who_can("gag"), STAFF);
}

#[test]
fn the_changed_form_of_a_member_wins_in_either_order() {
    pack!(first = [safe, forum]);
    pack!(last = [forum, safe]);
    enum First {}
    enum Last {}
    install!(first for Town<First>);
    install!(last for Town<Last>);
    assert_eq!(
        [Town::<First>::paths(), Town::<Last>::paths()],
        [["gag", "unmute", "whois", "wipe"]; 2]
    );
}

#[test]
fn naming_a_pack_does_not_reach_what_it_left_out() {
    pack!(both = [safe, wipe]);
    enum Tag {}
    install!(both for Town<Tag>, with = [safe(ns = "law")]);
    assert_eq!(Town::<Tag>::paths(), ["law gag", "law unmute", "law whois", "wipe"]);
}

#[test]
fn a_packs_own_mistakes_do_not_load() {
    pack!(renamed = [forum], with = [mute(name = "hush")]);
    pack!(rivals = [safe, renamed]);
    pack!(stray = [mute], except = [wipe]);
    enum Rivals {}
    enum Stray {}
    install!(rivals for Town<Rivals>);
    install!(stray for Town<Stray>);
    assert_eq!(kinds::<Rivals>(), [MistakeKind::BadChange]);
    assert!(Town::<Rivals>::load_error().contains("::mute` is changed by two packs"));
    assert_eq!(kinds::<Stray>(), [MistakeKind::NotInPack]);
}

#[test]
fn one_role_for_members_whose_roles_differ_does_not_load() {
    enum Opens {}
    enum Closes {}
    enum InPack {}
    install!(forum for Town<Opens>, except = [whois], with = [forum(role = karma(10))]);
    install!(forum for Town<Closes>, except = [wipe], with = [forum(role = karma(10))]);
    pack!(flattened = [forum], with = [forum(role = karma(10))]);
    install!(flattened for Town<InPack>);
    let all = [kinds::<Opens>(), kinds::<Closes>(), kinds::<InPack>()];
    assert_eq!(all, [[MistakeKind::MixedRoles]; 3]);
    let error = Town::<Opens>::load_error();
    assert!(error.contains("::wipe` has `karma(99)`") && error.contains("`roles = [old => new]`"));
}

#[test]
fn the_commands_of_one_function_are_members_too() {
    #[command(role = anyone)]
    #[command(role = karma(99), name = "forceread")]
    fn read<G: Karma>(_: &mut Cx<G>) {}
    enum Tag {}
    install!(read for Town<Tag>, with = [read(role = karma(10))]);
    assert_eq!(kinds::<Tag>(), [MistakeKind::MixedRoles]);
}

#[test]
fn one_role_loads_once_the_others_are_left_out_or_given_their_own() {
    enum Tag {}
    install!(forum for Town<Tag>, except = [wipe], with = [whois(role = anyone), forum(role = karma(10))]);
    assert_eq!(
        ["mute", "unmute", "whois"].map(Town::<Tag>::who_can),
        [REGULARS, REGULARS, [true; 3]]
    );
}

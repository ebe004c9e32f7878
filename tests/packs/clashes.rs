//! Two packs that bring one verb, and the ways out that the error offers.

use mudverb::prelude::*;

use crate::social;
use crate::town::{MODERATOR, Town};

mod audio {
    use mudverb::prelude::*;

    #[command(role = anyone)]
    pub fn mute<G: Game>(cx: &mut Cx<G>) {
        cx.reply("The music stops.");
    }

    pack!(pub controls = [mute]);
}

#[test]
fn a_clash_names_both_sides_and_the_cures() {
    struct Tag;
    let line = line!();
    install!(social::moderation for Town<Tag>);
    install!(audio::controls for Town<Tag>);
    let error = Town::<Tag>::load_error();
    let [first, second] = [1, 2].map(|n| format!("installed at {}:{}", file!(), line + n));
    for part in ["`mute` is defined twice", "social.rs", &first, &second, "`ns = ", "`except = ["] {
        assert!(error.contains(part), "no {part:?} in: {error}");
    }
}

#[test]
fn ns_resolves_a_clash() {
    struct Tag;
    install!(social::moderation for Town<Tag>);
    install!(audio::controls for Town<Tag>, ns = "sound");
    let mut town = Town::<Tag>::new();
    assert_eq!(town.play(MODERATOR, "mute bob"), "bob is muted.");
    assert_eq!(town.play(MODERATOR, "sound mute"), "The music stops.");
}

#[test]
fn except_resolves_a_clash() {
    struct Tag;
    install!(social::moderation for Town<Tag>, except = [social::mute]);
    install!(audio::controls for Town<Tag>);
    assert_eq!(Town::<Tag>::new().play(MODERATOR, "mute"), "The music stops.");
}

#[test]
fn except_tells_apart_two_commands_of_one_name() {
    struct Tag;
    pack!(both = [social::moderation, audio::controls]);
    install!(both for Town<Tag>, except = [audio::mute]);
    assert_eq!(Town::<Tag>::new().play(MODERATOR, "mute bob"), "bob is muted.");
}

#[test]
fn a_clash_with_the_games_own_verb_offers_to_leave_out_the_packs() {
    struct Tag;
    install!(social::moderation for Town<Tag>);
    #[command(role = anyone)]
    fn gag(_: &mut Cx<Town<Tag>>) {}

    let error = Town::<Tag>::load_error();
    assert!(error.contains("`gag` is defined twice") && error.ends_with("mute]`"), "{error}");
}

#[test]
fn two_installs_of_one_command_clash() {
    struct Tag;
    install!(social::friendly for Town<Tag>);
    install!(social::moderation for Town<Tag>, role = social::moderator);
    let error = Town::<Tag>::load_error();
    assert!(error.contains("`hug` is installed twice"), "{error}");
}

#[test]
fn a_pack_that_has_nothing_to_inherit_names_its_install() {
    #[command(role = inherit)]
    fn orphan<G: Game>(_: &mut Cx<G>) {}

    struct Tag;
    let line = line!();
    install!(orphan for Town<Tag>);
    let error = Town::<Tag>::load_error();
    assert!(error.contains(&format!("installed at {}:{}", file!(), line + 1)), "{error}");
}

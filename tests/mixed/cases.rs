//! Small cases that the random games found.

use mudverb::prelude::*;
use mudverb_tests::{realm, recorder::*};

realm!();

const DOOR: usize = 10;
const MENU: usize = 11;

struct Door;

#[derive(FromArg)]
enum Magic {
    Mellon,
}

macro_rules! commands {
    ($($name:ident($($arg:ident: $type:ty),*) [$($option:tt)*];)*) => {$(
        #[command($($option)*)]
        fn $name(cx: &mut Cx<Realm>, $($arg: $type),*) {
            $(let _ = $arg;)*
            record(cx, stringify!($name));
        }
    )*};
}

commands! {
    north() [role = anyone];
    look(at: &str) [role = anyone];
    hum(tune: &str) [role = anyone];
    drop_thing(thing: &str) [role = anyone, name = "drop", overload];
    grind(what: &str) [role = anyone, flag = -2];
    shout() [role = anyone, flag = -2];
    pull() [role = anyone, on = Door, flag = -2];
    push() [role = admin, on = Door, flag = -2];

    drop_spell(word: Magic, text: Rest) [role = anyone, hidden, name = "drop", overload, priority = 1];
    shazam() [role = anyone, hidden, flag = -2, priority = 1];
    xyzzy() [role = anyone, hidden, flag = -2];
    grin(word: Magic) [role = anyone, hidden];
    gaze(word: Magic, text: Rest) [role = anyone, hidden, on = Door, name = "look"];
    open(word: Magic) [role = anyone, hidden, on = Door, name = "hum"];
}

install!(mudverb::builtin::help for Realm);

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

fn at_the_door() -> Realm {
    let mut realm = Realm::default();
    realm.object(DOOR).add_set::<Door>();
    realm
}

/// Each handler that a line typed into a shell ran, with the line that it saw.
fn input(realm: &mut Realm, line: &str) -> Vec<String> {
    Shell::new(Commands::load().unwrap(), PLAYER).input(realm, line).ok();
    // The recorder gives up its calls only at the end of a `play`, and this line reaches nobody.
    let calls = realm.play(PLAYER, "\0").calls;
    calls.iter().map(|call| format!("{}: {}", call.name, call.line)).collect()
}

#[test]
fn a_hidden_overload_that_does_not_fit_lets_the_line_split() {
    let ran = input(&mut Realm::default(), "drop rope;north");
    assert_eq!(ran, ["drop_thing: drop rope", "north: north"]);
}

#[test]
fn an_objects_hidden_command_that_does_not_fit_lets_the_line_split() {
    assert_eq!(input(&mut at_the_door(), "look up;north"), ["look: look up", "north: north"]);
}

#[test]
fn a_hidden_command_that_does_not_fit_leaves_a_catch_all_its_whole_line() {
    let mut realm = at_the_door();
    realm.offer(MENU, "editor", "", 1, true);
    assert_eq!(input(&mut realm, "hum a;b"), ["editor: hum a;b"]);
}

#[test]
fn a_hidden_verb_that_does_not_fit_leaves_the_word_to_an_abbreviation() {
    Realm::default().expect(PLAYER, &[("grin mellon", "grin"), ("grin corn", "grind")]);
}

#[test]
fn a_hidden_verb_does_not_uncover_a_social_that_an_abbreviation_covers() {
    let mut realm = Realm::default();
    realm.socials.get_or_insert_default().add(action("social", "grin", 0, true));
    let completions = Commands::load().unwrap().complete(&realm, PLAYER, "gri");
    assert_eq!(completions.iter().map(|it| &it.text).collect::<Vec<_>>(), ["grind"]);
}

#[test]
fn a_hidden_abbreviation_that_an_object_rules_out_leaves_the_line_to_a_known_one() {
    let mut realm = Realm::default();
    realm.offer(MENU, "shake", "shake", -2, false);
    let summary = realm.play(PLAYER, "sh").summary();
    assert!(["shake shout", "shake shazam"].contains(&&*summary), "{summary}");
}

#[test]
fn a_hidden_command_lends_no_abbreviation_that_means_something_else() {
    let mut realm = Realm::default();
    realm.offer(DOOR, "echo", "xyzzy", 0, true);
    realm.offer(MENU, "xylophone", "xylophone", -2, true);
    realm.expect(PLAYER, &[("xy", "xylophone")]);
}

#[test]
fn no_guard_runs_for_a_hidden_command_that_is_passed_over() {
    let mut realm = Realm::default();
    realm.object(DOOR);
    realm.object(MENU).add(action("guard", "look", 0, true).guard());
    realm.object(MENU).add(action("scry", "look", 0, true).role::<admin>());
    let line = format!("force {ADMIN} look up");
    realm.expect(PLAYER, &[(&line, "Denied")]);

    realm.object(DOOR).add_set::<Door>();
    realm.expect(PLAYER, &[(&line, "Denied")]);
}

#[test]
fn a_tie_with_a_denied_command_does_not_show_in_forced_help() {
    let mut realm = at_the_door();
    let own = realm.play(PLAYER, "help pu").told;
    let forced = realm.play(PLAYER, &format!("force {ADMIN} help pu"));
    assert_eq!(forced.summary(), "");
    assert_eq!(forced.told[0].1, own[0].1);
}

#[test]
fn a_tie_with_a_denied_command_does_not_send_a_forced_line_elsewhere() {
    let mut realm = at_the_door();
    realm.offer(MENU, "purge", "purge", -2, true);
    let summary = realm.play(PLAYER, &format!("force {ADMIN} pu")).summary();
    // As in a game without `push`, or else denied at the door.
    assert!(["pull", "Denied"].contains(&&*summary), "{summary}");
}

//! A global command that succeeds allocates nothing.

use mudverb::prelude::*;

use crate::{allocations, realm::Realm};

role! {
    first = |_: &Realm, who| who == 0;
    staff = any(first, |_: &Realm, who| who == 1);
}

namespace!("area" for Realm, role = staff);

fn awake(_realm: &Realm, _who: usize) -> Result<(), String> {
    Ok(())
}

#[derive(FromArg)]
enum Sky {
    Clear,
    Cloudy,
}

#[command(role = anyone, flag = -2, check = awake, alias = ["l", "смотреть", "看"])]
fn look(cx: &mut Cx<Realm>) {
    cx.reply(cx.path());
}

#[command(role = not(staff), flag = -2)]
fn lock(_cx: &mut Cx<Realm>) {}

#[command(role = anyone, flag = -20, alias = "достопримечательности-королевства-и-окрестностей")]
fn a_verb_that_is_far_longer_than_any_that_a_player_would_want_to_type(cx: &mut Cx<Realm>) {
    cx.reply("long");
}

#[command(role = anyone, flag = AA_IMM_ARGS, alias = "'")]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(&*text);
}

#[command(role = inherit, ns = "area room")]
fn dig(cx: &mut Cx<Realm>, name: &str) {
    cx.reply(name);
}

#[command(role = anyone)]
fn roll(cx: &mut Cx<Realm>, #[arg(range = 1..=9)] dice: u8, bonus: i64, odds: f64, loud: bool) {
    assert_eq!((dice, bonus, odds, loud), (3, -5, 0.25, true));
    cx.reply("roll");
}

#[command(role = all(first, staff), ns = "area")]
fn set(
    cx: &mut Cx<Realm>,
    #[arg(default = 1)] id: u32,
    _sky: Option<Sky>,
    #[arg(named)] room_start: Option<u32>,
    #[arg(named)] title: &str,
    #[arg(switch)] quiet: bool,
) {
    assert_eq!((id, room_start.is_some()), (1, quiet));
    cx.reply(title);
}

#[command(role = anyone, pattern = ["{item} in|into {bag}", "{item} down"])]
fn put(cx: &mut Cx<Realm>, item: Noun, bag: Option<&str>) {
    cx.reply(item.name().unwrap_or("all"));
    cx.reply(bag.unwrap_or_default());
}

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, item: Noun) {
    cx.reply(item.name().unwrap_or("all"));
}

#[command(role = anyone)]
fn order(cx: &mut Cx<Realm>, other: Option<usize>, line: Rest) -> Result<(), Failure> {
    match other {
        Some(other) => cx.force(other, &line),
        None => cx.run(&line),
    }
}

#[command(role = anyone, name = "tp", overload, priority = 2)]
fn to_room(_cx: &mut Cx<Realm>, #[arg(range = 1..=99)] _room: u8) {}

#[command(role = anyone, name = "tp", overload, priority = 1)]
fn to_sky(_cx: &mut Cx<Realm>, _sky: Sky, #[arg(named)] _height: u8) {}

#[command(role = anyone, name = "tp", overload)]
fn to_anywhere(cx: &mut Cx<Realm>, _place: Option<Rest>) {
    cx.reply("anywhere");
}

#[test]
fn a_verb_typed_in_any_way() {
    for line in ["look", "LOOK", "lo", "l", "  Look\t\r\n", "смотреть", "СМО", "看", "loo\u{212a}"]
    {
        Realm::default().assert_lines_free(&[(line, "look")]);
    }
}

#[test]
fn long_verbs_and_long_lines() {
    let (ascii, cyrillic) = ("X".repeat(4000), "Я".repeat(2000));
    Realm::default().assert_lines_free(&[
        ("A_verb_that_is_far_longer_than_any_that_a_player_would_want_to_type", "long"),
        ("a_verb_that_is_far_longer", "long"),
        ("ДОСТОПРИМЕЧАТЕЛЬНОСТИ-КОРОЛЕВСТВА-И-ОКРЕСТНОСТЕЙ", "long"),
        (&format!("say {ascii}"), &ascii),
        (&format!("'{ascii}"), &ascii),
        (&format!("'{cyrillic}"), &cyrillic),
    ]);
}

#[test]
fn namespaces_and_borrowed_arguments() {
    Realm::default().assert_lines_free(&[
        ("Area  Room dig cellar", "cellar"),
        ("area room dig \"wine cellar\"", "wine cellar"),
        ("say Hey  there", "Hey  there"),
        ("roll 3 -5 0.25 YES", "roll"),
        ("area set title=Keep", "Keep"),
        ("area set 1 CLOUDY --quiet title=\"New Area\" Room-Start=1000", "New Area"),
        ("get 2.sword", "sword"),
        ("get ALL", "all"),
        ("put all.red key INTO old bag", "red keyold bag"),
        ("put lamp down", "lamp"),
    ]);
}

#[test]
fn nested_lines() {
    Realm::default().assert_lines_free(&[
        ("order look", "look"),
        ("order 1 area room dig pit", "pit"),
        (&format!("{}look", "order 1 order 2 order ".repeat(5)), "look"),
    ]);
}

#[test]
fn an_overload_after_others_whose_arguments_did_not_fit() {
    for line in ["tp", "tp bob", "tp 500 1", "tp 1 2", "tp clear", "tp clear hieght=1", "tp \"open"]
    {
        Realm::default().assert_lines_free(&[(line, "anywhere")]);
    }
}

/// Plays plain lines through a shell that has seen `first` and one longer line.
#[track_caller]
fn assert_shell_free_after(first: &str) {
    let mut realm = Realm::default();
    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    for line in [first, "say a line that sizes the shell's buffers"] {
        shell.input(&mut realm, line).unwrap();
    }
    for (line, reply) in
        [("look", "look"), ("SAY hi there\r\n", "hi there"), ("area room dig a", "a")]
    {
        realm.assert_free(reply, |realm| shell.input(realm, line).unwrap());
    }
}

#[test]
fn a_plain_line_through_a_warm_shell() {
    assert_shell_free_after("look");
}

#[test]
fn a_plain_line_through_a_warm_shell_that_holds_an_alias() {
    assert_shell_free_after("alias k say kill");
}

#[test]
fn aliases_and_stacks_through_a_warm_shell() {
    let (mut realm, mut shell) = (Realm::default(), Shell::new(Commands::load().unwrap(), 0));
    for (name, text) in
        [("l", "look"), ("s", "say"), ("d", "area room dig $1;l"), ("hi", "say hi;l")]
    {
        shell.set_alias(name, text).unwrap();
    }
    let rows = [
        ("l", "look"),
        ("look;look ; look", "looklooklook"),
        ("d a;d b;s hi ;)", "alookblookhi ;)"),
        ("hi", "hilook"),
        ("!", "hilook"),
    ];
    // Its buffers change places, so each takes a few lines to reach its size.
    for (line, _) in rows.iter().cycle().take(4 * rows.len()) {
        shell.input(&mut realm, line).unwrap();
    }
    for (line, reply) in rows {
        realm.assert_free(reply, |realm| shell.input(realm, line).unwrap());
    }
}

#[test]
fn the_counter_sees_into_a_dispatch() {
    let (commands, mut realm) = (Commands::load().unwrap(), Realm::default());
    // This realm has reserved no room for the reply.
    assert_eq!(allocations(|| commands.dispatch(&mut realm, 0, "look").unwrap()), 1);
}

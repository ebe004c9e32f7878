//! Who decides where a command ends, and what ends a stack.

use mudverb::{Action, prelude::*};

use crate::{player::Player, realm::*};

#[command(role = anyone, nomask)]
fn passwd(cx: &mut Cx<Realm>, word: &str) {
    cx.reply(format!("passwd({word})"));
}

#[command(role = admin)]
fn shout(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("shout({text})"));
}

/// Declines as an LPMud command does.
#[command(role = anyone)]
fn whisper(cx: &mut Cx<Realm>, _to: u8, _text: Rest) -> bool {
    cx.notify_fail("Not here.")
}

#[command(role = anyone)]
fn leave(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.run("quit")
}

#[command(role = anyone, name = "jab", flag = -1)]
#[command(role = anyone, name = "jog", flag = -1)]
fn tied(_: &mut Cx<Realm>) {}

#[command(role = anyone, name = "note", overload, priority = 1)]
fn read_note(cx: &mut Cx<Realm>, number: u8) {
    cx.reply(format!("read({number})"));
}

#[command(role = anyone, name = "note", overload, pattern = "add {text}")]
fn add_note(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("add({text})"));
}

/// It handles only the argument `wanted`.
fn waits_for(verb: &str, wanted: &'static str) -> Action<Realm> {
    let handler = move |cx: &mut Cx<Realm>| {
        let is_wanted = cx.arg() == Some(wanted);
        cx.game.screen.extend(is_wanted.then(|| format!("room({wanted})")));
        is_wanted
    };
    Action::new(verb, AA_VERB, handler).unwrap()
}

fn beside(action: Action<Realm>, aliases: &[&str]) -> Player {
    let mut player = Player::with_aliases(aliases);
    player.realm.room.add(action);
    player
}

#[test]
fn a_stack_ends_where_nobody_knows_whether_the_rest_was_text() {
    Player::new(MORTAL).check(&[
        ("sya never type this; north", "<Unknown> <StackDropped>"),
        ("shout never type this; north", "<Unknown> <StackDropped>"),
        ("look;j this; north", "look() <Ambiguous> <StackDropped>"),
        ("account; north", "<Incomplete> <StackDropped>"),
        ("whisper 1 this; north", "<Declined>"),
        ("whisper bob this; north", "<BadArgument>"),
        ("alias s sya", "s = sya"),
        ("s this; north", "<Unknown> <StackDropped>"),
        ("sya this; ;", "<Unknown>"),
    ]);
}

#[test]
fn a_catch_all_that_only_words_the_failure_does_not_let_the_stack_go_on() {
    let huh = Action::new("", AA_SHORT, |cx: &mut Cx<Realm>| cx.notify_fail("Huh?")).unwrap();
    beside(huh, &[]).check(&[("sya this; north", "<Declined> <StackDropped>")]);
}

#[test]
fn an_object_that_declines_does_not_make_an_unknown_verb_known() {
    beside(waits_for("sya", "mellon"), &[])
        .check(&[("sya this; north", "<Declined> <StackDropped>")]);
}

#[test]
fn an_objects_free_text_is_like_any_other() {
    let sing = Action::new("sing", AA_VERB, |cx: &mut Cx<Realm>| {
        cx.reply(format!("room({})", cx.arg().unwrap_or_default()));
        true
    });
    beside(sing.unwrap().takes_rest(), &["s sing", "t sing $* !", "u sing a;quit"]).check(&[
        ("sing a; quit", "room(a; quit)"),
        ("t a; qu", "room(a; qu !)"),
        ("u", "room(a) quit"),
        ("sing a; passwd quietly", "<SendAlone>"),
        ("s a; passwd quietly", "<SendAlone>"),
    ]);
    beside(waits_for("look", "a").takes_rest(), &[]).check(&[("look b;quit", "look(b) quit")]);
}

#[test]
fn a_stack_ends_at_a_panic_and_after_a_nomask_command() {
    Player::with_aliases(["q quit;look", "bb look;bye"]).check(&[
        ("crash;north", "<Panicked> <StackDropped>"),
        ("quit;north", "quit <StackDropped>"),
        ("quit now;north", "<BadArgument> <StackDropped>"),
        ("q", "quit <StackDropped>"),
        ("bb;north", "look() quit <StackDropped>"),
        ("leave;north", "quit <StackDropped>"),
        ("north;quit;", "north quit"),
    ]);
}

#[test]
fn a_nomask_commands_parameters_are_never_split() {
    let aliases = [
        "p passwd",
        "p1 passwd $1",
        "pp look;p1 $1",
        "all passwd $*",
        "own passwd ab;cd",
        "then passwd $1;north",
    ];
    let mut player = Player::with_aliases(aliases);
    for verb in ["passwd", "p", "p1", "all"] {
        player.check(&[(&format!("{verb} ab;look"), "passwd(ab;look)")]);
    }
    player.check(&[
        ("pp ab;north", "look() passwd(ab;north)"),
        ("own", "passwd(ab;cd)"),
        ("then ab", "passwd(ab) <StackDropped>"),
        ("p ;ab", "passwd(;ab)"),
    ]);
}

#[test]
fn an_object_that_declines_has_no_say() {
    let aliases = ["l look", "l1 look $1", "all look $*"];
    beside(waits_for("look", "gem").takes_rest(), &aliases).check(&[
        ("look sword;north", "look(sword) north"),
        ("look ; north", "look() north"),
        ("l sword;north", "look(sword) north"),
        ("l1 sword;north", "look(sword) north"),
        ("all sword;north", "look(sword) north"),
    ]);
    beside(waits_for("north", "x").takes_rest(), &[])
        .check(&[("north ; look", "north look()"), ("north pole; look", "<BadArgument> look()")]);
    beside(waits_for("say", "mellon"), &["s say"])
        .check(&[("say hi;north", "say(hi;north)"), ("s hi;north", "say(hi;north)")]);
}

#[test]
fn the_global_verb_decides_for_every_candidate() {
    beside(waits_for("say", "mellon"), &["s say"]).check(&[
        ("say mellon;n", "say(mellon;n)"),
        ("s mellon;n", "say(mellon;n)"),
        ("say mellon", "room(mellon)"),
    ]);
    beside(waits_for("look", "a;n").takes_rest(), &["l look"])
        .check(&[("look a;n", "look(a) north"), ("l a;n", "look(a) north")]);
    // One overload that takes free text is enough.
    Player::admin().check(&[
        ("note 1;north", "<BadArgument>"),
        ("note add 1;north", "add(1;north)"),
        ("note ad this; north", "<BadArgument>"),
    ]);
}

#[test]
fn free_text_that_takes_a_cut_line_drops_the_rest() {
    beside(waits_for("look", "gem").takes_rest(), &["l look", "both look gem;n"]).check(&[
        ("look gem;n", "room(gem) <StackDropped>"),
        ("l gem;n", "room(gem) <StackDropped>"),
        ("both", "room(gem) north"),
    ]);
    beside(waits_for("enter", "inn").takes_rest(), &[])
        .check(&[("enter inn;n", "<Declined> <StackDropped>")]);
}

#[test]
fn an_object_that_declines_is_asked_once() {
    let decline = Action::new("look", AA_VERB, |cx: &mut Cx<Realm>| {
        cx.reply(format!("asked({})", cx.arg().unwrap_or_default()));
        false
    });
    beside(decline.unwrap().takes_rest(), &[])
        .check(&[("look sword;north", "asked(sword) look(sword) north")]);
}

#[test]
fn a_candidate_that_is_stopped_does_not_turn_anothers_text_into_commands() {
    let stops: [fn(&mut Realm); 3] = [
        |realm| _ = realm.add_shadow(ADMIN, Veto::Before("say")),
        |realm| _ = realm.add_shadow(ADMIN, Hook(|cx| Ok(cx.path() == "say"))),
        |realm| _ = realm.room.add(Action::new("say", AA_VERB, |_| true).unwrap().guard()),
    ];
    for (index, stop) in stops.iter().enumerate() {
        let (mut alone, mut at_a_door) = (Player::admin(), beside(waits_for("say", "mellon"), &[]));
        stop(&mut alone.realm);
        stop(&mut at_a_door.realm);
        let read = alone.send("say hi; north");
        assert!(!read.contains("north") && !read.contains("Dropped"), "{index}: {read}");
        assert_eq!(at_a_door.send("say hi; north"), read);
    }
}

#[test]
fn a_stacked_command_asks_its_role_once_to_be_cut_and_once_to_run() {
    // Other tests ask this role too, when they list or suggest verbs.
    thread_local!(static ASKED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });
    role! { counted = |_: &Realm, _who| ASKED.replace(ASKED.get() + 1) < 9; }

    #[command(role = counted)]
    fn tick(_: &mut Cx<Realm>, _word: Option<&str>) {}

    let mut player = Player::admin();
    player.shell.set_alias("t", "tick a;tick").unwrap();
    player.input("tick;t;tick b").unwrap();
    // The last has no separator behind it.
    assert_eq!(ASKED.get(), 7);
}

#[test]
fn a_full_width_separator_separates_as_the_plain_one_does() {
    for line in
        ["north;look", "look a ; north;", "look \"a;b\";north", "north;say a;north", "nrth;look"]
    {
        let wide = Player::admin().send(&line.replace(';', "；"));
        assert_eq!(wide.replace('；', ";"), Player::admin().send(line), "{line}");
    }
    Player::admin().check(&[("say 好；再见", "say(好；再见)")]);
}

#[test]
fn in_an_alias_it_separates_only_where_the_player_has_just_put_a_command_after_it() {
    let mut player = Player::admin();
    player.check(&[("alias x north；say 好；再见", "x = north;say 好；再见")]);
    assert_eq!(player.send("x"), player.send("north;say 好；再见"));
    // One that was saved keeps its meaning.
    player.shell.set_alias("y", "say hi；north").unwrap();
    player.check(&[("y", "say(hi；north)")]);
}

//! "Which sword?", with a shell and without.

use mudverb::prelude::*;
use mudverb::{FailureKind, Reason};

use crate::realm::{ANN, DOG, NOWHERE, Player, ROOM};

pub const SWORDS: [&str; 3] = ["a rusty sword", "a sharp sword", "a lamp"];
pub const WHICH: &str = "Which sword? 1) a rusty sword or 2) a sharp sword.";

#[test]
fn the_answer_is_distinguishing_words_or_a_number() {
    for answer in [
        "sharp",
        " SHARP ",
        "the sharp sword",
        "\"sharp\"",
        "the sharp one",
        "2",
        "second",
        "blade",
    ] {
        let mut ann = Player::among(&SWORDS);
        ann.realm.thing("a sharp sword").keywords = "blade";
        assert_eq!((&*ann.input("zap the sword"), ann.shell.state()), (WHICH, ShellState::Asking));
        assert_eq!(ann.shell.last_failure().unwrap().kind(), FailureKind::Ambiguous);
        assert_eq!(ann.input(answer), "zap a sharp sword", "{answer}");
        assert_eq!((ann.shell.state(), ann.shell.last_failure()), (ShellState::Ready, None));
    }
}

#[test]
fn an_answer_that_fits_several_narrows_the_question() {
    Player::among(&["tin key", "big red key", "small red key"]).plays(&[
        ("zap key", "Which key? 1) tin key, 2) big red key or 3) small red key."),
        ("red", "Which key? 1) big red key or 2) small red key."),
        ("2", "zap small red key"),
    ]);
}

#[test]
fn any_other_line_drops_the_question_and_runs() {
    for (line, reply) in [
        ("jump", "jump"),
        ("zap lamp", "zap a lamp"),
        ("3.lamp", "Unknown command \"3.lamp\"."),
        ("", ""),
        ("/cancel", "Cancelled."),
    ] {
        Player::among(&SWORDS).plays(&[
            ("zap sword", WHICH),
            (line, reply),
            ("rusty", "Unknown command \"rusty\"."),
        ]);
    }
}

#[test]
fn things_of_one_name_are_never_asked_about() {
    Player::among(&["a coin", "The Coin", "a red key", "a red key", "a tin key"]).plays(&[
        ("zap coin", "zap a coin"),
        ("zap key", "Which key? 1) a red key or 2) a tin key."),
    ]);
}

#[test]
fn a_line_may_need_several_questions() {
    Player::among(&["red key", "tin key", "red box", "oak box"]).plays(&[
        ("put key in box", "Which key? 1) red key or 2) tin key."),
        ("tin", "Which box? 1) red box or 2) oak box."),
        ("red", "put tin key / red box"),
        ("mark key and box", "Which key? 1) red key or 2) tin key."),
        ("1", "Which box? 1) red box or 2) oak box."),
        ("2", "mark red key, oak box"),
    ]);
}

#[test]
fn nothing_is_asked_about_a_line_that_would_fail_anyway() {
    Player::among(&SWORDS).plays(&[
        ("put sword in moon", "You cannot find \"moon\"."),
        ("mark sword and moon", "You cannot find \"moon\"."),
        ("give sword", "Give sword what?"),
    ]);
}

#[test]
fn a_question_shows_the_viewers_names_and_only_the_scope() {
    let mut ann = Player::among(&["cursed sword", "sharp sword"]);
    ann.realm.add("secret sword", DOG);
    ann.realm.thing("cursed sword").disguise = Some("shiny sword");
    ann.plays(&[
        ("zap sword", "Which sword? 1) shiny sword or 2) sharp sword."),
        ("cursed", "Unknown command \"cursed\"."),
        ("zap secret", "You cannot find \"secret\"."),
    ]);
}

#[test]
fn a_long_list_is_cut_and_words_reach_the_rest() {
    let mut ann = Player::among(&Vec::from_iter((1..=500).map(|n| format!("k{n} key"))));
    assert!(ann.input("zap key").ends_with("8) k8 key, 9) k9 key or one of 491 more."));
    assert_eq!(ann.input("k400"), "zap k400 key");
    ann.input("put key,k1 in k2");
    assert_eq!(ann.input("k400"), "put k400 key, k1 key / k2 key");
    assert!(
        ann.dispatch("zap key").unwrap_err().to_string().ends_with("\"k9 key\"? It fits 491 more.")
    );
}

#[test]
fn nothing_takes_the_place_of_a_choice_that_has_gone() {
    for has_namesake in [false, true] {
        let mut ann = Player::among(&SWORDS);
        ann.input("zap sword");
        ann.realm.thing("a rusty sword").place = NOWHERE;
        if has_namesake {
            ann.realm.add("a rusty sword", ROOM);
        }
        assert_eq!(ann.input("rusty"), "What you meant by \"sword\" is not there.");
        assert_eq!((ann.shell.state(), &*ann.realm.got), (ShellState::Ready, &[][..]));
    }
}

#[test]
fn a_choice_is_a_thing_and_not_its_name_or_its_place() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    ann.realm.thing("a rusty sword").place = NOWHERE;
    ann.realm.thing("a sharp sword").name = "a frog".into();
    assert_eq!(ann.input("2"), "zap a frog");
}

#[test]
fn the_role_is_judged_again_at_the_answer() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    ann.realm.is_demoted = true;
    ann.plays(&[("rusty", "Unknown command \"zap\"."), ("zap sword", "Unknown command \"zap\".")]);
}

#[test]
fn without_a_shell_the_failure_lists_forms_that_select_each_thing() {
    let names =
        ["red blue key", "blue red key", "key in a jar", "key; old", "key ring", "ring", "box"];
    let mut ann = Player::among(&names);
    for template in ["zap _", "put _ in box", "give _ ring", "mark box, the _"] {
        let failure = ann.dispatch(&template.replace('_', "\"key\"")).unwrap_err();
        assert_eq!(failure.kind(), FailureKind::Ambiguous);
        let Reason::Unclear { forms, more: 0, .. } = failure.reason() else { panic!("{failure}") };
        assert_eq!(forms.len(), 5);
        for (form, name) in forms.iter().zip(names) {
            ann.realm.got.clear();
            let reply = ann.input(&template.replace('_', form));
            assert!(ann.realm.got.contains(&ann.realm.id(name)), "{template} with {form}: {reply}");
        }
    }
}

#[test]
fn an_order_asks_nobody_and_tells_its_giver_how_to_be_exact() {
    let mut ann = Player::among(&SWORDS);
    SWORDS.iter().for_each(|name| ann.realm.thing(name).place = DOG);
    let how = "\"sword\" is ambiguous. Did you mean \"1.sword\" or \"2.sword\"?";
    assert_eq!((&*ann.input("order dog wield sword"), ann.shell.state()), (how, ShellState::Ready));
    assert_eq!(ann.input("order dog wield 1.sword"), "wield a rusty sword");
    assert_eq!(ann.input("order dog wield rusti"), "You are not carrying that.");
}

#[test]
fn a_new_actor_or_a_login_forgets_the_question_and_the_pronouns() {
    let changes: [fn(&mut Player); 2] = [
        |ann| ann.shell.set_actor(&mut ann.realm, DOG),
        |ann| ann.shell.login(&mut ann.realm, |_| async { Ok(ANN) }).unwrap(),
    ];
    for change in changes {
        let mut ann = Player::among(&SWORDS);
        ann.plays(&[("zap lamp", "zap a lamp"), ("zap sword", WHICH)]);
        change(&mut ann);
        assert_eq!(ann.shell.state(), ShellState::Ready);
        ann.plays(&[
            ("rusty", "Unknown command \"rusty\"."),
            ("zap it", "It is not clear what \"it\" means."),
        ]);
    }
}

#[test]
fn the_host_can_cancel_a_question() {
    let mut ann = Player::among(&SWORDS);
    ann.input("zap sword");
    assert!(ann.shell.cancel(&mut ann.realm));
    assert_eq!(ann.shell.state(), ShellState::Ready);
}

//! Shadows around the commands that an object gives.

use mudverb::{FailureKind, prelude::*};

use crate::realm::*;

#[command(role = anyone, flag = -3, alias = "fix")]
fn repair(cx: &mut Cx<Realm>) {
    cx.reply("repair");
}

#[command(role = anyone, nomask, flag = -2, alias = "bye")]
fn quit(cx: &mut Cx<Realm>) {
    cx.reply("quit");
}

#[command(role = anyone, ns = "area", flag = -3)]
fn delete(cx: &mut Cx<Realm>, id: u32) {
    cx.reply(format!("delete{id}"));
}

#[command(role = anyone, name = "get", overload, priority = 1)]
fn get_coins(cx: &mut Cx<Realm>, count: u32) {
    cx.reply(format!("coins{count}"));
}

#[command(role = anyone, name = "get", overload)]
fn get_thing(cx: &mut Cx<Realm>, thing: &str) {
    cx.reply(format!("thing-{thing}"));
}

fn never(_: &Realm, _: usize) -> Result<(), &'static str> {
    Err("Not now.")
}

#[command(role = anyone, check = never)]
fn fly(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
fn order(cx: &mut Cx<Realm>, who: usize, line: Rest) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = anyone)]
fn again(cx: &mut Cx<Realm>, line: Rest) -> Result<(), Failure> {
    cx.run(&line)
}

#[command(role = anyone)]
fn whoami(cx: &mut Cx<Realm>) -> bool {
    cx.game.note(format!("actor{}-this{}", cx.actor, cx.this));
    true
}

struct Lever;

#[command(role = anyone, on = Lever)]
fn pull(cx: &mut Cx<Realm>) -> bool {
    whoami(cx)
}

type Body = fn(Next<AnyCommand<Realm>>, &mut Cx<Realm>) -> Verdict;

/// Hooks commands with whatever a test needs.
#[derive(Clone)]
struct Script(Body);

#[shadow(Realm)]
impl Script {
    fn on_command(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Verdict {
        self.0(next, cx)
    }
}

/// Ann under one shadow, in a room with a lever and a `wave` that declines.
fn shadowed_by(shadow: impl Shadow<Realm>) -> Realm {
    let mut realm = Realm::default();
    realm.room.add_set::<Lever>();
    realm.room.add_action("wave", AA_VERB, |cx| !whoami(cx)).unwrap();
    realm.socials.add_action("grin", (-2).try_into().unwrap(), whoami).unwrap();
    realm.attach(ANN, shadow);
    realm
}

#[track_caller]
fn check(realm: &mut Realm, who: usize, table: &[(&str, &str)]) {
    for (line, expected) in table {
        assert_eq!(realm.play(who, line), *expected, "{line}");
    }
}

#[test]
fn a_veto_stops_every_spelling_of_a_command() {
    let mut realm = shadowed_by(Script(|next, cx| match cx.path() {
        "repair" => Err(Failure::refused("Your hands shake.")),
        _ => next(cx),
    }));
    for line in ["repair", "rep", "REPAIR", "fix", " Fix ", "again rep"] {
        assert_eq!(realm.dispatch(ANN, line), Err(Failure::refused("Your hands shake.")), "{line}");
        assert_eq!(realm.play(BOB, line), "1:repair");
    }
    assert_eq!(realm.play(ANN, "get 1"), "0:coins1");
}

#[test]
fn no_shadow_sees_a_nomask_command() {
    let mut realm = shadowed_by(Script(|_, _| Err("No.".into())));
    realm.attach(ANN, Mark("m"));
    for line in ["quit", "qu", "QUIT", "bye"] {
        assert_eq!(realm.play(ANN, line), "0:quit");
    }
    assert_eq!(realm.play(ANN, "repair"), "m(repair) <Refused>");
}

#[test]
fn a_hook_runs_once_per_candidate_after_checks_and_before_arguments() {
    let table = [
        ("AREA del 4", "m(area delete) 0:delete4"),
        ("area delete four", "m(area delete) <BadArgument>"),
        ("get 3", "m(get) 0:coins3"),
        ("get key", "m(get) m(get) 0:thing-key"),
        ("pull", "m(pull) actor0-this2"),
        ("wave", "m(wave) actor0-this2 m(wave) 0:wave"),
        ("gr", "m(grin) actor0-this0"),
        ("again fix", "m(again) m(repair) 0:repair"),
        ("fly", "<Refused>"),
        ("area", "<Incomplete>"),
        ("xyzzy", "<Unknown>"),
    ];
    check(&mut shadowed_by(Mark("m")), ANN, &table);
}

#[test]
fn no_hook_runs_when_before_refuses() {
    let mut realm = Realm { frozen: true, ..shadowed_by(Mark("m")) };
    assert_eq!(realm.play(ANN, "repair"), "<Refused>");
}

#[test]
fn a_command_meets_the_shadows_of_its_actor_alone() {
    let mut realm = shadowed_by(Mark("ann"));
    realm.attach(ROOM, Mark("room"));
    check(&mut realm, BOB, &[("pull", "actor1-this2"), ("order 0 fix", "ann(repair) 0:repair")]);
    check(&mut realm, ANN, &[("order 1 fix", "ann(order) 1:repair")]);
    check(&mut realm, NOWHERE, &[("fix", "3:repair")]);
}

#[test]
fn a_hook_that_declines_passes_the_line_to_the_next_candidate() {
    let mut realm = shadowed_by(Script(|next, cx| match cx.this {
        ROOM => Ok(cx.notify_fail("Your hand passes through.")),
        _ => next(cx),
    }));
    assert_eq!(realm.play(ANN, "wave"), "0:wave");
    let failure = realm.dispatch(ANN, "pull").unwrap_err();
    assert_eq!(failure.kind(), FailureKind::Declined);
    assert_eq!(failure.to_string(), "Your hand passes through.");
}

#[test]
fn the_hooks_verdict_is_the_one_that_counts_and_that_after_sees() {
    let table: [(Body, _, _); 5] = [
        (|_, _| Ok(true), "", Ok(true)),
        (|_, _| Ok(false), "<Declined>", Ok(false)),
        (|_, _| Err(Failure::fault("disk")), "<Error>", Err(FailureKind::Error)),
        (|_, _| explode(), "<Panicked>", Err(FailureKind::Panicked)),
        (
            |next, cx| next(cx).and(Err("No.".into())),
            "0:repair <Refused>",
            Err(FailureKind::Refused),
        ),
    ];
    for (body, events, result) in table {
        let mut realm = shadowed_by(Script(body));
        let ids = realm.ids(ANN);
        check(&mut realm, ANN, &[("repair", events); 2]);
        assert_eq!(realm.results, [result; 2]);
        assert_eq!(realm.ids(ANN), ids);
    }
}

#[test]
fn next_gives_the_hook_each_candidates_result() {
    let mut realm = shadowed_by(Script(|next, cx| {
        let verdict = next(cx);
        cx.game.note(format!("{:?}", verdict.as_ref().map_err(Failure::kind)));
        verdict
    }));
    let table =
        [("get key", "Ok(false) 0:thing-key Ok(true)"), ("order 1 fly", "Err(Refused) <Refused>")];
    check(&mut realm, ANN, &table);
}

#[test]
fn next_restores_actor_and_this_for_older_shadows_and_for_the_handler() {
    let impostor = Script(|next, cx| {
        whoami(cx);
        (cx.actor, cx.this) = (BOB, BOB);
        next(cx)
    });
    let mut realm = shadowed_by(impostor.clone());
    realm.attach(ANN, impostor);
    realm.attach(BOB, Mark("bob"));
    for (line, seen) in [("whoami", "actor0-this0"), ("pull", "actor0-this2")] {
        assert_eq!(realm.play(ANN, line), [seen; 3].join(" "));
    }
}

#[test]
fn a_hook_that_runs_lines_without_end_is_stopped() {
    let mut realm = shadowed_by(Script(|_, cx| cx.run("repair").map(|()| true)));
    check(&mut realm, ANN, &[("repair", "<TooDeep>"), ("quit", "0:quit")]);
}

#[test]
fn a_shadow_removed_by_one_candidate_misses_the_next() {
    let mut realm = shadowed_by(Script(|next, cx| {
        cx.game.shadows[ANN].clear();
        next(cx)
    }));
    realm.attach(ANN, Mark("m"));
    assert_eq!(realm.play(ANN, "get key"), "m(get) 0:thing-key");
}

//! All that is within the limits fits a small stack. Past them a line fails, and the next works.

use std::thread;

use mudverb::prelude::*;

use crate::realm::*;

#[command(role = anyone)]
fn hit(cx: &mut Cx<Realm>, who: usize) {
    let amount = hurt(cx.game, who, 0);
    cx.reply(amount.to_string());
}

#[command(role = anyone)]
async fn stab(task: Task<Realm>, who: usize) {
    task.ask("Now?").await;
    task.with(move |cx| hurt(cx.game, who, 0)).await;
}

/// Plays a line in another game.
#[command(role = anyone)]
fn arcade(cx: &mut Cx<Realm>, depth: u32) -> Result<(), Failure> {
    Commands::load().unwrap().dispatch(&mut Arcade, (), &format!("dive {depth}"))?;
    cx.reply("won");
    Ok(())
}

struct Arcade;

impl Game for Arcade {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

#[command(role = anyone)]
fn dive(cx: &mut Cx<Arcade>, depth: u32) -> Result<(), Failure> {
    if depth > 1 { cx.run(&format!("dive {}", depth - 1)) } else { Ok(()) }
}

/// Plays a line in another world of the same type.
#[command(role = anyone)]
fn dream(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    let mut world = Realm::default();
    Commands::load().unwrap().dispatch(&mut world, MORTAL, &line)?;
    cx.reply(world.screen.join(" "));
    Ok(())
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    on_a_stack_of(if cfg!(windows) { 4 << 20 } else { 2 << 20 }, test);
}

fn on_a_stack_of(bytes: usize, test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(bytes).spawn(test).unwrap().join().unwrap();
}

/// `line` as the last of `depth` nested commands.
fn nested(caller: &str, depth: usize, line: &str) -> String {
    format!("{caller} ").repeat(depth - 1) + line
}

fn behind_glass(panes: usize) -> Realm {
    let mut realm = Realm::default();
    for _ in 0..panes {
        realm.add_shadow(MORTAL, Glass).unwrap();
    }
    realm
}

fn thorny(panes: usize) -> Realm {
    let mut realm = Realm::default();
    for (who, other) in [(MORTAL, ANN), (ANN, MORTAL)] {
        realm.add_shadow(who, Thorns(other)).unwrap();
        for _ in 0..panes {
            realm.add_shadow(who, Glass).unwrap();
        }
    }
    realm
}

#[test]
fn thorns_that_answer_each_other_fail_the_line() {
    on_a_small_stack(|| {
        for panes in [0, 255] {
            thorny(panes).check(
                MORTAL,
                &[
                    ("hit 1;hit 2", "<TooDeep> <Dropped>"),
                    ("hit 2", "0"),
                    (&nested("run", 16, "hit 1"), "<TooDeep>"),
                    ("stab 1", "Now?"),
                    ("yes", "<TooDeep>"),
                    (&nested("run", 16, "look"), "look"),
                ],
            );
        }
    });
}

#[test]
fn the_most_shadows_under_the_deepest_nesting_fit() {
    on_a_small_stack(|| {
        let mut realm = behind_glass(256);
        realm.object(BOOTS).add(runs("dash"));
        for caller in ["run", "force 0", "as 0", "dash", "afresh"] {
            realm.check(MORTAL, &[(&nested(caller, 16, "look"), "look")]);
        }
    });
}

#[test]
fn a_fully_shadowed_function_fits_at_the_bottom() {
    on_a_small_stack(|| behind_glass(256).check(MORTAL, &[(&nested("run", 16, "hit 0"), "256")]));
}

#[test]
fn a_task_fits_at_the_top_and_at_the_bottom() {
    on_a_small_stack(|| {
        behind_glass(256).check(
            MORTAL,
            &[
                (&nested("run", 16, "stab 0"), "Now?"),
                ("yes", ""),
                (&format!("later {}", nested("run", 15, "hit 0")), "Now?"),
                ("yes", "256"),
            ],
        );
    });
}

#[test]
fn one_command_too_many_fails_the_line_and_the_next_works() {
    on_a_small_stack(|| {
        for panes in [0, 256] {
            let (deep, too_deep) = (nested("run", 16, "look"), nested("run", 17, "look"));
            behind_glass(panes).check(MORTAL, &[(&too_deep, "<TooDeep>"), (&deep, "look")]);
        }
    });
}

#[test]
fn a_shadow_that_runs_its_own_command_fails_the_line() {
    on_a_small_stack(|| {
        let mut realm = behind_glass(255);
        realm.add_shadow(MORTAL, Hook(|cx| cx.run(cx.line()).map(|()| true))).unwrap();
        realm.check(MORTAL, &[("look", "<TooDeep>"), ("quit", "quit")]);
    });
}

#[test]
fn another_game_on_the_thread_has_a_depth_of_its_own() {
    Realm::default().check(
        MORTAL,
        &[
            (&nested("run", 16, "arcade 16"), "won"),
            ("arcade 17", "<TooDeep>"),
            (&nested("run", 16, "look"), "look"),
        ],
    );
}

#[test]
fn another_world_of_the_same_type_has_a_depth_of_its_own() {
    let dream = format!("dream {}", nested("run", 16, "look"));
    Realm::default().check(MORTAL, &[(&nested("run", 16, &dream), "look")]);
}

#[test]
fn worlds_within_worlds_fail_before_the_stack_does() {
    on_a_small_stack(|| {
        let dreams = nested("dream", 680, "look");
        Realm::default().check(MORTAL, &[(&dreams, "<TooDeep>"), ("dream look", "look")]);
    });
}

#[test]
fn a_line_of_nested_lines_can_be_completed_on_a_small_stack() {
    on_a_small_stack(|| {
        let (commands, realm) = (Commands::load().unwrap(), Realm::default());
        assert_eq!(commands.complete(&realm, MORTAL, &nested("run", 3, "loo")).len(), 1);
        assert!(commands.complete(&realm, MORTAL, &nested("run", 1000, "loo")).is_empty());
    });
}

#[test]
fn thorns_fail_the_line_from_a_guard() {
    on_a_small_stack(|| {
        let mut realm = thorny(0);
        let trap = |cx: &mut Cx<Realm>| hurt(cx.game, MORTAL, 1) > 0;
        realm.object(SENTRY).add(mudverb::Action::new("north", AA_VERB, trap).unwrap().guard());
        realm.check(MORTAL, &[("north", "<TooDeep>"), ("look", "look")]);
    });
}

#[test]
fn thorns_outside_any_line_panic_and_leave_the_game_usable() {
    on_a_small_stack(|| {
        let mut realm = thorny(255);
        let blow = std::panic::AssertUnwindSafe(|| hurt(&mut realm, MORTAL, 1));
        assert!(std::panic::catch_unwind(blow).is_err());
        realm.shadows[ANN].clear();
        realm.check(MORTAL, &[(&nested("run", 16, "hit 0"), "255")]);
    });
}

#[command(role = anyone)]
fn gorge(cx: &mut Cx<Arcade>) -> Result<(), Failure> {
    let ballast = [0_u8; 128 * 1024];
    std::hint::black_box(&ballast);
    cx.run("gorge")
}

#[test]
fn the_default_limit_fits_the_platforms_smallest_usual_stack() {
    on_a_stack_of(if cfg!(windows) { 1 << 20 } else { 2 << 20 }, || {
        let failure = Commands::load().unwrap().dispatch(&mut Arcade, (), "gorge").unwrap_err();
        assert_eq!(failure.reason(), &mudverb::Reason::Runaway);
    });
}

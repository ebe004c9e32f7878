//! What costs time, and what a cooldown refuses.

use std::time::Duration;

use mudverb::{Action, Reason, prelude::*};

use crate::arena::*;

#[test]
fn dispatch_refuses_an_actor_until_their_lag_ends() {
    let mut arena = Arena::default();
    assert_eq!(arena.run(0, "bash bob"), "bash(bob)");
    arena.now += Duration::from_millis(1999);
    assert_eq!([arena.run(0, "look"), arena.run(1, "look")], ["<lag 1ms>", "look"]);
    arena.now += Duration::from_millis(1);
    assert_eq!(arena.run(0, "look"), "look");
}

#[test]
fn only_a_command_that_was_handled_spends() {
    let mut arena = Arena::default();
    for line in ["bash", "bash nobody", "bash air", "fireball now", "pray"] {
        assert!(arena.run(0, line).starts_with('<'), "{line}");
    }
    assert_eq!(arena.timers[0], Timers::default());
}

#[test]
fn a_cooldown_holds_under_any_spelling_and_for_that_command_alone() {
    let mut fighter = Fighter::new();
    fighter.check(&[("alias f fb", "f = fb"), ("fb", "fireball"), ("+10", "")]);
    for line in ["fireball", "FB", "fi", "f", "!", "force 0 fire"] {
        fighter.check(&[(line, "<fireball in 20s>")]);
    }
    fighter.check(&[("fb;look", "<fireball in 20s> look"), ("+20", ""), ("fi", "fireball")]);
}

#[test]
fn the_time_left_is_rounded_up() {
    let left = Duration::from_millis(61_001);
    let cooling = Reason::CoolingDown { command: "bash".into(), left };
    assert_eq!(cooling.to_string(), "You can use \"bash\" again in 1m 2s.");
    assert_eq!(Reason::Lagging { left: Duration::from_nanos(1) }.to_string(), "You must wait 1s.");
}

#[test]
fn the_timers_are_the_actors_so_a_new_shell_resets_nothing() {
    let mut fighter = Fighter::new();
    fighter.check(&[("fb;bash bob", "fireball bash(bob)")]);
    fighter.shell = Shell::new(Commands::load().unwrap(), 0);
    fighter.check(&[("fb", ""), ("+2", "<fireball in 28s>")]);
}

#[test]
fn an_actor_without_timers_never_waits() {
    let mut arena = Arena::default();
    let lines = ["bash a", "fb", "bash b", "fb"].map(|line| arena.run(GHOST, line));
    assert_eq!(lines, ["bash(a)", "fireball", "bash(b)", "fireball"]);
}

#[test]
fn the_game_can_change_the_timers() {
    let mut arena = Arena::default();
    arena.run(0, "fb");
    arena.clear_cooldown(0, "fireball");
    assert_eq!(arena.run(0, "fb"), "fireball");
    arena.start_cooldown(1, "fireball", SECOND);
    assert_eq!(arena.run(1, "fb"), "<fireball in 1s>");

    arena.add_lag(1, SECOND);
    arena.add_lag(1, Duration::MAX);
    assert_eq!(arena.lag_left(1), Duration::MAX);
    arena.clear_lag(1);
    assert_eq!(arena.run(1, "look"), "look");
}

#[test]
fn ended_cooldowns_are_forgotten_and_running_ones_are_not() {
    let mut arena = Arena::default();
    arena.start_cooldown(0, "long", Duration::MAX);
    for number in 0..1000 {
        arena.start_cooldown(0, &number.to_string(), SECOND);
        arena.now += SECOND;
    }
    assert!(format!("{:?}", arena.timers[0]).matches("name").count() <= 32);
    assert!(!arena.cooldown_left(0, "long").is_zero());
}

#[command(role = anyone, lag = "1s")]
fn combo(cx: &mut Cx<Arena>) -> Result<(), Failure> {
    ["bash a", "bash b", "fb", "look"].into_iter().try_for_each(|line| cx.run(line))
}

#[test]
fn nested_lines_run_during_lag_and_add_to_it() {
    let mut arena = Arena::default();
    assert_eq!(arena.run(0, "combo"), "bash(a) bash(b) fireball look");
    assert_eq!(arena.lag_left(0), 5 * SECOND);
    assert_eq!(arena.run(1, "force 0 bash c"), "bash(c)");
    assert_eq!([arena.lag_left(0), arena.lag_left(1)], [7 * SECOND, 2 * SECOND]);
    arena.clear_lag(1);
    assert_eq!(arena.run(1, "force 0 fb"), "<fireball in 30s>");
}

#[test]
fn a_paused_command_spends_when_it_ends_well() {
    Fighter::new().check(&[
        ("pray", "Sure?"),
        ("no", "<Refused>"),
        ("pray", "Sure?"),
        ("/cancel", "<Cancelled>"),
        ("pray", "Sure?"),
        ("+100", ""),
        ("yes", "prayed"),
        ("pray", ""),
        ("+1", "<pray in 59s>"),
    ]);
}

#[command(role = anyone, cooldown = "30s")]
async fn nuke(task: Task<Arena>) {
    task.with(|cx| cx.reply("boom")).await;
    task.ask("Gloat?").await;
}

#[test]
fn a_paused_command_that_has_reached_the_world_spends_at_once_and_only_once() {
    let mut fighter = Fighter::new();
    fighter.check(&[
        ("nuke", "boom Gloat?"),
        ("/cancel", "<Cancelled>"),
        ("nuke", "<nuke in 30s>"),
    ]);
    fighter.check(&[
        ("+30", ""),
        ("nuke", "boom Gloat?"),
        ("+10", ""),
        ("no", ""),
        ("nuke", "<nuke in 20s>"),
    ]);
}

#[test]
fn two_shells_of_one_actor_do_not_get_round_a_cooldown() {
    let mut fighter = Fighter::new();
    fighter.check(&[("pray", "Sure?")]);
    let first = std::mem::replace(&mut fighter.shell, Shell::new(Commands::load().unwrap(), 0));
    fighter.check(&[("pray", "Sure?"), ("yes", "prayed")]);
    fighter.shell = first;
    fighter.check(&[("yes", "<pray in 60s>")]);
}

valid_shadow!(Arena);

#[derive(Clone)]
enum Spell {
    Swallows,
    RefusesAfterwards,
}

#[shadow(Arena)]
impl Spell {
    fn hook(&self, next: Next<AnyCommand<Arena>>, cx: &mut Cx<Arena>) -> Result<bool, Failure> {
        match self {
            Self::Swallows => Ok(true),
            Self::RefusesAfterwards => next(cx).and(Err("No.".into())),
        }
    }
}

#[test]
fn under_a_shadow_it_is_the_handler_that_counts() {
    for (spell, lag) in [(Spell::Swallows, 0), (Spell::RefusesAfterwards, 2)] {
        let mut arena = Arena::default();
        arena.add_shadow(0, spell).unwrap();
        arena.run(0, "bash bob");
        assert_eq!(arena.lag_left(0), lag * SECOND);
    }
}

struct Wand;
struct Rod;

#[derive(FromArg)]
enum TheWand {
    Wand,
}

#[command(role = anyone, on = Wand, name = "wave", cooldown = MINUTE)]
fn wave_wand(cx: &mut Cx<Arena>, _wand: TheWand) {
    cx.reply("sparks");
}

const MINUTE: Duration = Duration::from_secs(60);

#[command(role = anyone, on = self::Rod, name = "wave", cooldown = "5s")]
fn wave_rod(cx: &mut Cx<Arena>, _rod: &str) {
    cx.reply("glow");
}

#[test]
fn each_set_has_its_own_cooldown_and_keeps_no_line_from_another() {
    let mut arena = Arena::default();
    arena.room.add_set::<Rod>();
    arena.room.add_set::<Wand>();
    let lines = ["wave wand", "wave rod", "wave wand", "wave rod"].map(|line| arena.run(0, line));
    assert_eq!(lines, ["sparks", "glow", "<wave in 60s>", "<wave in 5s>"]);
    arena.clear_cooldown(0, "wave on Rod");
    assert_eq!(arena.run(0, "wave rod"), "glow");
}

#[test]
fn a_run_time_action_and_a_guard_can_cost_time() {
    let mut arena = Arena::default();
    let action = |verb| Action::new(verb, AA_VERB, |_| true).unwrap().lag(SECOND).cooldown(MINUTE);
    arena.room.add(action("pull"));
    arena.room.add(action("look").guard());
    assert_eq!([arena.run(0, "pull"), arena.run(0, "pull")], ["", "<lag 1s>"]);
    for (line, read) in [("pull", "<pull in 59s>"), ("look", ""), ("look", "")] {
        arena.now += SECOND;
        assert_eq!(arena.run(0, line), read);
    }
    assert_eq!(arena.lag_left(0), SECOND);
}

#[test]
fn the_table_shows_each_commands_time() {
    let pray = Commands::<Arena>::load().unwrap().iter().find(|it| it.path() == "pray").unwrap();
    assert_eq!((pray.lag(), pray.cooldown()), (Some(SECOND), Some(MINUTE)));
}

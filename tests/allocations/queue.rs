//! Lines that wait for lag.

use std::time::Duration;

use mudverb::prelude::*;

use crate::allocations;

#[derive(Default)]
struct Arena {
    now: Duration,
    timers: Timers,
    blows: u32,
}

impl Game for Arena {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

impl Pacing for Arena {
    fn now(&self) -> Duration {
        self.now
    }

    fn timers(&self, (): ()) -> Option<&Timers> {
        Some(&self.timers)
    }

    fn timers_mut(&mut self, (): ()) -> Option<&mut Timers> {
        Some(&mut self.timers)
    }
}

#[command(role = anyone, lag = "1s")]
fn bash(cx: &mut Cx<Arena>) {
    cx.game.blows += 1;
}

#[test]
fn a_line_that_waits_in_a_warm_shell() {
    let (mut arena, mut shell) = (Arena::default(), Shell::new(Commands::load().unwrap(), ()));
    shell.input(&mut arena, "bash;bash").unwrap();
    // One command runs and one waits, at each turn.
    let mut turn = || {
        arena.now += Duration::from_secs(1);
        shell.input(&mut arena, "bash").unwrap();
    };
    (0..4).for_each(|_| turn());
    assert_eq!(allocations(turn), 0);
    assert_eq!((arena.blows, shell.next_due(&arena)), (6, Some(Duration::from_secs(1))));
}

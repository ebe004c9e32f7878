use std::time::Duration;

use mudverb::prelude::*;

#[derive(Default)]
pub struct Realm {
    pub now: Duration,
    pub timers: Timers,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

impl Pacing for Realm {
    fn now(&self) -> Duration {
        self.now
    }

    fn timers(&self, _: usize) -> Option<&Timers> {
        Some(&self.timers)
    }

    fn timers_mut(&mut self, _: usize) -> Option<&mut Timers> {
        Some(&mut self.timers)
    }
}

role! { admin = |_: &Realm, who| who == 1; }

namespace!("team" for Realm, help = "Play together.");

#[derive(FromArg)]
enum Colour {
    Red,
    DarkBlue,
}

/// Pay a team.
#[command(
    role = admin, ns = "team {team}", alias("$", flag = AA_IMM_ARGS), flag = -2, priority = 3,
    category = "Teams", lag = "1s", cooldown = "1m 500ms", pattern = ["{coins} for {why}", "{coins}"]
)]
fn pay(
    _: &mut Cx<Realm>,
    _team: Colour,
    /// How many.
    #[arg(default = 1, range = 1..100)]
    _coins: u8,
    #[arg(switch, short = 'q')] _quiet: bool,
    #[arg(named, sep = ',')] _except: Vec<&str>,
    _why: Option<Rest>,
) {
}

#[command(role = anyone, nomask, hidden)]
fn password(_: &mut Cx<Realm>, _word: u32) {}

#[command(role = anyone)]
fn sudo(cx: &mut Cx<Realm>, line: Line) -> Result<(), Failure> {
    tracing::info!("inside");
    cx.run(&line)
}

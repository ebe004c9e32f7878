//! A game with accounts, a clock that counts ticks, and a command that awaits tokio.

use std::rc::Rc;
use std::time::Duration;

use mudverb::prelude::*;
use mudverb_host::{Hosted, Outbox};

/// The one account. Callers have higher ids.
pub const ANN: u32 = 0;

#[derive(Default)]
pub struct Inn {
    pub outbox: Outbox<u32>,
    pub gone: Vec<u32>,
    callers: u32,
    ticks: u32,
    timers: Timers,
    _is_not_send: Rc<()>,
}

impl Game for Inn {
    type Id = u32;

    const MAX_LINE: usize = 100;

    fn tell(&mut self, to: u32, text: &str) {
        self.outbox.post(to, text);
    }
}

impl Hosted for Inn {
    const TICK: Duration = Duration::from_millis(2);

    fn outbox(&mut self) -> &mut Outbox<u32> {
        &mut self.outbox
    }

    fn connect(&mut self) -> u32 {
        self.callers += 1;
        self.callers
    }

    async fn login(task: Task<Self>) -> Result<u32, Failure> {
        if task.ask("Name?").await != "ann" {
            return Ok(task.with(|cx| cx.actor).await);
        }
        if task.ask_secret("Password?").await != " open sesame" {
            return Err("Wrong.".into());
        }
        task.with(|cx| cx.reply("Right.")).await;
        task.with(|cx| cx.game.tell(ANN, "You have mail.")).await;
        Ok(ANN)
    }

    fn welcome(&mut self, who: u32) {
        self.tell(who, &format!("Welcome, {who}."));
    }

    fn disconnect(&mut self, who: u32) {
        self.gone.push(who);
    }

    fn tick(&mut self) {
        self.ticks += 1;
        assert_ne!(self.ticks, 1, "the game survives a tick that panics");
    }
}

impl Pacing for Inn {
    /// Far faster than the wall's.
    fn now(&self) -> Duration {
        Duration::from_secs(600) * self.ticks
    }

    fn timers(&self, _: u32) -> Option<&Timers> {
        Some(&self.timers)
    }

    fn timers_mut(&mut self, _: u32) -> Option<&mut Timers> {
        Some(&mut self.timers)
    }
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Inn>, text: Rest) {
    cx.reply(format!("<{text}>"));
}

#[command(role = anyone, lag = "1h")]
fn rest(_: &mut Cx<Inn>) {}

#[command(role = anyone)]
async fn brew(task: Task<Inn>) {
    tokio::time::sleep(Duration::from_millis(5)).await;
    let word = task.ask_secret("The magic word?").await;
    task.with(move |cx| cx.reply(format!("{} letters.", word.len()))).await;
}

#[command(role = anyone, nomask)]
fn quit(cx: &mut Cx<Inn>) {
    cx.reply("Bye.");
    cx.game.outbox.close(cx.actor);
}

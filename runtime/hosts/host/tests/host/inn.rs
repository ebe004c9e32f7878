//! A game with accounts, a clock that counts ticks, and a command that awaits tokio.

use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use mudverb::SavedAliases;
use mudverb::prelude::*;
use mudverb_host::{Gmcp, Hosted, Outbox};

/// The one account. Callers have higher ids.
pub const ANN: u32 = 0;

#[derive(Default)]
pub struct Inn {
    pub outbox: Outbox<u32>,
    pub gone: Vec<u32>,
    pub banned: Vec<IpAddr>,
    /// Typed lines and GMCP messages.
    pub heard: Vec<String>,
    /// Ann's.
    pub aliases: SavedAliases,
    pub sign: Option<&'static str>,
    pub shows_actor_in_prompt: bool,
    pub tick_takes: Duration,
    pub ticks: u32,
    callers: u32,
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

    fn admit(&mut self, address: IpAddr) -> Result<(), String> {
        if self.banned.contains(&address) { Err("No room for you.".into()) } else { Ok(()) }
    }

    fn connect(&mut self) -> u32 {
        self.callers += 1;
        if let Some(sign) = self.sign {
            self.tell(self.callers, sign);
        }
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
        if who == ANN {
            self.outbox.connection_mut(who).unwrap().set_aliases(self.aliases.clone());
        }
    }

    fn prompt(&mut self, who: u32) -> String {
        if self.shows_actor_in_prompt { format!("[{who}] ") } else { Self::PROMPT.into() }
    }

    fn hear(&mut self, who: u32, line: &str) {
        self.heard.push(format!("{who}: {line}"));
    }

    fn hear_gmcp(&mut self, who: u32, Gmcp { package, data }: &Gmcp) {
        self.heard.push(format!("{who}: {package}|{data}"));
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        vec![("NAME", "The\x01Inn".into())]
    }

    fn disconnect(&mut self, who: u32) {
        if who == ANN {
            self.aliases = self.outbox.connection(who).unwrap().aliases().clone();
        }
        self.gone.push(who);
    }

    fn tick(&mut self) {
        std::thread::sleep(self.tick_takes);
        self.ticks += 1;
        if self.ticks == 1 {
            // The game survives a tick that panics. This kind prints nothing.
            std::panic::resume_unwind(Box::new(()));
        }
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

#[command(role = anyone)]
async fn order(task: Task<Inn>) {
    let drink = task.ask("We have ale.\nWhat will it be? ").await;
    task.with(move |cx| cx.reply(format!("One {drink}."))).await;
}

/// Sends everyone a line of 16 KB.
#[command(role = anyone)]
fn sing(cx: &mut Cx<Inn>, verse: u32) {
    let song = format!("{} {} {verse}.", "la".repeat(8000), cx.actor);
    for who in Vec::from_iter(cx.game.outbox.connections().map(|it| it.actor())) {
        cx.game.tell(who, &song);
    }
}

#[command(role = anyone)]
fn time(cx: &mut Cx<Inn>) {
    cx.reply(format!("Tick {}.", cx.game.ticks));
}

#[command(role = anyone)]
fn whoami(cx: &mut Cx<Inn>) {
    cx.reply(format!("You are {}.", cx.actor));
}

#[command(role = anyone)]
fn switch(cx: &mut Cx<Inn>, to: u32) {
    let has_switched = cx.game.outbox.switch(cx.actor, to);
    cx.reply(if has_switched { "Switched." } else { "Taken." });
}

#[command(role = anyone, nomask)]
fn password(_: &mut Cx<Inn>, _new: &str) {}

#[command(role = anyone)]
fn shutdown(cx: &mut Cx<Inn>) {
    cx.game.outbox.stop();
    cx.reply("Closing time.");
}

#[command(role = anyone, nomask)]
fn quit(cx: &mut Cx<Inn>) {
    cx.reply("Bye.");
    cx.game.outbox.close(cx.actor);
}

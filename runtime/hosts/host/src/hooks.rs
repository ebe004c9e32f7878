//! What [`Hosted`] says, for code that runs any game.

use std::net::IpAddr;
use std::time::Duration;

use mudverb::Game;

use crate::{Gmcp, Hosted, Outbox};

pub(crate) struct Hooks<G: Game> {
    pub usual_prompt: &'static str,
    pub period: Duration,
    pub outbox: fn(&mut G) -> &mut Outbox<G::Id>,
    pub admit: fn(&mut G, IpAddr) -> Result<(), String>,
    pub welcome: fn(&mut G, G::Id),
    pub prompt: fn(&mut G, G::Id) -> String,
    pub listens_to: fn(&G, G::Id) -> bool,
    pub hear: fn(&mut G, G::Id, &str),
    pub hear_gmcp: fn(&mut G, G::Id, &Gmcp),
    pub disconnect: fn(&mut G, G::Id),
    pub tick: fn(&mut G),
}

impl<G: Hosted> Hooks<G> {
    pub fn new() -> Self {
        Self {
            usual_prompt: G::PROMPT,
            period: G::TICK.max(Duration::from_millis(1)),
            outbox: G::outbox,
            admit: G::admit,
            welcome: G::welcome,
            prompt: G::prompt,
            listens_to: G::listens_to,
            hear: G::hear,
            hear_gmcp: G::hear_gmcp,
            disconnect: G::disconnect,
            tick: G::tick,
        }
    }
}

//! What a game can see and change of one connection.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mudverb::{SavedAliases, ShellState};

use crate::mailbox::{Letter, Mailbox};

/// The game's handle on one connection, from [`Outbox::connection`](crate::Outbox::connection).
///
/// It shows the shell as it was after the player's last command. A change reaches the shell before
/// their next.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Inn { outbox: mudverb_host::Outbox<u64> }
/// # impl Game for Inn { type Id = u64; fn tell(&mut self, _: u64, _: &str) {} }
/// #[command(role = anyone)]
/// fn users(cx: &mut Cx<Inn>) {
///     let lines = cx.game.outbox.connections().map(|connection| {
///         format!("{} is idle for {:.0?}.", connection.actor(), connection.idle())
///     });
///     cx.reply(lines.collect::<Vec<_>>().join("\n"));
/// }
/// ```
#[derive(Debug)]
pub struct Connection<Id> {
    pub(crate) actor: Id,
    pub(crate) own: Id,
    address: Option<IpAddr>,
    pub(crate) stage: Stage,
    pub(crate) is_logged_in: bool,
    pub(crate) state: ShellState,
    pub(crate) last_line: Instant,
    pub(crate) aliases: SavedAliases,
    pub(crate) window: Option<Window>,
    pub(crate) terminal: Option<String>,
    pub(crate) has_gmcp: bool,
    pub(crate) requests: Option<Box<Requests>>,
    pub(crate) mailbox: Mailbox,
    /// The last line posted that ends in a space. It may be a question for the prompt's place.
    pub(crate) open_line: Option<String>,
}

/// The size of a client's window, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Its width.
    pub columns: u16,
    /// Its height.
    pub rows: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Open,
    /// It runs nothing more, and takes no more text.
    Closed,
    /// The game is hearing that it has gone, or has heard. Its last text may still be on the way.
    Gone,
}

/// What the game has asked for, and the session has yet to do.
#[derive(Debug, Default)]
pub(crate) struct Requests {
    pub cancel: bool,
    pub has_switched: bool,
    pub aliases: Option<SavedAliases>,
}

impl<Id: Copy> Connection<Id> {
    pub(crate) fn new(actor: Id, address: Option<IpAddr>) -> Self {
        Self {
            actor,
            own: actor,
            address,
            stage: Stage::Open,
            is_logged_in: false,
            state: ShellState::Ready,
            last_line: Instant::now(),
            aliases: SavedAliases::default(),
            window: None,
            terminal: None,
            has_gmcp: false,
            requests: None,
            mailbox: Mailbox::default(),
            open_line: None,
        }
    }

    /// Whom it plays.
    pub fn actor(&self) -> Id {
        self.actor
    }

    /// Whom it logged in as. That is the actor, except after a [switch](crate::Outbox::switch).
    pub fn own_actor(&self) -> Id {
        self.own
    }

    /// Where the caller is. The console has no address.
    pub fn address(&self) -> Option<IpAddr> {
        self.address
    }

    /// Whether its [login](crate::Hosted::login) has said whom it plays.
    pub fn is_logged_in(&self) -> bool {
        self.is_logged_in
    }

    /// What the player's next line is for.
    pub fn state(&self) -> ShellState {
        self.state
    }

    /// The time since the player's last line, or since they connected.
    pub fn idle(&self) -> Duration {
        self.last_line.elapsed()
    }

    /// The size of the client's window, if it has said.
    pub fn window(&self) -> Option<Window> {
        self.window
    }

    /// What the client calls itself, such as `XTERM` or `Mudlet`, if it has said.
    pub fn terminal(&self) -> Option<&str> {
        self.terminal.as_deref()
    }

    /// Whether the client takes [GMCP](crate::Outbox::post_gmcp).
    pub fn has_gmcp(&self) -> bool {
        self.has_gmcp
    }

    /// The player's aliases, to save. They can still be read in
    /// [`disconnect`](crate::Hosted::disconnect).
    pub fn aliases(&self) -> &SavedAliases {
        self.requests.as_ref().and_then(|it| it.aliases.as_ref()).unwrap_or(&self.aliases)
    }

    /// Replaces the player's aliases. They are told if the shell turns one down.
    ///
    /// Someone who takes a character over gets the aliases of the connection that they replace,
    /// whatever [`login`](crate::Hosted::login) and [`welcome`](crate::Hosted::welcome) set, since
    /// those are newer than any that were saved.
    pub fn set_aliases(&mut self, aliases: SavedAliases) {
        self.request().aliases = Some(aliases);
    }

    /// Drops the player's paused command, any question, and the commands that wait, without telling
    /// them. To cancel a login is to hang up.
    pub fn cancel(&mut self) {
        self.request().cancel = true;
    }

    /// Wakes the session, which will find what is put here.
    pub(crate) fn request(&mut self) -> &mut Requests {
        self.mailbox.wake();
        self.requests.get_or_insert_default()
    }

    /// `None` once it is closed.
    pub(crate) fn open_mailbox(&mut self) -> Option<&mut Mailbox> {
        (self.stage == Stage::Open).then_some(&mut self.mailbox)
    }

    /// `shared` is the same text, if it is long enough to be worth sharing.
    #[inline]
    pub(crate) fn post(&mut self, text: &str, shared: Option<Arc<str>>) {
        if text.ends_with(' ') {
            self.open_line = text.rsplit('\n').next().map(str::to_owned);
        }
        match (self.open_mailbox(), shared) {
            (Some(mailbox), Some(shared)) => mailbox.post(Letter::Long(shared)),
            (Some(mailbox), None) => mailbox.post_line(text),
            (None, _) => {}
        }
    }

    pub(crate) fn close(&mut self) {
        if self.stage == Stage::Open {
            self.stage = Stage::Closed;
            self.mailbox.wake();
        }
    }

    pub(crate) fn close_with(&mut self, farewell: &str) {
        self.post(farewell, None);
        self.close();
    }
}

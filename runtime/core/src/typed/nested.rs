//! What a handler sets going: other lines, queued input and tasks.

use std::time::Duration;

use smallvec::SmallVec;

use super::adapter::{Adapter, run_line};
use super::commands::Chain;
use super::party::Party;
use super::settings;
use crate::dispatch::{HandlerResult, check_room, take_first_turn};
use crate::shell;
use crate::task::TaskOutput;
use crate::{Cx, Failure, Game, Task};

impl<G: Game> Cx<'_, G> {
    /// Runs another line for the actor. In an object's command, the object joins the chain, as if
    /// it had [forced](Self::force) the actor.
    ///
    /// An `async` command runs at once, up to its first pause. A global command's line shares the
    /// player's `it`. It never asks "Which sword?", because an answer would run this handler again.
    ///
    /// # Errors
    ///
    /// The nested line's failure. The player has not seen it; show it, or pass it on with `?`.
    pub fn run(&mut self, line: &str) -> Result<(), Failure> {
        if self.party.object(self.call.candidate).is_some() {
            return self.run_for(self.party.actor(), self.party.needs_actor, line);
        }
        let (game, outer) = (&mut *self.game, self.party);
        let mut party =
            Party::forced(outer.commands, outer.actor(), outer.needs_actor, outer.forcers);
        party.is_order = outer.is_order;
        self.call.run_own(line, &mut |origin, caller| run_line(game, &party, origin, line, caller))
    }

    /// Makes `other` run a line. They, everyone in the [chain](Self::chain), and any object that
    /// offered this command must all hold the command's role. No `nomask` command can be forced.
    ///
    /// The line runs even while `other` [lags](crate::Pacing), but then the chain takes its lag too.
    ///
    /// # Errors
    ///
    /// The nested line's failure. Nobody has seen it; it is fit to show to whoever forces.
    pub fn force(&mut self, other: G::Id, line: &str) -> Result<(), Failure> {
        self.run_for(other, true, line)
    }

    /// Runs a line as `other`, on the chain's rights alone: `other` need not hold the command's
    /// role. Guards, checks and shadows still meet `other`. It reaches no `nomask` command.
    ///
    /// # Errors
    ///
    /// As for [`force`](Self::force).
    pub fn run_as(&mut self, other: G::Id, line: &str) -> Result<(), Failure> {
        self.run_for(other, false, line)
    }

    fn run_for(&mut self, actor: G::Id, needs_actor: bool, line: &str) -> Result<(), Failure> {
        let object = self.party.object(self.call.candidate);
        let mut commands = self.party.commands.for_chain();
        let ids =
            &mut commands.chain.insert(Chain { actor, needs_actor, ids: SmallVec::new() }).ids;
        if needs_actor {
            ids.push(actor);
        }
        if let Some(object) = object {
            ids.push(object);
        }
        for id in self.party.ids() {
            if Some(id) != object {
                ids.push(id);
            }
        }
        let commands = &commands;
        let forcers =
            commands.chain.as_ref().map_or(&[][..], |chain| &chain.ids[needs_actor.into()..]);
        let mut party = Party::forced(commands, actor, needs_actor, forcers);
        party.is_order = self.party.is_order || actor != self.party.actor();

        let lag = commands.lag_left(self.game, actor);
        let mut others = SmallVec::<[_; 4]>::new();
        for &id in if lag.is_zero() { &[] } else { forcers } {
            if id != actor {
                others.push((id, commands.lag_left(self.game, id)));
            }
        }
        let game = &mut *self.game;
        let result = self.call.run_forced(commands.table, line, &mut |origin| {
            run_line(game, &party, origin, line, None)
        });

        // Otherwise `order dog bash` would let the dog strike any number of times at once.
        for &(forcer, before) in &others {
            let added = |who, before: Duration| commands.lag_left(game, who).saturating_sub(before);
            // A line that this one has forced in turn may have charged them already.
            let owed = added(actor, lag).saturating_sub(added(forcer, before));
            if let Some(clock) = commands.clock.filter(|_| !owed.is_zero()) {
                (clock.add_lag)(game, forcer, owed);
            }
        }
        result
    }

    /// Has the actor's shell run each line of `text` as if they had typed it, with their aliases
    /// and their lag. The lines come right after this command, unless it fails.
    ///
    /// Blank lines and the [dialect](crate::Syntax)'s comments are left out. If `text` has several lines,
    /// each failure says which it comes from.
    ///
    /// # Errors
    ///
    /// When this is not a global command of a line that the player typed into a shell, or there are more
    /// than [`Game::MAX_QUEUED_LINES`]. Then nothing is queued.
    pub fn queue_input(&mut self, text: &str) -> Result<(), Failure> {
        self.queue_file("", text)
    }

    /// The same for a file, whose failures then start as in `autoexec.cfg, line 3:`.
    ///
    /// ```
    /// # use mudverb::prelude::*;
    /// # struct Realm { scripts: std::collections::HashMap<String, String> }
    /// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
    /// #[command(role = anyone)]
    /// fn exec(cx: &mut Cx<Realm>, name: &str) -> Result<(), Failure> {
    ///     let script = cx.game.scripts.get(name).ok_or("There is no such script.")?.clone();
    ///     cx.queue_file(name, &script)
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`queue_input`](Self::queue_input).
    pub fn queue_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        shell::queue_from_command(&mut self.call, name, text, settings::<G>())
    }

    /// Begins a task in the actor's shell, such as a pager, and runs it up to its first pause.
    ///
    /// It is stopped as this command's own would be, and dropped if the command then fails.
    ///
    /// ```
    /// # use mudverb::prelude::*;
    /// # struct Realm { pages: Vec<String> }
    /// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
    /// #[command(role = anyone)]
    /// fn news(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    ///     let pages = cx.game.pages.clone();
    ///     cx.start(|task| async move {
    ///         for page in pages {
    ///             task.ask(format!("{page}\n[more]")).await;
    ///         }
    ///         Ok(())
    ///     })
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// When the line did not come from a shell, the shell has a task already, or this one fails
    /// before it pauses.
    pub fn start<F>(&mut self, body: impl FnOnce(Task<G>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<(), Failure>> + Send + 'static,
    {
        check_room(&self.call)?;
        let running = Task::begin(self.party.actor(), body, |result| {
            result.map(|()| TaskOutput::Handled(true))
        });
        take_first_turn(&mut Adapter::new(self.game, self.party), &mut self.call, running, false)
            .map(drop)
    }
}

/// Runs an `async` command, up to its first pause.
pub fn start<G: Game, F: Future + Send + 'static>(
    cx: &mut Cx<'_, G>,
    handler: impl FnOnce(Task<G>) -> F,
    outcome: fn(F::Output) -> HandlerResult,
) -> HandlerResult {
    if let Err(failure) = check_room(&cx.call) {
        return HandlerResult::Failed(failure);
    }
    let output = move |output| outcome(output).into_result().map(TaskOutput::Handled);
    let running = Task::begin(cx.party.actor(), handler, output);
    take_first_turn(&mut Adapter::new(cx.game, cx.party), &mut cx.call, running, true).into()
}

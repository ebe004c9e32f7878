//! A task's first turn, which it takes at once, inside the command that begins it.

use super::paused::{Paused, Started};
use crate::resolve::Candidate;
use crate::table::spec::HandlerResult;
use crate::task::{Running, TaskOutput, Turn};
use crate::{Cx, Failure, Game, Reason, Task};

/// Runs an `async` command, up to its first pause.
pub fn start<G: Game, F: Future + Send + 'static>(
    cx: &mut Cx<'_, G>,
    handler: impl FnOnce(Task<G>) -> F,
    outcome: fn(F::Output) -> HandlerResult,
) -> HandlerResult {
    let output = move |output| outcome(output).into_result().map(TaskOutput::Handled);
    let running = cx.check_room().map(|()| Running::new(handler, output));
    running.and_then(|running| cx.take_first_turn(running, true)).into()
}

impl<G: Game> Cx<'_, G> {
    /// Begins a task in the actor's shell, such as a pager, and runs it up to its first pause.
    ///
    /// It is cancelled as this command's own would be, and dropped if the command then fails.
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
        self.check_room()?;
        let running = Running::new(body, |result| result.map(|()| TaskOutput::Handled(true)));
        self.take_first_turn(running, false).map(drop)
    }

    fn check_room(&self) -> Result<(), Failure> {
        match self.call.state.origin.shell {
            None => Err(Reason::NeedsShell.into()),
            Some(shell) if shell.is_busy.get() || shell.has_task() => Err(Reason::Busy.into()),
            Some(_) => Ok(()),
        }
    }

    fn take_first_turn(
        &mut self,
        mut running: Running<G>,
        is_async: bool,
    ) -> Result<bool, Failure> {
        let (call, state) = (self.call, self.call.state);
        let shell = state.origin.shell.ok_or(Reason::NeedsShell)?;
        // Before the task can change the world that gives the words their meaning.
        let has_values = |it: &&Candidate<G>| !it.command.signature.params.is_empty();
        let reading = call
            .candidate
            .filter(has_values)
            .and_then(|candidate| state.input(candidate).reading(self.game, state.actor()));
        shell.is_busy.set(true);
        let turn = running.turn(&mut |job| {
            job(&mut call.cx(self.game));
            Ok(())
        });
        shell.is_busy.set(false);
        if let Turn::Ended(output) = turn {
            return Ok(!matches!(output?, TaskOutput::Handled(false)));
        }
        let command = call.candidate.map(|candidate| Started {
            candidate: candidate.clone(),
            line: state.typed.to_owned(),
            may_reach_nomask: call.may_reach_nomask(),
            is_async,
            owes_time: is_async,
            excused: Vec::new(),
            reading,
            referents: state.origin.chain.memory.map(|it| it.known.clone()).unwrap_or_default(),
            values: Vec::new().into(),
        });
        shell.put_task(Paused { running, command, notice: state.notice() });
        state.notes().has_paused = is_async;
        Ok(true)
    }
}

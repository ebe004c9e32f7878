//! Drives a transport: whose turn it is, and what to send.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::task::Poll;

use mudverb::{Game, ShellState};

use super::Session;
use crate::running::let_others_run;
use crate::{Output, Transport};

/// About how many bytes go to a transport at once. A stalled one holds a copy of that many.
const BATCH: usize = 16 * 1024;

impl<G: Game> Session<G> {
    /// Plays over `transport` until the session is over and its last text has been sent, or the caller
    /// has gone. The [`Limits`](crate::Limits) hold, and sessions take turns, an input each.
    ///
    /// It reads nothing while it sends, so a client that does not read holds only itself up.
    ///
    /// # Errors
    ///
    /// That of the transport, or `TimedOut` if the client did not read its last text.
    pub async fn run<T: Transport<G>>(mut self, transport: &mut T) -> io::Result<()> {
        self.run_in_place(transport).await
    }

    /// The same, for a task that holds the session already. A future that owns it has room for two.
    pub(crate) async fn run_in_place<T: Transport<G>>(
        &mut self,
        transport: &mut T,
    ) -> io::Result<()> {
        let (mut has_handled, mut has_had_turn) = (false, false);
        while self.send_all(transport, has_handled).await? {
            has_handled = self.take_input(transport, &mut has_had_turn).await?;
        }
        Ok(())
    }

    /// Sends until nothing is left or the link is full. False once the last text has been sent.
    async fn send_all<T: Transport<G>>(
        &mut self,
        transport: &mut T,
        must_send: bool,
    ) -> io::Result<bool> {
        loop {
            if self.is_over() || self.clock.input_ended_at.is_some() && !self.is_busy() {
                self.leave();
            }
            let (has_left, output) = (self.clock.left_at.is_some(), self.take_output());
            let is_empty =
                output.text.is_empty() && output.gmcp.is_empty() && output.state.is_none();
            let has_waited = match is_empty && !must_send && !has_left {
                true => false,
                false => self.send(transport, output).await?,
            };
            // After a wait it looks for input, so that a client that is always behind can still type.
            if !self.has_letters() || has_waited && !has_left {
                return Ok(!has_left);
            }
        }
    }

    /// Says whether it had to wait.
    async fn send<T: Transport<G>>(
        &mut self,
        transport: &mut T,
        output: Output,
    ) -> io::Result<bool> {
        let (mut sending, mut has_waited) = (pin!(transport.send(output)), false);
        poll_fn(|context| {
            if let Poll::Ready(result) = sending.as_mut().poll(context) {
                return Poll::Ready(result.map(|()| has_waited));
            }
            has_waited = true;
            self.poll_hang_up(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
        })
        .await
    }

    /// Waits for an input or for news, and says whether it has handled an input. `has_had_turn` is true
    /// from one input until the session has next been idle, so that it yields between two in a row.
    async fn take_input<T: Transport<G>>(
        &mut self,
        transport: &mut T,
        has_had_turn: &mut bool,
    ) -> io::Result<bool> {
        let received = {
            let mut receiving = pin!(transport.receive());
            poll_fn(|context| {
                // News comes first after an input, or a stream of them would hold up paused commands and
                // time limits. So it does in a flood, since that reads the clock.
                let is_news_first = *has_had_turn || self.clock.is_throttled();
                let news = is_news_first.then(|| self.poll_news(context));
                let may_read = self.clock.input_ended_at.is_none()
                    && !self.clock.is_throttled()
                    && !self.is_over();
                if may_read && let Poll::Ready(input) = receiving.as_mut().poll(context) {
                    return Poll::Ready(Some(input));
                }
                let news = news.unwrap_or_else(|| self.poll_news(context));
                *has_had_turn &= news.is_ready();
                news.map(|()| None)
            })
            .await
        };
        let Some(input) = received else { return Ok(false) };
        let Some(input) = input? else {
            self.clock.input_ended_at = Some(self.clock.read());
            return Ok(false);
        };
        if std::mem::replace(has_had_turn, true) {
            let_others_run().await;
        }
        // The session is awake, so its own reply need not wake it.
        self.with_connection(|it| it.mailbox.mark_awake());
        let charges = self.clock.throttle.charges();
        transport.handle(input, self);
        if self.clock.throttle.charges() == charges {
            // It was no line, but it counts towards a flood.
            let now = self.clock.read();
            self.clock.throttle.charge(now);
        }
        Ok(true)
    }

    fn take_output(&mut self) -> Output {
        let mut output = Output::default();
        let has_more = self.take_letters(&mut output, BATCH);
        self.owes_prompt |= !output.text.is_empty();
        if self.clock.left_at.is_some() {
            return output;
        }
        output.is_secret = self.expects_secret();
        if self.owes_prompt && !has_more {
            self.owes_prompt = false;
            output.prompt =
                Some(self.lift_question(&mut output.text).unwrap_or_else(|| self.prompt()));
            // The game may have posted GMCP along with its prompt.
            self.take_letters(&mut output, BATCH);
        }
        let state = match self.state() {
            ShellState::Ready if self.is_busy() => ShellState::Waiting,
            state => state,
        };
        if std::mem::replace(&mut self.sent_state, state) != state || output.prompt.is_some() {
            (output.state, output.choices) = (Some(state), self.shell.choices());
        }
        output
    }

    /// Gives the question that stands in the prompt's place, if any, and takes it out of `text`.
    pub(crate) fn lift_question(&self, text: &mut String) -> Option<String> {
        let question = self.question.clone()?;
        let line = format!("{question}\n");
        let is_whole = |&at: &usize| at == 0 || text[..at].ends_with('\n');
        if let Some(at) = text.rfind(&line).filter(is_whole) {
            text.drain(at..at + line.len());
        }
        Some(question)
    }

    /// Moves about `enough` bytes into `output`, and says whether more are left.
    pub(super) fn take_letters(&mut self, output: &mut Output, enough: usize) -> bool {
        self.with_connection(|it| it.mailbox.take_into(output, enough)).unwrap_or(false)
    }
}

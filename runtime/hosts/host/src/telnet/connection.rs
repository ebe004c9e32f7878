//! One caller, from the first prompt to the hang-up.

use std::io;
use std::time::Duration;

use futures_lite::future::or;
use mudverb::ShellState;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};

use super::Limits;
use super::seats::Seat;
use super::wire::{Input, Wire};
use crate::{Host, Hosted, Session};

/// An error means that the connection is broken, so there is nobody to tell.
pub async fn converse<G: Hosted>(
    socket: TcpStream,
    seat: Result<Seat, &'static str>,
    host: Host<G>,
    limits: Limits,
) -> io::Result<()> {
    let mut wire = Wire::new(socket, G::MAX_LINE)?;
    match seat {
        Ok(_) => {
            let (session, now) = (host.connect(), Instant::now());
            let wire = &mut wire;
            Connection { wire, session, limits, began: now, last_line: now, paid_until: now }
                .run()
                .await?;
        }
        Err(refusal) => wire.write(refusal),
    }
    wire.hide_typing(false);
    // The connection closes whether or not the client takes the last words.
    timeout(Duration::from_secs(1), wire.send()).await?
}

struct Connection<'a, G: Hosted> {
    wire: &'a mut Wire,
    session: Session<G>,
    limits: Limits,
    began: Instant,
    last_line: Instant,
    /// When the input so far would have ended, had it come at `Limits::pace`.
    paid_until: Instant,
}

enum Event {
    Input(io::Result<Input>),
    News(String),
}

impl<G: Hosted> Connection<'_, G> {
    async fn run(mut self) -> io::Result<()> {
        let greeting = self.session.output();
        self.reply(&greeting);
        while !self.session.is_over() {
            let (since, limit) = match self.session.has_logged_in() {
                true => (self.last_line, self.limits.idle),
                false => (self.began, self.limits.login),
            };
            let left = limit.saturating_sub(since.elapsed());
            // A step that is ready at once would never time out.
            match timeout(left, self.step()).await.ok().filter(|_| !left.is_zero()).transpose()? {
                Some(true) => {}
                Some(false) => break,
                None => {
                    self.wire.write("\nYou have been idle too long.\n");
                    break;
                }
            }
        }
        Ok(())
    }

    /// Sends what is written, and handles one input or one batch of news. False if the client has gone.
    ///
    /// It reads nothing while it writes, so a client that does not read only holds itself up.
    async fn step(&mut self) -> io::Result<bool> {
        self.wire.send().await?;
        // Lets the others go first.
        tokio::task::yield_now().await;
        let Limits { burst, pace, .. } = self.limits;
        let next_turn = self.paid_until.checked_sub(pace.saturating_mul(burst));
        let input = async {
            // A flood slows to the steady pace.
            if let Some(next_turn) = next_turn.filter(|&it| it > Instant::now()) {
                sleep_until(next_turn).await;
            }
            Event::Input(self.wire.receive().await)
        };
        let input = match or(input, async { Event::News(self.session.news().await) }).await {
            Event::Input(input) => input?,
            Event::News(text) if text.is_empty() => return Ok(true),
            Event::News(text) => {
                // The cursor is still after the last prompt.
                self.wire.write("\n");
                self.reply(&text);
                return Ok(true);
            }
        };
        self.paid_until = self.paid_until.max(Instant::now()) + pace;
        match input {
            Input::Closed => return Ok(false),
            Input::Request => {}
            Input::Line(line) => {
                let text = self.session.input(&line);
                self.last_line = Instant::now();
                self.reply(&text);
            }
        }
        Ok(true)
    }

    fn reply(&mut self, text: &str) {
        self.wire.hide_typing(self.session.state() == ShellState::AskingSecret);
        self.wire.write(text);
        if !self.session.is_over() {
            self.wire.write_prompt(G::PROMPT);
        }
    }
}

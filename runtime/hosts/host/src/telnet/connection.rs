//! One caller, from the first prompt to the hang-up.

use std::io;
use std::time::Duration;

use futures_lite::future::or;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};

use super::Limits;
use super::seats::Seat;
use super::wire::{Input, Wire};
use crate::{Host, Hosted, Session};

/// How long commands that wait or are paused may go on, once the input has ended.
const LAST_WORK: Duration = Duration::from_secs(30);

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
            let (since, limit, farewell) = match self.session.has_logged_in() {
                true => (self.last_line, self.limits.idle, "\nYou have been idle too long.\n"),
                false => (self.began, self.limits.login, "\nYou have taken too long to log in.\n"),
            };
            let left = limit.saturating_sub(since.elapsed());
            // A step that is ready at once would never time out.
            match timeout(left, self.step()).await.ok().filter(|_| !left.is_zero()).transpose()? {
                Some(true) => {}
                Some(false) => return timeout(LAST_WORK, self.finish()).await?,
                None => {
                    self.wire.write(farewell);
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

    /// A client that has sent its last line may still be reading.
    async fn finish(&mut self) -> io::Result<()> {
        while self.session.is_busy() && !self.session.is_over() {
            let text = self.session.news().await;
            self.wire.write(&text);
            self.wire.send().await?;
        }
        Ok(())
    }

    fn reply(&mut self, text: &str) {
        self.wire.hide_typing(self.session.expects_secret());
        self.wire.write(text);
        if !self.session.is_over() {
            self.wire.write_prompt(G::PROMPT);
        }
    }
}

//! Serves the game over telnet, with a task for each connection.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use mudverb::{Failure, Game, Reason};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::telnet::{Input, Telnet};
use super::{Host, Session};
use crate::Realm;

/// What connections may cost.
#[derive(Clone, Copy)]
pub struct Limits {
    /// How many may be open at once, logged in or not.
    pub connections: usize,
    /// How long one has to give a name.
    pub login: Duration,
    /// How long a player may go without a line. One who has stopped reading counts as idle.
    pub idle: Duration,
    /// How many lines one may send at full speed.
    pub burst: u32,
    /// The time between lines after that.
    pub pace: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 2000,
            login: Duration::from_secs(60),
            idle: Duration::from_secs(60 * 60),
            burst: 200,
            pace: Duration::from_millis(50),
        }
    }
}

/// Accepts connections for ever.
pub async fn serve(listener: TcpListener, host: Host, limits: Limits) {
    let seats = Arc::new(Semaphore::new(limits.connections));
    loop {
        let socket = match listener.accept().await {
            Ok((socket, _)) => socket,
            Err(error) => {
                // Most often the process is out of files, until someone leaves.
                eprintln!("Cannot accept a connection: {error}");
                sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let Ok(seat) = seats.clone().try_acquire_owned() else {
            say_farewell(Telnet::new(socket), "The game is full. Please try again later.\n").await;
            continue;
        };
        let host = host.clone();
        tokio::spawn(async move {
            // An error means that the connection is broken, so there is nobody to tell.
            let _ = converse(socket, host, limits).await;
            drop(seat);
        });
    }
}

async fn converse(socket: TcpStream, host: Host, limits: Limits) -> io::Result<()> {
    socket.set_nodelay(true)?;
    let now = Instant::now();
    let mut connection = Connection {
        telnet: Telnet::new(socket),
        session: host.connect(),
        limits,
        deadline: now + limits.login,
        paid_until: now,
    };
    let greeting = format!("Welcome to the mudverb example game.\n{}", connection.session.output());
    connection.telnet.send_with_prompt(&greeting).await?;

    let farewell = loop {
        match timeout_at(connection.deadline, connection.step()).await {
            Ok(Ok(None)) => {}
            Ok(Ok(Some(farewell))) => break farewell,
            Ok(Err(error)) => return Err(error),
            Err(_) => break "\nYou have been idle too long.\n".into(),
        }
    };
    drop(connection.session);
    say_farewell(connection.telnet, &farewell).await;
    Ok(())
}

/// The connection closes whether or not the client takes the text.
async fn say_farewell(mut telnet: Telnet, text: &str) {
    let _ = timeout(Duration::from_secs(1), telnet.send(text)).await;
}

struct Connection {
    telnet: Telnet,
    session: Session,
    limits: Limits,
    deadline: Instant,
    /// When the input so far would have ended, had it come at `Limits::pace`.
    paid_until: Instant,
}

impl Connection {
    /// Handles one input, one batch of news or the commands that are due, and gives the last words if that ends the session.
    ///
    /// It reads nothing while it writes, so a client that does not read only holds itself up.
    async fn step(&mut self) -> io::Result<Option<String>> {
        let due = self.session.next_due();
        let input = tokio::select! {
            () = sleep(due.unwrap_or_default()), if due.is_some() => {
                let reply = format!("\n{}", self.session.run_due());
                if self.session.is_over() {
                    return Ok(Some(reply));
                }
                self.telnet.send_with_prompt(&reply).await?;
                return Ok(None);
            }
            input = self.telnet.receive() => input?,
            Some(news) = self.session.host.news(self.session.actor()) => {
                // The cursor is still after the last prompt.
                self.telnet.send_with_prompt(&format!("\n{news}")).await?;
                return Ok(None);
            }
        };
        match input {
            Input::Closed => return Ok(Some(String::new())),
            Input::Negotiation => self.telnet.send("").await?,
            Input::TooLong => {
                let failure = Failure::from(Reason::LineTooLong { limit: Realm::MAX_LINE });
                self.telnet.send_with_prompt(&format!("{failure}\n")).await?;
            }
            Input::Line(line) => {
                let reply = self.session.input(&line);
                if self.session.is_over() {
                    return Ok(Some(reply));
                }
                if self.session.is_playing() {
                    self.deadline = Instant::now() + self.limits.idle;
                }
                self.telnet.send_with_prompt(&reply).await?;
            }
        }
        self.wait_turn().await;
        Ok(None)
    }

    /// Lets the others go first, and slows a flood to the steady pace.
    async fn wait_turn(&mut self) {
        let Limits { burst, pace, .. } = self.limits;
        let now = Instant::now();
        self.paid_until = self.paid_until.max(now) + pace;
        if self.paid_until > now + pace * burst {
            sleep_until(self.paid_until - pace * burst).await;
        } else {
            tokio::task::yield_now().await;
        }
    }
}

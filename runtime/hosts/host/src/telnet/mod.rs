//! Serves a game over telnet, with a task for each connection.

mod connection;
mod lines;
mod options;
mod protocol;
mod seats;
mod wire;

use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::time::Duration;
use std::{fmt, io};

use futures_lite::future::{or, pending};
use tokio::task::{LocalSet, spawn_local};

use crate::console::{Ending, play};
use crate::host::block_on;
use crate::signal::terminated;
use crate::{Error, Host, Hosted};
use seats::Seats;

/// Files that the process needs besides its connections.
const SPARE_FILES: u64 = 32;

/// Serves a game at `address`, such as `"127.0.0.1:4000"`, until Ctrl-C or `SIGTERM`.
///
/// # Errors
///
/// When the game's commands do not load, or the address cannot be listened on.
pub fn serve<G: Hosted>(game: G, address: impl ToSocketAddrs) -> Result<(), Error> {
    Host::new(game)?.listen(address, Limits::default())?.run()
}

/// What connections may cost. Start from the default, and change what you need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How many may be open at once, logged in or not.
    pub connections: usize,
    /// How many of those may come from one address, or one IPv6 network. `None` allows half of them
    /// from this machine, and at most 50 from any other.
    pub per_address: Option<usize>,
    /// How long one has to log in.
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
            per_address: None,
            login: Duration::from_secs(60),
            idle: Duration::from_secs(60 * 60),
            burst: 200,
            pace: Duration::from_millis(50),
        }
    }
}

/// A game's listening socket, from [`Host::listen`].
pub struct Server<G: Hosted> {
    host: Host<G>,
    listener: TcpListener,
    address: SocketAddr,
    limits: Limits,
}

impl<G: Hosted> Host<G> {
    /// Listens at `address`. It raises the process's limit on open files to fit the connections, or
    /// else allows fewer.
    ///
    /// # Errors
    ///
    /// When the address cannot be listened on.
    pub fn listen(
        &self,
        address: impl ToSocketAddrs,
        mut limits: Limits,
    ) -> Result<Server<G>, Error> {
        // Past that limit, a caller would get silence instead of "The game is full".
        let wanted = (limits.connections as u64).saturating_add(SPARE_FILES);
        let files = rlimit::increase_nofile_limit(wanted)?.min(wanted);
        limits.connections = files.saturating_sub(SPARE_FILES) as usize;
        let listener = TcpListener::bind(address)
            .map_err(|error| io::Error::new(error.kind(), format!("cannot listen: {error}")))?;
        listener.set_nonblocking(true)?;
        // A crowd that comes back after a restart would overflow the usual queue of 128.
        socket2::SockRef::from(&listener).listen(1024)?;
        Ok(Server { host: self.clone(), address: listener.local_addr()?, listener, limits })
    }
}

impl<G: Hosted> Server<G> {
    /// Where it listens, with the port that the system chose if that was 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until Ctrl-C or `SIGTERM`, and then [disconnects](Hosted::disconnect) everyone.
    ///
    /// # Errors
    ///
    /// When tokio cannot start.
    pub fn run(self) -> Result<(), Error> {
        self.announce();
        Ok(block_on(or(stop_signal(), self.serve()))?)
    }

    /// Serves, and plays as `actor` at the console. It stops as [`run`](Self::run) does, or when the
    /// game closes that session. The end of the console's input does not stop it.
    ///
    /// # Errors
    ///
    /// When tokio cannot start, or the terminal fails.
    pub fn run_with_console(self, actor: G::Id) -> Result<(), Error> {
        self.announce();
        let mut session = self.host.play_as(actor);
        let console = async move {
            if play(&mut session).await? == Ending::Quit {
                return Ok(());
            }
            drop(session);
            eprintln!("The console is closed. Still serving; Ctrl-C stops the server.");
            pending().await
        };
        Ok(block_on(or(stop_signal(), or(console, self.serve())))?)
    }

    /// Serves, and runs the game's ticks, on a tokio runtime of your own. Dropping the future hangs up
    /// on everyone.
    ///
    /// # Errors
    ///
    /// When tokio cannot watch the socket.
    pub async fn serve(self) -> io::Result<()> {
        let Self { host, listener, limits, .. } = self;
        let (listener, seats) = (tokio::net::TcpListener::from_std(listener)?, Seats::new(limits));
        let accept = async {
            loop {
                match listener.accept().await {
                    Ok((socket, from)) => {
                        let seat = seats.take(from.ip());
                        spawn_local(connection::converse(socket, seat, host.clone(), limits));
                        tokio::task::yield_now().await;
                    }
                    // Most often the process is out of files, until someone leaves.
                    Err(error) => {
                        eprintln!("Cannot accept a connection: {error}");
                        tokio::time::sleep(Duration::from_millis(250)).await;
                    }
                }
            }
        };
        LocalSet::new().run_until(host.ticking(accept)).await
    }

    fn announce(&self) {
        eprintln!(
            "Listening on {} for up to {} connections.",
            self.address, self.limits.connections
        );
    }
}

async fn stop_signal() -> io::Result<()> {
    or(tokio::signal::ctrl_c(), terminated()).await
}

impl<G: Hosted> fmt::Debug for Server<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

//! Listens for callers, with a task for each.

mod socket;

use std::net::{Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::time::Duration;
use std::{fmt, io};

use futures_lite::future::pending;
use tokio::net::TcpStream;
use tokio::task::{LocalSet, spawn_local, yield_now};

use crate::console::{Ending, play};
use crate::running::block_on;
use crate::{Error, Host, Hosted, Limits};

/// Files that the process needs besides its sockets.
const SPARE_FILES: usize = 32;

/// How many waiting callers are accepted before the players have a turn. Those who log in together cost
/// each player one write, and not one for each arrival. It is below `SPARE_FILES`.
const ACCEPTED_AT_ONCE: usize = 16;

/// Serves a game over telnet at `address`, such as `"127.0.0.1:4000"`, until a signal comes or the game
/// [stops](crate::Outbox::stop).
///
/// # Errors
///
/// When the game's commands do not load, or the address cannot be listened on.
pub fn serve<G: Hosted>(game: G, address: impl ToSocketAddrs) -> Result<(), Error> {
    Host::new(game)?.listen(address, Limits::default())?.run()
}

/// A game's listening sockets, from [`Host::listen`] or [`Host::server`].
pub struct Server<G: Hosted> {
    pub(crate) host: Host<G>,
    listeners: Vec<Listener<G>>,
    spare_files: usize,
}

struct Listener<G: Hosted> {
    socket: TcpListener,
    address: SocketAddr,
    announcement: String,
    spawn: Box<dyn Fn(TcpStream, SocketAddr, Host<G>)>,
}

impl<G: Hosted> Host<G> {
    /// Listens for telnet at `address`. It is [`server`](Self::server), then [`Server::telnet`].
    ///
    /// # Errors
    ///
    /// When the address cannot be listened on.
    pub fn listen(&self, address: impl ToSocketAddrs, limits: Limits) -> Result<Server<G>, Error> {
        self.server(limits).telnet(address)
    }

    /// Sets the [limits](Self::set_limits), and gives a server that listens nowhere yet.
    pub fn server(&self, limits: Limits) -> Server<G> {
        self.set_limits(limits);
        Server { host: self.clone(), listeners: Vec::new(), spare_files: SPARE_FILES }
    }
}

impl<G: Hosted> Server<G> {
    /// Listens at `address`, and gives each socket to `serve` on a task of its own. At most `spare_files`
    /// of those may be open without a session.
    pub(crate) fn add<F: Future<Output = ()> + 'static>(
        mut self,
        address: impl ToSocketAddrs,
        spare_files: usize,
        announce: fn(SocketAddr) -> String,
        serve: impl Fn(TcpStream, SocketAddr, Host<G>) -> F + 'static,
    ) -> Result<Self, Error> {
        self.spare_files += spare_files;
        // Past the limit on files, a caller would get silence instead of "The game is full".
        let mut limits = self.host.limits();
        let files = socket::allow_files(limits.connections.saturating_add(self.spare_files))?;
        limits.connections = limits.connections.min(files.saturating_sub(self.spare_files));
        self.host.set_limits(limits);

        let socket = socket::listen(address)?;
        let address = socket.local_addr()?;
        let spawn =
            Box::new(move |socket, from, host| drop(spawn_local(serve(socket, from, host))));
        self.listeners.push(Listener { socket, address, announcement: announce(address), spawn });
        Ok(self)
    }

    /// The first of [`addresses`](Self::addresses), or `0.0.0.0:0` if it listens nowhere.
    pub fn address(&self) -> SocketAddr {
        self.addresses().next().unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into())
    }

    /// Where it listens, in the order given, each with the port that the system chose if that was 0.
    pub fn addresses(&self) -> impl Iterator<Item = SocketAddr> {
        self.listeners.iter().map(|listener| listener.address)
    }

    /// Serves until Ctrl-C, `SIGTERM` or `SIGHUP`, or until the game [stops](crate::Outbox::stop). Then it
    /// [disconnects](Hosted::disconnect) everyone. A second signal ends the process.
    ///
    /// # Errors
    ///
    /// When tokio cannot start.
    pub fn run(self) -> Result<(), Error> {
        let greeting = self.greeting();
        Ok(block_on(self.serve_beside(async {
            eprint!("{greeting}");
            pending().await
        }))?)
    }

    /// Serves, and plays as `actor` at the console. It stops as [`run`](Self::run) does, or when the
    /// game closes that session. The end of the console's input does not stop it.
    ///
    /// # Errors
    ///
    /// When tokio cannot start, or the terminal fails.
    pub fn run_with_console(self, actor: G::Id) -> Result<(), Error> {
        let (greeting, host) = (self.greeting(), self.host.clone());
        Ok(block_on(self.serve_beside(async {
            eprint!("{greeting}");
            let ending = play(host.play_as(actor)).await;
            if let Ok(Ending::EndOfInput) = ending {
                crate::log(format_args!(
                    "The console is closed. Still serving; Ctrl-C stops the server."
                ));
                return pending().await;
            }
            host.outbox().stop();
            ending.map(drop)
        }))?)
    }

    /// Serves on a tokio runtime of your own, and stops as [`run`](Self::run) does. Dropping the future
    /// hangs up on everyone too.
    ///
    /// # Errors
    ///
    /// When tokio cannot watch a socket.
    pub async fn serve(self) -> io::Result<()> {
        LocalSet::new().run_until(self.serve_beside(pending())).await
    }

    async fn serve_beside(self, work: impl Future<Output = io::Result<()>>) -> io::Result<()> {
        for Listener { socket, spawn, .. } in self.listeners {
            let (socket, host) = (tokio::net::TcpListener::from_std(socket)?, self.host.clone());
            spawn_local(accept(socket, move |socket, from| spawn(socket, from, host.clone())));
        }
        self.host.run_until(work).await
    }

    fn greeting(&self) -> String {
        let most = self.host.limits().connections;
        let line =
            |it: &Listener<G>| format!("{} for up to {most} connections.\n", it.announcement);
        self.listeners.iter().map(line).collect()
    }
}

async fn accept(listener: tokio::net::TcpListener, spawn: impl Fn(TcpStream, SocketAddr)) {
    loop {
        for _ in 0..ACCEPTED_AT_ONCE {
            match listener.accept().await {
                Ok((socket, from)) => {
                    // It fails only if the caller has gone already.
                    if let Ok(socket) = socket::prepare(socket) {
                        spawn(socket, from);
                    }
                }
                // Most often the process is out of files, until someone leaves.
                Err(error) => {
                    crate::log(format_args!("Cannot accept a connection: {error}"));
                    tokio::time::sleep(Duration::from_millis(250)).await;
                }
            }
        }
        yield_now().await;
    }
}

impl<G: Hosted> fmt::Debug for Server<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let addresses = Vec::from_iter(self.addresses());
        f.debug_struct("Server").field("addresses", &addresses).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use socket2::SockRef;

    use super::*;

    #[tokio::test(flavor = "local")]
    async fn an_accepted_socket_has_keepalive_and_sends_at_once() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _caller = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (sender, mut accepted) = tokio::sync::mpsc::unbounded_channel();
        spawn_local(accept(listener, move |socket, _| sender.send(socket).unwrap()));
        let socket = accepted.recv().await.unwrap();
        assert!(SockRef::from(&socket).keepalive().unwrap());
        assert!(socket.nodelay().unwrap());
    }
}

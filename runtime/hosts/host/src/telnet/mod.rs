//! Telnet, as a transport.
//!
//! `protocol` tells text from commands, and `lines` gathers the text. `options` negotiates, and
//! `extensions` speaks what has been agreed. `wire` joins them to a socket.

mod extensions;
mod lines;
mod options;
mod protocol;
mod wire;

use std::io;
use std::net::{IpAddr, ToSocketAddrs};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::{Error, Host, Hosted, Server};
use wire::Wire;

/// How many sockets may wait for their client to close, and for how long.
const MOST_CLOSING: usize = 64;
const CLOSING_TIME: Duration = Duration::from_secs(1);

impl<G: Hosted> Server<G> {
    /// Listens for telnet at `address` too. It raises the process's limit on open files to fit the
    /// connections, or else allows fewer.
    ///
    /// # Errors
    ///
    /// When the address cannot be listened on.
    pub fn telnet(self, address: impl ToSocketAddrs) -> Result<Self, Error> {
        let (closing, started) = (Rc::new(Semaphore::new(MOST_CLOSING)), SystemTime::now());
        let announce = |address| format!("Listening on {address}");
        self.add(address, MOST_CLOSING, announce, move |mut socket, from, host| {
            let closing = closing.clone();
            async move {
                if converse(&mut socket, from.ip(), &host, started).await.is_err() {
                    // Otherwise the system would go on offering the rest to a client that does not read.
                    drop(socket2::SockRef::from(&socket).set_linger(Some(Duration::ZERO)));
                } else if let Ok(_place) = closing.try_acquire() {
                    drop(timeout(CLOSING_TIME, close(socket)).await);
                }
            }
        })
    }
}

async fn converse<G: Hosted>(
    socket: &mut TcpStream,
    from: IpAddr,
    host: &Host<G>,
    started: SystemTime,
) -> io::Result<()> {
    // Otherwise the system takes one byte of a Synch out of the stream.
    socket2::SockRef::from(&*socket).set_out_of_band_inline(true)?;
    match host.accept(from) {
        Ok(ref mut session) => {
            session.run_in_place(&mut Wire::new(socket, G::MAX_LINE, started)).await
        }
        Err(refusal) => {
            let mut bytes = Vec::new();
            protocol::write_text(&mut bytes, &format!("{refusal}\n"));
            timeout(CLOSING_TIME, socket.write_all(&bytes)).await?
        }
    }
}

/// Closing a socket that has unread input resets it, and the client may then lose the last words.
async fn close(mut socket: TcpStream) -> io::Result<u64> {
    socket.shutdown().await?;
    tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
}

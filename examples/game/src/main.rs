//! Plays the example game at the console, and serves it over telnet if asked.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use anyhow::{Context, Result};
use clap::Parser;
use mudverb_game::host::console::{self, Ending};
use mudverb_game::host::server::{self, Limits};
use mudverb_game::host::{Host, Session};
use tokio::net::TcpListener;
use tokio::runtime::Builder;

/// Files that the process needs besides its connections.
const SPARE_FILES: u64 = 32;

/// Play the mudverb example game.
#[derive(Parser)]
struct Options {
    /// Also serve the game over telnet, for example at 127.0.0.1:4000
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,

    /// Turn connections away beyond this many
    #[arg(long, value_name = "COUNT", requires = "listen", default_value_t = Limits::default().connections)]
    max_connections: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (host, session) = Host::load()?;
    let outcome = match options.listen {
        Some(address) => play_and_serve(host, session, address, options.max_connections),
        None => console::play(session, None).map(drop),
    };
    // Piping the game into `head` is no failure.
    outcome.or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::BrokenPipe) => Ok(()),
        _ => Err(error),
    })
}

fn play_and_serve(host: Host, session: Session, address: SocketAddr, wanted: usize) -> Result<()> {
    // Past the limit on open files, a caller would get silence instead of "The game is full".
    let files = rlimit::increase_nofile_limit((wanted as u64).saturating_add(SPARE_FILES))?;
    let connections = wanted.min(usize::try_from(files.saturating_sub(SPARE_FILES))?);

    // The world has one lock, so more workers would only queue for it.
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let listener = runtime.block_on(TcpListener::bind(address));
    let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
    eprintln!("Listening on {} for up to {connections} connections.", listener.local_addr()?);
    let limits = Limits { connections, ..Limits::default() };
    let server = runtime.spawn(server::serve(listener, host, limits));

    if console::play(session, Some(runtime.handle()))? == Ending::EndOfInput {
        eprintln!("The console is closed. Still serving; Ctrl-C stops the server.");
        runtime.block_on(server)?;
    }
    Ok(())
}

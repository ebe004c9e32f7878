//! Many players over loopback: `cargo bench -p mudverb-game --bench load`.
//!
//! The server is the real program in a process of its own, so the memory is the server's alone.

use std::io::{BufRead, BufReader as BlockingReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::Barrier;
use tokio::task::JoinSet;
use tokio::time::timeout;

/// Telnet's "go ahead", which ends each prompt.
const GA: u8 = 249;
const COMMANDS_EACH: usize = 100;
const TIME_LIMIT: Duration = Duration::from_secs(300);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    println!("players  commands/s       p50       p99  peak memory");
    for players in [100, 1000] {
        timeout(TIME_LIMIT, measure(players)).await.context("a reply never came")??;
    }
    Ok(())
}

async fn measure(players: usize) -> Result<()> {
    let (server, address) = Server::start()?;
    let ready = Arc::new(Barrier::new(players + 1));
    let mut games = JoinSet::new();
    for number in 0..players {
        let mut socket = BufReader::new(TcpStream::connect(&address).await?);
        socket.get_ref().set_nodelay(true)?;
        let name = format!("P{number}");
        socket.write_all(format!("{name}\r\n").as_bytes()).await?;
        read_until_reply(&mut socket, "Welcome, ").await?;
        games.spawn(play(socket, name, ready.clone()));
    }
    ready.wait().await;

    let began = Instant::now();
    let finished = games.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let rate = (players * COMMANDS_EACH) as f64 / began.elapsed().as_secs_f64();
    let mut waits: Vec<_> = finished.iter().flat_map(|(waits, _)| waits).collect();
    waits.sort();
    let [p50, p99] = [50, 99].map(|percent| waits[waits.len() * percent / 100]);
    let memory = server.peak_memory().unwrap_or("unknown".into());
    println!("{players:7}  {rate:10.0}  {p50:8.1?}  {p99:8.1?}  {memory:>11}");
    Ok(())
}

type Socket = BufReader<TcpStream>;

/// Every reply holds its command's number, so one that is lost, repeated or late shows. One
/// command in fifty is `say`, which every other player hears.
///
/// It gives the socket back, to stay connected until all have finished.
async fn play(
    mut socket: Socket,
    name: String,
    ready: Arc<Barrier>,
) -> Result<(Vec<Duration>, Socket)> {
    ready.wait().await;
    let mut waits = Vec::with_capacity(COMMANDS_EACH);
    for number in 0..COMMANDS_EACH {
        let (verb, reply) = match number % 50 {
            49 => ("say".into(), "You say".into()),
            _ => (format!("tell {name}"), format!("You tell {name}")),
        };
        let sent = Instant::now();
        socket.write_all(format!("{verb} {number}\r\n").as_bytes()).await?;
        let got = read_until_reply(&mut socket, "You ").await?;
        waits.push(sent.elapsed());
        ensure!(got == format!("{reply}: {number}"), "{name}'s command {number} got {got:?}");
    }
    Ok((waits, socket))
}

/// Reads prompt by prompt, past what other players do, to the line that begins with `start`.
async fn read_until_reply(socket: &mut Socket, start: &str) -> Result<String> {
    loop {
        let mut bytes = Vec::new();
        ensure!(socket.read_until(GA, &mut bytes).await? > 0, "the server hung up");
        let text = String::from_utf8_lossy(&bytes);
        let mut replies = text.lines().filter(|line| line.starts_with(start));
        if let Some(reply) = replies.next() {
            ensure!(replies.next().is_none(), "two replies came for one command");
            return Ok(reply.into());
        }
    }
}

struct Server(Child);

impl Server {
    fn start() -> Result<(Self, String)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mudverb-game"));
        command.args(["--listen", "127.0.0.1:0"]);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut server = Self(command.spawn()?);
        let mut listening = String::new();
        BlockingReader::new(server.0.stderr.as_mut().context("no stderr")?)
            .read_line(&mut listening)?;
        let address =
            listening.strip_prefix("Listening on ").and_then(|rest| rest.split(' ').next());
        Ok((server, address.with_context(|| format!("the server said {listening:?}"))?.into()))
    }

    /// The peak resident set, which only Linux reports this way.
    fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

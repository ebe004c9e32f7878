//! Players who send a command, and wait for its reply.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// Telnet's "go ahead", which ends each prompt.
const GA: u8 = 249;

/// Below the limit on floods.
pub const COMMANDS_EACH: usize = 150;

pub struct Player {
    name: String,
    socket: BufReader<TcpStream>,
    pub waits: Vec<Duration>,
    /// Each of the server's writes ends in one.
    pub prompts: usize,
}

impl Player {
    pub async fn join(address: &str, name: String) -> Result<Self> {
        let socket = BufReader::new(TcpStream::connect(address).await?);
        socket.get_ref().set_nodelay(true)?;
        let mut player = Self { name, socket, waits: Vec::new(), prompts: 0 };
        player.ask(&player.name.clone(), "Welcome, ").await?;
        Ok(player)
    }

    /// Reads what was said as the others came in.
    pub async fn catch_up(&mut self) -> Result<()> {
        self.ask(&format!("tell {} ready", self.name), "You ").await?;
        self.prompts = 0;
        Ok(())
    }

    /// Every reply holds its command's number, so one that is lost, repeated or late shows. One command in
    /// fifty is `say`, which every other player hears.
    pub async fn play(mut self) -> Result<Self> {
        let name = self.name.clone();
        for number in 0..COMMANDS_EACH {
            let (verb, reply) = match number % 50 {
                49 => ("say".into(), "You say".into()),
                _ => (format!("tell {name}"), format!("You tell {name}")),
            };
            let sent = Instant::now();
            let got = self.ask(&format!("{verb} {number}"), "You ").await?;
            self.waits.push(sent.elapsed());
            ensure!(got == format!("{reply}: {number}"), "{name}'s command {number} got {got:?}");
        }
        Ok(self)
    }

    /// Reads prompt by prompt, past what other players do, to the line that begins with `start`.
    async fn ask(&mut self, line: &str, start: &str) -> Result<String> {
        self.socket.write_all(format!("{line}\r\n").as_bytes()).await?;
        loop {
            let mut bytes = Vec::new();
            ensure!(self.socket.read_until(GA, &mut bytes).await? > 0, "the server hung up");
            self.prompts += 1;
            let text = String::from_utf8_lossy(&bytes);
            let mut replies = text.lines().filter(|line| line.starts_with(start));
            if let Some(reply) = replies.next() {
                ensure!(replies.next().is_none(), "two replies came for one command");
                return Ok(reply.into());
            }
        }
    }
}

//! Players who send a command, and wait for its reply.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_websockets::{ClientBuilder, Message, WebSocketStream};

use crate::{Case, Via};

/// Telnet's "go ahead", which ends each prompt.
const GA: u8 = 249;

const SENTENCE: &str = " Then, if it's still dark, we take the road to the keep.";

enum Link {
    Telnet(BufReader<TcpStream>),
    Web(Box<WebSocketStream<TcpStream>>),
}

#[derive(Deserialize)]
struct ToPage {
    r#type: String,
    text: Option<String>,
}

pub struct Player {
    name: String,
    link: Link,
    /// How many `say`s of other players have come.
    speeches: usize,
    pub waits: Vec<Duration>,
    pub prompts: usize,
}

impl Player {
    pub async fn connect(via: Via, address: &str, name: String) -> Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let link = match via {
            Via::Telnet => Link::Telnet(BufReader::new(socket)),
            Via::Web => {
                let client = ClientBuilder::new().uri(&format!("ws://{address}/socket"))?;
                Link::Web(Box::new(client.connect_on(socket).await?.0))
            }
        };
        Ok(Self { name, link, speeches: 0, waits: Vec::new(), prompts: 0 })
    }

    pub async fn log_in(mut self) -> Result<Self> {
        self.ask(&self.name.clone(), &format!("Welcome, {}.", self.name)).await?;
        Ok(self)
    }

    /// Reads what was said as the others came in.
    pub async fn catch_up(mut self) -> Result<Self> {
        self.ask(&format!("tell {} ready", self.name), "You ").await?;
        self.prompts = 0;
        Ok(self)
    }

    /// Every reply holds its command's number, so one that is lost, repeated or late shows. At the end the
    /// player waits for all that the others have said.
    pub async fn play(mut self, case: Case) -> Result<Self> {
        let (name, padding) = (self.name.clone(), SENTENCE.repeat(case.padding / SENTENCE.len()));
        for number in 1..=case.commands {
            let (verb, reply) = match number % case.say_every {
                0 => ("say".into(), "You say".into()),
                _ => (format!("tell {name}"), format!("You tell {name}")),
            };
            let sent = Instant::now();
            let got = self.ask(&format!("{verb} {number}{padding}"), "You ").await?;
            self.waits.push(sent.elapsed());
            let expected = format!("{reply}: {number}{padding}");
            ensure!(got == expected, "{name}'s command {number} got {got:?}");
        }
        while self.speeches < (case.players - 1) * (case.commands / case.say_every) {
            self.read_to_prompt().await?;
        }
        Ok(self)
    }

    /// Reads past what other players do, to the line that begins with `start`.
    async fn ask(&mut self, line: &str, start: &str) -> Result<String> {
        match &mut self.link {
            Link::Telnet(socket) => socket.write_all(format!("{line}\r\n").as_bytes()).await?,
            Link::Web(socket) => {
                let json = format!(r#"{{"type":"line","text":{}}}"#, json!(line));
                socket.send(Message::text(json)).await?;
            }
        }
        loop {
            let text = self.read_to_prompt().await?;
            let mut replies = text.lines().filter(|line| line.starts_with(start));
            if let Some(reply) = replies.next() {
                ensure!(replies.next().is_none(), "two replies came for one command");
                return Ok(reply.into());
            }
        }
    }

    async fn read_to_prompt(&mut self) -> Result<String> {
        let mut text = String::new();
        match &mut self.link {
            Link::Telnet(socket) => {
                let mut bytes = Vec::new();
                ensure!(socket.read_until(GA, &mut bytes).await? > 0, "the server hung up");
                bytes.truncate(bytes.len().saturating_sub(2));
                // Only the first text has other telnet commands in it, and it is of no interest.
                text = String::from_utf8(bytes).unwrap_or_default();
            }
            Link::Web(socket) => loop {
                let message = socket.next().await.context("the server hung up")??;
                let message: ToPage = serde_json::from_slice(message.as_payload())?;
                match message.r#type.as_str() {
                    "prompt" => break,
                    _ => text.extend(message.text),
                }
            },
        }
        let is_speech = |line: &&str| line.split(' ').nth(1) == Some("says:");
        self.speeches += text.lines().filter(is_speech).count();
        self.prompts += 1;
        Ok(text)
    }
}

//! The least that a tokio server can do for the same bytes: a task for each connection, on one thread.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::task::spawn_local;
use tokio_websockets::{Message, ServerBuilder};

use crate::Via;

const PROMPT: &str = "\x1b[32m40/40 hp\x1b[0m> ";

#[derive(Default)]
struct Mailbox {
    text: RefCell<String>,
    has_news: Notify,
}

type Room = Rc<RefCell<Vec<Rc<Mailbox>>>>;

struct Player {
    name: String,
    mailbox: Rc<Mailbox>,
    room: Room,
    line_end: &'static str,
}

impl Player {
    /// The first line is the player's name. Each later one is a `say`, or a `tell` to themselves.
    fn run(&mut self, line: &str) -> Result<()> {
        let (name, end, mut reply) = (&self.name, self.line_end, self.mailbox.text.borrow_mut());
        if name.is_empty() {
            self.tell_others(&format!("{line} enters the game.{end}"));
            write!(reply, "Welcome, {line}.{end}")?;
            self.name = line.into();
            self.room.borrow_mut().push(self.mailbox.clone());
        } else if let Some(words) = line.strip_prefix("say ") {
            self.tell_others(&format!("{name} says: {words}{end}"));
            write!(reply, "You say: {words}{end}")?;
        } else if let Some(words) = line.splitn(3, ' ').nth(2) {
            write!(reply, "You tell {name}: {words}{end}{name} tells you: {words}{end}")?;
        }
        Ok(())
    }

    fn tell_others(&self, text: &str) {
        for other in self.room.borrow().iter().filter(|other| !Rc::ptr_eq(other, &self.mailbox)) {
            other.text.borrow_mut().push_str(text);
            other.has_news.notify_one();
        }
    }
}

pub async fn serve(via: Via, address: &str) -> Result<()> {
    let (listener, room) = (TcpListener::bind(address).await?, Room::default());
    eprintln!("Listening on {}", listener.local_addr()?);
    loop {
        let (socket, _) = listener.accept().await?;
        socket.set_nodelay(true)?;
        let (name, mailbox, room) = (String::new(), Rc::default(), room.clone());
        match via {
            Via::Telnet => {
                spawn_local(over_telnet(socket, Player { name, mailbox, room, line_end: "\r\n" }))
            }
            Via::Web => {
                spawn_local(over_web(socket, Player { name, mailbox, room, line_end: "\n" }))
            }
        };
    }
}

async fn over_telnet(mut socket: TcpStream, mut player: Player) -> Result<()> {
    let (reader, mut writer) = socket.split();
    let (mut lines, mut output) = (BufReader::new(reader).lines(), Vec::new());
    loop {
        tokio::select! {
            biased;
            line = lines.next_line() => match line? {
                Some(line) => player.run(&line)?,
                None => return Ok(()),
            },
            () = player.mailbox.has_news.notified() => {}
        }
        output.extend(player.mailbox.text.borrow().as_bytes());
        player.mailbox.text.borrow_mut().clear();
        if !output.is_empty() {
            output.extend(PROMPT.as_bytes());
            output.extend(b"\xff\xf9");
            writer.write_all(&output).await?;
            output.clear();
        }
    }
}

#[derive(Deserialize)]
struct FromPage {
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ToPage<'a> {
    Heard { private: Option<&'a str> },
    Text { text: &'a str },
    Prompt { text: &'a str, expects: &'a str, choices: [&'a str; 0] },
}

async fn over_web(socket: TcpStream, mut player: Player) -> Result<()> {
    let (_, mut socket) = ServerBuilder::new().accept(socket).await?;
    let json = |message: ToPage| serde_json::to_string(&message).map(Message::text);
    loop {
        tokio::select! {
            biased;
            message = socket.next() => {
                let Some(message) = message else { return Ok(()) };
                let FromPage { text } = serde_json::from_slice(message?.as_payload())?;
                player.run(&text)?;
                socket.feed(json(ToPage::Heard { private: None })?).await?;
            }
            () = player.mailbox.has_news.notified() => {}
        }
        if !player.mailbox.text.borrow().is_empty() {
            let text = json(ToPage::Text { text: &player.mailbox.text.borrow() })?;
            player.mailbox.text.borrow_mut().clear();
            socket.feed(text).await?;
            socket
                .send(json(ToPage::Prompt { text: PROMPT, expects: "command", choices: [] })?)
                .await?;
        }
    }
}

//! One client's socket, as lines in and text out.

use std::future::poll_fn;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::time::SystemTime;

use socket2::SockRef;
use tokio::io::{AsyncWriteExt, Interest};
use tokio::net::TcpStream;

use super::extensions;
use super::lines::Lines;
use super::options::{EOR, GMCP, Options};
use super::protocol::{AYT, EC, EL, END_OF_RECORD, GA, IAC, IP, Protocol, Unit, write_text};
use crate::{Hosted, Output, Session, Transport};

const CTRL_C: u8 = 3;

const NOT_UTF8: &str =
    "That line is not UTF-8, so it was ignored. Set your client to UTF-8, and type it again.";

/// The most bytes that are read at once.
const LONGEST_READ: usize = 2048;

pub enum Input {
    Line(Vec<u8>),
    /// The telnet commands that came together.
    Commands(Vec<Unit>),
}

pub struct Wire<'a> {
    socket: &'a mut TcpStream,
    protocol: Protocol,
    options: Options,
    lines: Lines,
    /// What the last read gave. A buffer for each caller would have left the processor's cache by their next line.
    incoming: Vec<u8>,
    /// The part of `incoming` that has yet to be parsed.
    unparsed: Range<usize>,
    /// A line that came after telnet commands, and waits until they have been handled.
    next_line: Option<Vec<u8>>,
    outgoing: Vec<u8>,
    /// Whether the client's cursor stands after a prompt, and not at the start of a line.
    is_at_prompt: bool,
    started: SystemTime,
}

impl<'a> Wire<'a> {
    pub fn new(socket: &'a mut TcpStream, longest_line: usize, started: SystemTime) -> Self {
        let mut outgoing = Vec::new();
        Self {
            socket,
            protocol: Protocol::default(),
            options: Options::offer(&mut outgoing),
            lines: Lines::new(longest_line),
            incoming: Vec::new(),
            unparsed: 0..0,
            next_line: None,
            outgoing,
            is_at_prompt: false,
            started,
        }
    }

    /// Parses what has come, up to the end of a line.
    fn parse(&mut self) -> io::Result<Option<Input>> {
        let (mut commands, mut line) = (Vec::new(), None);
        while line.is_none() {
            if self.protocol.is_in_text() {
                self.unparsed.start += self.lines.push_text(&self.incoming[self.unparsed.clone()]);
            }
            let Some(byte) = self.unparsed.next().map(|at| self.incoming[at]) else { break };
            match self.protocol.read(byte) {
                // Some clients send the key itself. Among text, it is a control character like any other.
                Some(Unit::Text(CTRL_C)) if self.lines.is_empty() && self.unparsed.is_empty() => {
                    commands.push(Unit::Command(IP));
                }
                Some(Unit::Text(byte)) => line = self.lines.push(byte),
                Some(Unit::StrayIacAndText(byte)) => {
                    let first = self.lines.push(IAC);
                    line = first.or(self.lines.push(byte));
                }
                Some(Unit::Command(EC)) => self.lines.erase_character(),
                Some(Unit::Command(EL)) => self.lines.erase_line(),
                Some(Unit::Endless) => return Err(io::Error::other("endless telnet negotiation")),
                Some(command) => commands.push(command),
                None => {}
            }
        }
        if commands.is_empty() {
            return Ok(line.map(Input::Line));
        }
        self.next_line = line;
        Ok(Some(Input::Commands(commands)))
    }

    /// False at the end of the input.
    async fn read(&mut self) -> io::Result<bool> {
        (self.incoming, self.unparsed) = (Vec::new(), 0..0);
        poll_fn(|context| self.socket.poll_read_ready(context)).await?;
        let (buffer, mut count) = (&mut [0; LONGEST_READ], None);
        let result = self.socket.try_io(Interest::READABLE, || {
            let read = *count.insert((&*SockRef::from(&*self.socket)).read(buffer)?);
            // Telling tokio that the socket is empty saves a read for each line. A short read alone does
            // not show that, since a read also stops at a Synch.
            match buffer[..read] {
                [.., b'\r' | b'\n' | 0] if read < LONGEST_READ => Err(ErrorKind::WouldBlock.into()),
                _ => Ok(()),
            }
        });
        self.incoming = buffer[..count.unwrap_or(0)].to_vec();
        self.unparsed = 0..self.incoming.len();
        match result {
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            _ => Ok(count != Some(0)),
        }
    }

    /// Answers go out before any text that the commands cause. That matters after Ctrl-C: a client then
    /// asks for a timing mark, and hides all text until it has the answer.
    fn answer<G: Hosted>(&mut self, command: Unit, session: &mut Session<G>) {
        match command {
            Unit::Request(verb, option) => {
                if self.options.answer(verb, option, &mut self.outgoing) {
                    extensions::begin((verb, option), session, self.started, &mut self.outgoing);
                }
                session.set_gmcp(self.options.is_on(GMCP));
            }
            Unit::Subnegotiation(bytes) => extensions::read(&bytes, session, &mut self.outgoing),
            Unit::Command(AYT) => self.outgoing.extend(b"\r\n[Yes]\r\n"),
            // What was typed so far belonged to the question, and must not become a command.
            Unit::Command(IP) if session.interrupt() => {
                self.lines.erase_line();
                self.next_line = None;
            }
            _ => {}
        }
    }
}

impl<G: Hosted> Transport<G> for Wire<'_> {
    type Input = Input;

    /// A line without its end is dropped: `junk all` may be the start of `junk all but crown`.
    async fn receive(&mut self) -> io::Result<Option<Input>> {
        if let Some(line) = self.next_line.take() {
            return Ok(Some(Input::Line(line)));
        }
        loop {
            if self.unparsed.is_empty() && !self.read().await? {
                return Ok(None);
            }
            if let Some(input) = self.parse()? {
                return Ok(Some(input));
            }
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session<G>) {
        match input {
            Input::Commands(commands) => {
                commands.into_iter().for_each(|it| self.answer(it, session))
            }
            Input::Line(line) => {
                if self.options.is_hiding() {
                    // The client has not shown its Enter either.
                    self.outgoing.extend(b"\r\n");
                }
                self.is_at_prompt = false;
                match str::from_utf8(&line) {
                    Ok(line) => session.enter(line),
                    Err(_) => session.refuse(NOT_UTF8),
                }
            }
        }
    }

    async fn send(&mut self, output: Output) -> io::Result<()> {
        let Output { text, gmcp, prompt, is_secret, .. } = output;
        // With room for the usual prompt, and for a CR in each line.
        self.outgoing.reserve(text.len() + text.len() / 8 + 64);
        if self.is_at_prompt && (!text.is_empty() || prompt.is_some()) {
            self.outgoing.extend(b"\r\n");
            self.is_at_prompt = false;
        }
        self.options.hide_typing(is_secret, &mut self.outgoing);
        gmcp.into_iter().for_each(|it| extensions::write_gmcp(&mut self.outgoing, &it));
        write_text(&mut self.outgoing, &text);
        drop(text);
        if let Some(prompt) = prompt.filter(|prompt| !prompt.is_empty()) {
            write_text(&mut self.outgoing, &prompt);
            // The mark tells a MUD client that the unfinished line is a prompt.
            self.outgoing.extend([IAC, if self.options.is_on(EOR) { END_OF_RECORD } else { GA }]);
            self.is_at_prompt = true;
        }
        self.socket.write_all(&std::mem::take(&mut self.outgoing)).await
    }
}

//! One client's socket, as lines in and text out.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::lines::Lines;
use super::options::Options;
use super::protocol::{AYT, EC, EL, GA, IAC, Protocol, Unit};

/// A subnegotiation that never ends would swallow every line, so such a client is cut off.
const MOST_WITHOUT_TEXT: usize = 8 * 1024;

pub enum Input {
    Line(String),
    /// The client has asked something, and the next `send` has the answer.
    Request,
    Closed,
}

pub struct Wire {
    socket: TcpStream,
    protocol: Protocol,
    options: Options,
    lines: Lines,
    incoming: VecDeque<u8>,
    outgoing: Vec<u8>,
    bytes_without_text: usize,
}

impl Wire {
    pub fn new(socket: TcpStream, longest_line: usize) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        // Otherwise the system takes one byte of a Synch out of the stream.
        socket2::SockRef::from(&socket).set_out_of_band_inline(true)?;
        Ok(Self {
            socket,
            protocol: Protocol::default(),
            options: Options::default(),
            lines: Lines::new(longest_line),
            incoming: VecDeque::new(),
            outgoing: Vec::new(),
            bytes_without_text: 0,
        })
    }

    /// Loses nothing when it is cancelled.
    pub async fn receive(&mut self) -> io::Result<Input> {
        loop {
            while let Some(byte) = self.incoming.pop_front() {
                if let Some(line) = self.read(byte) {
                    // The client has not shown its Enter either.
                    self.outgoing.extend(if self.options.is_hiding() { &b"\r\n"[..] } else { &[] });
                    return Ok(Input::Line(line));
                }
            }
            if self.bytes_without_text > MOST_WITHOUT_TEXT {
                return Err(io::Error::other("endless telnet negotiation"));
            } else if !self.outgoing.is_empty() {
                return Ok(Input::Request);
            }
            // A read stops short at a Synch. tokio's `read` would take that for an empty socket.
            self.socket.readable().await?;
            tokio::task::coop::consume_budget().await;
            let mut chunk = [0; 1024];
            match self.socket.try_read(&mut chunk) {
                // Half a password must not count as one.
                Ok(0) if self.options.is_hiding() => return Ok(Input::Closed),
                Ok(0) => return Ok(self.lines.finish().map_or(Input::Closed, Input::Line)),
                Ok(count) => self.incoming.extend(&chunk[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn read(&mut self, byte: u8) -> Option<String> {
        self.bytes_without_text += 1;
        match self.protocol.read(byte)? {
            Unit::Text(byte) => {
                self.bytes_without_text = 0;
                return self.lines.push(byte);
            }
            Unit::Request(verb, option) => {
                self.outgoing.extend(self.options.answer(verb, option).into_iter().flatten());
            }
            Unit::Command(AYT) => self.outgoing.extend(b"\r\n[Yes]\r\n"),
            Unit::Command(EC) => self.lines.erase_character(),
            Unit::Command(EL) => self.lines.erase_line(),
            Unit::Command(_) => {}
        }
        None
    }

    pub fn hide_typing(&mut self, is_secret: bool) {
        self.outgoing.extend(self.options.hide_typing(is_secret).into_iter().flatten());
    }

    /// UTF-8 never holds the byte IAC, so no text can turn into a telnet command.
    pub fn write(&mut self, text: &str) {
        for (number, line) in text.split('\n').enumerate() {
            self.outgoing.extend(if number > 0 { &b"\r\n"[..] } else { &[] });
            self.outgoing.extend(line.trim_end_matches('\r').as_bytes());
        }
    }

    /// GA tells a MUD client that the unfinished line is a prompt.
    pub fn write_prompt(&mut self, prompt: &str) {
        self.write(prompt);
        self.outgoing.extend(if self.options.sends_go_ahead() { &[IAC, GA][..] } else { &[] });
    }

    pub async fn send(&mut self) -> io::Result<()> {
        self.socket.write_all(&std::mem::take(&mut self.outgoing)).await
    }
}

//! Lines to and from a telnet client, in bounded memory.

use std::io;

use libmudtelnet::Parser;
use libmudtelnet::events::TelnetEvents;
use libmudtelnet::telnet::op_command::{DONT, GA, IAC, NOP, SB, SE};
use mudverb::Game;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{AnyDelimiterCodec, Decoder};

use crate::Realm;

/// The parser keeps an unfinished subnegotiation however long it grows, and reports nothing
/// meanwhile. So a client that sends this many bytes without any text is cut off.
const MOST_WITHOUT_TEXT: usize = 8 * 1024;

pub enum Input {
    Line(String),
    /// The rest of that line will be skipped.
    TooLong,
    /// The client asked for options, and `send` has the refusals ready.
    Negotiation,
    Closed,
}

pub struct Telnet {
    socket: TcpStream,
    parser: Parser,
    splitter: AnyDelimiterCodec,
    text: BytesMut,
    outgoing: Vec<u8>,
    bytes_without_text: usize,
    after_iac: bool,
}

impl Telnet {
    pub fn new(socket: TcpStream) -> Self {
        // A line ends in CR LF or CR NUL. The shell drops the CR.
        let splitter =
            AnyDelimiterCodec::new_with_max_length(b"\n\0".into(), Vec::new(), Realm::MAX_LINE + 1);
        Self {
            socket,
            parser: Parser::new(),
            splitter,
            text: BytesMut::new(),
            outgoing: Vec::new(),
            bytes_without_text: 0,
            after_iac: false,
        }
    }

    /// Loses nothing when it is cancelled.
    pub async fn receive(&mut self) -> io::Result<Input> {
        let mut chunk = [0; 1024];
        loop {
            match self.splitter.decode(&mut self.text) {
                Ok(Some(line)) => return Ok(Input::Line(String::from_utf8_lossy(&line).into())),
                Err(_) => return Ok(Input::TooLong),
                Ok(None) if !self.outgoing.is_empty() => return Ok(Input::Negotiation),
                Ok(None) => {}
            }
            match self.socket.read(&mut chunk).await? {
                0 => return Ok(Input::Closed),
                count => self.parse(&mut chunk[..count])?,
            }
        }
    }

    fn parse(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        // The parser swallows what follows IAC IAC, or a two-byte command such as Ctrl-C's. The
        // game has no use for either, so each becomes NOP, which it reads correctly.
        for byte in bytes.iter_mut() {
            if self.after_iac && !matches!(*byte, SE | SB..=DONT) {
                *byte = NOP;
            }
            self.after_iac = *byte == IAC;
        }
        self.bytes_without_text += bytes.len();
        for event in self.parser.receive(bytes) {
            match event {
                TelnetEvents::DataReceive(text) => {
                    self.bytes_without_text = 0;
                    self.text.extend_from_slice(&text);
                }
                TelnetEvents::DataSend(answer) => self.outgoing.extend_from_slice(&answer),
                _ => {}
            }
        }
        if self.bytes_without_text > MOST_WITHOUT_TEXT {
            return Err(io::Error::other("endless telnet negotiation"));
        }
        Ok(())
    }

    /// UTF-8 never holds the byte IAC, so no text can turn into a telnet command.
    pub async fn send(&mut self, text: &str) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.outgoing);
        bytes.extend(text.replace('\n', "\r\n").bytes());
        self.socket.write_all(&bytes).await
    }

    /// GA tells a MUD client that the unfinished line is a prompt.
    pub async fn send_with_prompt(&mut self, text: &str) -> io::Result<()> {
        self.outgoing.extend(text.replace('\n', "\r\n").bytes());
        self.outgoing.extend([b'>', b' ', IAC, GA]);
        self.send("").await
    }
}

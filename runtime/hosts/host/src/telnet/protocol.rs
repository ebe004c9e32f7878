//! Tells a client's text from its telnet commands (RFC 854), and writes the server's.
//!
//! The telnet crates lose text: `libmudtelnet` and its relatives after `AYT` or a Synch, and `telnet`
//! and `nectar` when a command is split between two reads.

pub const END_OF_RECORD: u8 = 239;
pub const SE: u8 = 240;
pub const IP: u8 = 244;
pub const AYT: u8 = 246;
pub const EC: u8 = 247;
pub const EL: u8 = 248;
pub const GA: u8 = 249;
pub const SB: u8 = 250;
pub const WILL: u8 = 251;
pub const WONT: u8 = 252;
pub const DO: u8 = 253;
pub const DONT: u8 = 254;
pub const IAC: u8 = 255;

/// The lowest byte that any RFC makes a command.
const FIRST_COMMAND: u8 = 236;

/// A subnegotiation that never ends would swallow every line, so such a client is cut off.
const LONGEST_SUBNEGOTIATION: usize = 8 * 1024;

pub enum Unit {
    Text(u8),
    /// A byte of text after an `IAC` that began no command. Windows-1251 has `я` there.
    StrayIacAndText(u8),
    Command(u8),
    /// `WILL`, `WONT`, `DO` or `DONT`, and the option.
    Request(u8, u8),
    /// The option, and then its data.
    Subnegotiation(Vec<u8>),
    Endless,
}

#[derive(Default)]
pub struct Protocol {
    state: State,
    subnegotiation: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    Command,
    Option(u8),
    SubStart,
    /// Only `IAC` has come since `SB`. Option 255 may or may not be doubled.
    SubStartIac,
    Sub,
    SubIac,
}

impl Protocol {
    /// Whether no command has begun.
    pub fn is_in_text(&self) -> bool {
        matches!(self.state, State::Text)
    }

    pub fn read(&mut self, byte: u8) -> Option<Unit> {
        let unit;
        (self.state, unit) = match (self.state, byte) {
            (State::Text, IAC) => (State::Command, None),
            (State::Text, _) | (State::Command, IAC) => (State::Text, Some(Unit::Text(byte))),
            (State::Command, ..FIRST_COMMAND) => (State::Text, Some(Unit::StrayIacAndText(byte))),
            (State::Option(verb), _) => (State::Text, Some(Unit::Request(verb, byte))),
            (State::SubStart | State::SubStartIac, IAC) => (State::SubStartIac, self.keep(byte)),
            (State::SubStartIac | State::SubIac, SE) => {
                (State::Text, Some(Unit::Subnegotiation(std::mem::take(&mut self.subnegotiation))))
            }
            (State::Sub, IAC) => (State::SubIac, None),
            (State::SubStart | State::SubStartIac | State::Sub, _)
            | (State::SubIac, IAC | ..FIRST_COMMAND) => (State::Sub, self.keep(byte)),
            // Any other command ends a subnegotiation too.
            (State::Command | State::SubIac, SB) => {
                self.subnegotiation.clear();
                (State::SubStart, None)
            }
            (State::Command | State::SubIac, WILL..=DONT) => (State::Option(byte), None),
            (State::Command | State::SubIac, _) => (State::Text, Some(Unit::Command(byte))),
        };
        unit
    }

    fn keep(&mut self, byte: u8) -> Option<Unit> {
        self.subnegotiation.push(byte);
        (self.subnegotiation.len() > LONGEST_SUBNEGOTIATION).then_some(Unit::Endless)
    }
}

/// UTF-8 never holds the byte `IAC`, so no text can turn into a telnet command.
pub fn write_text(bytes: &mut Vec<u8>, text: &str) {
    let (text, mut start) = (text.as_bytes(), 0);
    for end in memchr::memchr_iter(b'\n', text) {
        let line = &text[start..end];
        bytes.extend_from_slice(line.strip_suffix(b"\r").unwrap_or(line));
        bytes.extend_from_slice(b"\r\n");
        start = end + 1;
    }
    bytes.extend_from_slice(&text[start..]);
}

/// The data is UTF-8 too, so it has no `IAC` to double.
pub fn write_subnegotiation(bytes: &mut Vec<u8>, option: u8, data: &str) {
    bytes.extend([IAC, SB, option]);
    bytes.extend(data.as_bytes());
    bytes.extend([IAC, SE]);
}

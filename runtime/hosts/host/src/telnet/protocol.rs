//! Tells a client's text from its telnet commands (RFC 854).
//!
//! The telnet crates lose text: `libmudtelnet` and its relatives after `AYT` or a Synch, and `telnet`
//! and `nectar` when a command is split between two reads.

pub const SE: u8 = 240;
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

pub enum Unit {
    Text(u8),
    Command(u8),
    /// `WILL`, `WONT`, `DO` or `DONT`, and the option.
    Request(u8, u8),
}

/// Where it is in a command. No subnegotiation is kept, since no option that has one is agreed.
#[derive(Clone, Copy, Default)]
pub enum Protocol {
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
    pub fn read(&mut self, byte: u8) -> Option<Unit> {
        let unit;
        (*self, unit) = match (*self, byte) {
            (Self::Text, IAC) => (Self::Command, None),
            (Self::Text, _) | (Self::Command, IAC | ..FIRST_COMMAND) => {
                (Self::Text, Some(Unit::Text(byte)))
            }
            (Self::Option(verb), _) => (Self::Text, Some(Unit::Request(verb, byte))),
            (Self::SubStart | Self::SubStartIac, IAC) => (Self::SubStartIac, None),
            (Self::SubStartIac, SE) => (Self::Text, None),
            (Self::Sub, IAC) => (Self::SubIac, None),
            (Self::SubStart | Self::SubStartIac | Self::Sub, _)
            | (Self::SubIac, IAC | ..FIRST_COMMAND) => (Self::Sub, None),
            // Any other command ends a subnegotiation too.
            (Self::Command | Self::SubIac, SB) => (Self::SubStart, None),
            (Self::Command | Self::SubIac, WILL..=DONT) => (Self::Option(byte), None),
            (Self::Command | Self::SubIac, _) => (Self::Text, Some(Unit::Command(byte))),
        };
        unit
    }
}

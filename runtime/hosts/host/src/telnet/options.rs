//! The options that the server offers or agrees to, and the echo that it asks for.

use super::protocol::{DO, DONT, IAC, WILL, WONT};

const BINARY: u8 = 0;
const ECHO: u8 = 1;
const SUPPRESS_GO_AHEAD: u8 = 3;
pub const TTYPE: u8 = 24;
pub const EOR: u8 = 25;
pub const NAWS: u8 = 31;
pub const CHARSET: u8 = 42;
pub const MSSP: u8 = 70;
pub const GMCP: u8 = 201;

/// Each with the verb by which the server says yes: `WILL` for its own end, and `DO` for the client's.
///
/// The server never suppresses go-aheads. PuTTY would leave line mode, and expect it to echo.
const KNOWN: [(u8, u8, State); 10] = [
    (WILL, CHARSET, State::Offered),
    (WILL, EOR, State::Offered),
    (WILL, GMCP, State::Offered),
    (WILL, MSSP, State::Offered),
    (DO, NAWS, State::Offered),
    (DO, TTYPE, State::Offered),
    (WILL, BINARY, State::Off),
    (DO, BINARY, State::Off),
    (DO, CHARSET, State::Off),
    (DO, SUPPRESS_GO_AHEAD, State::Off),
];

#[derive(Clone, Copy, PartialEq)]
enum State {
    Off,
    Offered,
    On,
}

pub struct Options {
    states: [(u8, u8, State); KNOWN.len()],
    is_hiding: bool,
    /// How many of the server's requests about the echo the client has yet to answer.
    unanswered: u32,
}

impl Options {
    pub fn offer(outgoing: &mut Vec<u8>) -> Self {
        let offered = KNOWN.into_iter().filter(|&(.., state)| state == State::Offered);
        outgoing.extend(offered.flat_map(|(verb, option, _)| [IAC, verb, option]));
        Self { states: KNOWN, is_hiding: false, unanswered: 0 }
    }

    /// Answers a client's request, and says whether that has turned the option on. A request for what
    /// holds already gets no answer, or the two could loop.
    pub fn answer(&mut self, verb: u8, option: u8, outgoing: &mut Vec<u8>) -> bool {
        let (yes, no) = if matches!(verb, DO | DONT) { (WILL, WONT) } else { (DO, DONT) };
        let is_wanted = matches!(verb, DO | WILL);
        if (yes, option) == (WILL, ECHO) && (self.is_hiding || self.unanswered > 0) {
            self.unanswered = self.unanswered.saturating_sub(1);
            return false;
        }
        let known = self.states.iter_mut().find(|it| (it.0, it.1) == (yes, option));
        let Some((.., state)) = known else {
            if is_wanted {
                outgoing.extend([IAC, no, option]);
            }
            return false;
        };
        let before = std::mem::replace(state, if is_wanted { State::On } else { State::Off });
        match (before, is_wanted) {
            (State::Off, true) => outgoing.extend([IAC, yes, option]),
            (State::On, false) => outgoing.extend([IAC, no, option]),
            _ => {}
        }
        is_wanted && before != State::On
    }

    /// Whether the client has agreed to an option at the server's end.
    pub fn is_on(&self, option: u8) -> bool {
        self.states.contains(&(WILL, option, State::On))
    }

    /// A client stops showing what is typed when the server says that it will (RFC 857).
    pub fn hide_typing(&mut self, is_secret: bool, outgoing: &mut Vec<u8>) {
        if std::mem::replace(&mut self.is_hiding, is_secret) != is_secret {
            self.unanswered = self.unanswered.saturating_add(1);
            outgoing.extend([IAC, if is_secret { WILL } else { WONT }, ECHO]);
        }
    }

    pub fn is_hiding(&self) -> bool {
        self.is_hiding
    }
}

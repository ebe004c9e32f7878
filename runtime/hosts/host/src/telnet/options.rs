//! The options that the server agrees to, and the echo that it asks for.

use super::protocol::{DO, DONT, IAC, WILL, WONT};

const BINARY: u8 = 0;
const ECHO: u8 = 1;
const SUPPRESS_GO_AHEAD: u8 = 3;

#[derive(Default)]
pub struct Options {
    /// A bit for each option that is on at the server's end, and at the client's.
    ours: u8,
    theirs: u8,
    is_hiding: bool,
    /// How many of the server's requests about the echo the client has yet to answer.
    unanswered: u32,
}

impl Options {
    /// The answer to a client's request. One for what holds already gets none, or the two could loop.
    pub fn answer(&mut self, verb: u8, option: u8) -> Option<[u8; 3]> {
        let (is_ours, is_wanted) = (matches!(verb, DO | DONT), matches!(verb, DO | WILL));
        if is_ours && option == ECHO && (self.is_hiding || self.unanswered > 0) {
            self.unanswered = self.unanswered.saturating_sub(1);
            return None;
        }
        let (agreed, yes, no) =
            if is_ours { (&mut self.ours, WILL, WONT) } else { (&mut self.theirs, DO, DONT) };
        if !matches!(option, BINARY | SUPPRESS_GO_AHEAD) {
            return is_wanted.then_some([IAC, no, option]);
        }
        let was_on = *agreed >> option & 1 == 1;
        *agreed = *agreed & !(1 << option) | u8::from(is_wanted) << option;
        (was_on != is_wanted).then_some([IAC, if is_wanted { yes } else { no }, option])
    }

    /// A client stops showing what is typed when the server says that it will (RFC 857).
    pub fn hide_typing(&mut self, is_secret: bool) -> Option<[u8; 3]> {
        let has_changed = std::mem::replace(&mut self.is_hiding, is_secret) != is_secret;
        self.unanswered = self.unanswered.saturating_add(has_changed.into());
        has_changed.then_some([IAC, if is_secret { WILL } else { WONT }, ECHO])
    }

    pub fn is_hiding(&self) -> bool {
        self.is_hiding
    }

    pub fn sends_go_ahead(&self) -> bool {
        self.ours >> SUPPRESS_GO_AHEAD & 1 == 0
    }
}

//! Gathers a client's text into lines, in bounded memory.

use super::protocol::IAC;

const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;

pub struct Lines {
    limit: usize,
    typed: Vec<u8>,
    is_skipping: bool,
    /// The CR or LF that has just ended a line.
    ending: Option<u8>,
}

impl Lines {
    pub fn new(limit: usize) -> Self {
        Self { limit, typed: Vec::new(), is_skipping: false, ending: None }
    }

    /// Takes the ordinary text at the start of `bytes`, as far as it fits, and says how much that was.
    pub fn push_text(&mut self, bytes: &[u8]) -> usize {
        let room = if self.is_skipping { 0 } else { self.limit - self.typed.len() };
        let count = text_length(&bytes[..bytes.len().min(room)]);
        if count > 0 {
            self.typed.extend_from_slice(&bytes[..count]);
            self.ending = None;
        }
        count
    }

    /// Enter is CR, LF or one of each. NUL is nothing, so it may follow a CR.
    ///
    /// A line ends as soon as it is too long, for the shell to refuse, and the rest of it is skipped.
    pub fn push(&mut self, byte: u8) -> Option<Vec<u8>> {
        let ending = self.ending.take();
        match byte {
            0 => {}
            b'\r' | b'\n' if ending.is_some_and(|first| first != byte) => {}
            b'\r' | b'\n' => {
                self.ending = Some(byte);
                return self.end();
            }
            BACKSPACE | DELETE => self.erase_character(),
            _ if self.is_skipping => {}
            _ if self.typed.len() == self.limit => {
                (self.typed, self.is_skipping) = (Vec::new(), true);
                // Only its length matters, and the cut may have split a character.
                return Some(vec![b'x'; self.limit + 1]);
            }
            _ => self.typed.push(byte),
        }
        None
    }

    pub fn erase_character(&mut self) {
        let is_continuation = |byte: &u8| byte >> 6 == 0b10;
        while self.typed.pop().as_ref().is_some_and(is_continuation) {}
    }

    pub fn erase_line(&mut self) {
        (self.typed, self.is_skipping) = (Vec::new(), false);
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty() && !self.is_skipping
    }

    fn end(&mut self) -> Option<Vec<u8>> {
        let line = std::mem::take(&mut self.typed);
        (!std::mem::take(&mut self.is_skipping)).then_some(line)
    }
}

/// How many bytes come before the first control character or telnet command.
fn text_length(bytes: &[u8]) -> usize {
    const BLOCK: usize = 16;
    let is_text = |byte: &u8| !matches!(*byte, ..b' ' | DELETE | IAC);
    // With no early exit, the compiler tests a whole block at once.
    let is_all_text = |block: &&[u8]| block.iter().fold(true, |all, byte| all & is_text(byte));
    let whole = bytes.chunks_exact(BLOCK).take_while(is_all_text).count() * BLOCK;
    whole + bytes[whole..].iter().take_while(|byte| is_text(byte)).count()
}

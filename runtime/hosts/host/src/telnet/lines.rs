//! Gathers a client's text into lines, in bounded memory.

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

    /// Enter is CR, LF or one of each. NUL is nothing, so it may follow a CR.
    ///
    /// A line ends as soon as it is too long, for the shell to refuse, and the rest of it is skipped.
    pub fn push(&mut self, byte: u8) -> Option<String> {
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
                self.typed.push(byte);
                let line = self.end();
                self.is_skipping = true;
                return line;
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

    /// The last line, if the client closed without ending it.
    pub fn finish(&mut self) -> Option<String> {
        if self.typed.is_empty() { None } else { self.end() }
    }

    fn end(&mut self) -> Option<String> {
        let line = String::from_utf8_lossy(&self.typed).into_owned();
        self.typed.clear();
        (!std::mem::take(&mut self.is_skipping)).then_some(line)
    }
}

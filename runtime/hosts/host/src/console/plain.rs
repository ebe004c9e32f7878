//! Lines from a script, or from a terminal that cannot edit them.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, IsTerminal, Split, Stdin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::terminal::{Event, lines_of};

pub struct Plain {
    input: Split<BufReader<DecodeReaderBytes<Stdin, Vec<u8>>>>,
    waiting: VecDeque<String>,
    is_secret: Arc<AtomicBool>,
}

impl Plain {
    pub fn new(is_secret: Arc<AtomicBool>) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
        let input = BufReader::new(text).split(b'\n');
        Self { input, waiting: VecDeque::new(), is_secret }
    }

    pub fn next(&mut self) -> Event {
        if let Some(line) = self.waiting.pop_front() {
            return Event::Line(Ok(line));
        } else if self.is_secret.load(Ordering::Relaxed) && io::stdin().is_terminal() {
            return Event::Line(rpassword::read_password());
        }
        self.waiting = match self.input.next() {
            Some(Ok(bytes)) => match str::from_utf8(&bytes) {
                Ok(text) => lines_of(text),
                Err(_) => return Event::NotUtf8,
            },
            Some(Err(error)) => return Event::Line(Err(error)),
            None => return Event::End,
        };
        self.next()
    }
}

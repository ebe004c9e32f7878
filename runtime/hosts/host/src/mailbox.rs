//! What waits to be sent to one connection.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

/// How many bytes a reader keeps when it loses text.
const KEPT: usize = 64 * 1024;

/// A reader that is this many bytes behind has stalled.
const MOST: usize = 8 * 1024 * 1024;

/// What a letter costs besides its text.
pub(crate) const OVERHEAD: usize = 48;

const LOSS: &str = "[Some earlier text was lost.]";

/// The text is shared, so that a broadcast is stored once.
#[derive(Debug)]
pub(crate) enum Letter {
    Text(Arc<str>),
    /// The package, a space and the data.
    Gmcp(Arc<str>),
}

impl Letter {
    pub fn size(&self) -> usize {
        let (Self::Text(text) | Self::Gmcp(text)) = self;
        text.len() + OVERHEAD
    }
}

/// Posting never blocks, so a slow reader delays nobody.
#[derive(Debug, Default)]
pub(crate) struct Mailbox {
    letters: VecDeque<Letter>,
    size: usize,
    has_lost_text: bool,
    /// Whether the reader has taken nothing since the last sweep.
    is_untouched: bool,
    /// Whether the reader waits for letters, and is not stuck sending the last ones.
    is_awaited: bool,
    reader: Option<Waker>,
}

impl Mailbox {
    pub fn post(&mut self, letter: Letter) {
        if self.size > MOST {
            self.lose_oldest();
        }
        self.size += letter.size();
        self.letters.push_back(letter);
        if self.is_awaited {
            self.wake();
        }
    }

    /// Cuts down what waits for a reader that has been stuck since the last sweep.
    pub fn sweep(&mut self) {
        if std::mem::replace(&mut self.is_untouched, true) && !self.is_awaited {
            self.lose_oldest();
        }
    }

    /// The newest stay, so that a flood cannot crowd out the reply to a command.
    fn lose_oldest(&mut self) {
        while self.size > KEPT && self.letters.len() > 1 {
            self.size -= self.letters.pop_front().map_or(0, |letter| letter.size());
            self.has_lost_text = true;
        }
        self.letters.shrink_to_fit();
    }

    pub fn take(&mut self) -> Option<Letter> {
        (self.is_untouched, self.is_awaited) = (false, false);
        if std::mem::take(&mut self.has_lost_text) {
            return Some(Letter::Text(LOSS.into()));
        }
        let letter = self.letters.pop_front()?;
        self.size -= letter.size();
        Some(letter)
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn last_text(&self) -> Option<&str> {
        self.letters.iter().rev().find_map(|letter| match letter {
            Letter::Text(text) => Some(&**text),
            Letter::Gmcp(_) => None,
        })
    }

    /// [`wake`](Self::wake) will wake the reader, and so will a letter if it is awaited.
    pub fn watch(&mut self, reader: &Waker, is_awaited: bool) {
        (self.reader, self.is_awaited) = (Some(reader.clone()), is_awaited);
    }

    pub fn unwatch(&mut self) {
        self.reader = None;
    }

    pub fn wake(&mut self) {
        self.reader.take().into_iter().for_each(Waker::wake);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(mailbox: &mut Mailbox, lines: usize) {
        (0..lines).for_each(|number| mailbox.post(Letter::Text(format!("{number:1000}").into())));
    }

    fn lines(mailbox: &mut Mailbox) -> Vec<String> {
        let text = |(Letter::Text(text) | Letter::Gmcp(text))| text.trim().to_owned();
        std::iter::from_fn(|| mailbox.take()).map(text).collect()
    }

    #[test]
    fn a_reader_that_is_far_behind_keeps_the_newest_lines() {
        let mut mailbox = Mailbox::default();
        fill(&mut mailbox, 20_000);
        assert!(mailbox.size <= MOST + 2000);
        let lines = lines(&mut mailbox);
        assert_eq!([&lines[0], &lines[lines.len() - 1]], [LOSS, "19999"]);
    }

    #[test]
    fn a_sweep_cuts_only_a_reader_that_has_been_stuck_since_the_last() {
        let mut all: [Mailbox; 3] = Default::default();
        all.iter_mut().for_each(|mailbox| fill(mailbox, 1000));
        all.iter_mut().for_each(Mailbox::sweep);
        let [_stuck, slow, waiting] = &mut all;
        slow.take();
        waiting.watch(Waker::noop(), true);
        all.iter_mut().for_each(Mailbox::sweep);
        assert_eq!(all.each_mut().map(|mailbox| lines(mailbox).len()), [63, 999, 1000]);
    }
}

//! What waits to be sent to one connection.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

use crate::{Gmcp, Output};

/// How many bytes a reader keeps when it loses text.
const KEPT: usize = 64 * 1024;

/// A reader that is this many bytes behind has stalled.
const MOST: usize = 8 * 1024 * 1024;

/// A page of short lines becomes a letter before it grows past this many bytes.
const PAGE: usize = 4 * 1024;

/// The room that a page starts with.
const USUAL_REPLY: usize = 256;

const LOSS: &str = "[Some earlier text was lost.]\n";

#[derive(Debug)]
pub(crate) enum Letter {
    /// Short lines, each with its line break.
    Lines(String),
    /// One long text, without its line break. A broadcast shares it.
    Long(Arc<str>),
    /// The package, a space and the data.
    Gmcp(String),
}

impl Letter {
    pub fn size(&self) -> usize {
        match self {
            Self::Lines(text) | Self::Gmcp(text) => text.len(),
            Self::Long(text) => text.len(),
        }
    }
}

/// Posting never blocks, so a slow reader delays nobody.
#[derive(Debug, Default)]
pub(crate) struct Mailbox {
    letters: VecDeque<Letter>,
    /// The newest short lines, which come after the letters. Usually they are all that there is.
    page: String,
    /// In bytes, of the letters and the page.
    size: usize,
    has_lost_text: bool,
    /// Whether the reader has taken nothing since the last sweep.
    is_untouched: bool,
    /// Whether the reader waits for letters, and is not stuck sending the last ones.
    is_awaited: bool,
    reader: Option<Waker>,
    is_asleep: bool,
}

impl Mailbox {
    #[inline]
    pub fn post_line(&mut self, text: &str) {
        let size = text.len() + 1;
        if self.page.len() + size > self.page.capacity() {
            self.make_room(size);
        }
        self.page.push_str(text);
        self.page.push('\n');
        self.size += size;
    }

    fn make_room(&mut self, size: usize) {
        if self.page.is_empty() || self.page.len() + size > PAGE {
            let room = if self.page.is_empty() { USUAL_REPLY } else { PAGE };
            self.begin_letter();
            self.page = String::with_capacity(room.max(size));
        } else {
            self.page.reserve_exact(PAGE - self.page.len());
        }
    }

    pub fn post(&mut self, letter: Letter) {
        self.begin_letter();
        self.size += letter.size();
        self.letters.push_back(letter);
    }

    /// Ends the page, makes room and wakes the reader.
    fn begin_letter(&mut self) {
        if !self.page.is_empty() {
            // Only its text counts towards the limits, so it must keep no spare room.
            self.page.shrink_to_fit();
            self.letters.push_back(Letter::Lines(std::mem::take(&mut self.page)));
        }
        if self.size > MOST {
            self.lose_oldest();
        }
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
        let fewest = usize::from(self.page.is_empty());
        while self.size > KEPT && self.letters.len() > fewest {
            self.size -= self.letters.pop_front().map_or(0, |letter| letter.size());
            self.has_lost_text = true;
        }
        self.letters.shrink_to_fit();
    }

    pub fn take(&mut self) -> Option<Letter> {
        (self.is_untouched, self.is_awaited) = (false, false);
        if std::mem::take(&mut self.has_lost_text) {
            return Some(Letter::Lines(LOSS.into()));
        }
        let letter = match self.letters.pop_front() {
            Some(letter) => letter,
            None if self.page.is_empty() => return None,
            None => Letter::Lines(std::mem::take(&mut self.page)),
        };
        self.size -= letter.size();
        Some(letter)
    }

    /// Moves about `enough` bytes into `output`, and says whether more are left.
    pub fn take_into(&mut self, output: &mut Output, enough: usize) -> bool {
        let mut size = 0;
        while size < enough
            && let Some(letter) = self.take()
        {
            size += letter.size();
            // For the letters that will follow too, so that the text is not moved again.
            let room = letter.size() + self.size.min(enough.saturating_sub(size)) + 1;
            match letter {
                Letter::Lines(lines) if output.text.is_empty() => output.text = lines,
                Letter::Lines(lines) => {
                    output.text.reserve(room);
                    output.text += &lines;
                }
                Letter::Long(text) => {
                    output.text.reserve(room);
                    output.text.extend([&*text, "\n"]);
                }
                Letter::Gmcp(message) => output.gmcp.push(Gmcp::parse(&message)),
            }
        }
        !self.is_empty()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.page.is_empty() && self.letters.is_empty()
    }

    /// The next letter will wake the reader, and so will [`wake`](Self::wake).
    pub fn wake_on_letters(&mut self, reader: &Waker) {
        self.wake_on_requests(reader);
        self.is_awaited = true;
    }

    /// For a reader that is stuck sending. Only [`wake`](Self::wake) will wake it.
    pub fn wake_on_requests(&mut self, reader: &Waker) {
        self.reader.get_or_insert_with(|| reader.clone()).clone_from(reader);
        (self.is_asleep, self.is_awaited) = (true, false);
    }

    #[inline]
    pub fn mark_awake(&mut self) {
        self.is_asleep = false;
    }

    pub fn wake(&mut self) {
        if std::mem::take(&mut self.is_asleep) {
            self.reader.iter().for_each(Waker::wake_by_ref);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(mailbox: &mut Mailbox, lines: usize) {
        (0..lines).for_each(|number| mailbox.post_line(&format!("{number:1023}")));
    }

    fn lines(mailbox: &mut Mailbox) -> Vec<String> {
        let mut all = String::new();
        while let Some(Letter::Lines(lines)) = mailbox.take() {
            all += &lines;
        }
        all.lines().map(|line| line.trim().to_owned()).collect()
    }

    #[test]
    fn a_reader_that_is_far_behind_keeps_the_newest_lines() {
        let mut mailbox = Mailbox::default();
        fill(&mut mailbox, 20_000);
        assert!(mailbox.size <= MOST + PAGE);
        let lines = lines(&mut mailbox);
        assert_eq!([&lines[0], &lines[lines.len() - 1]], [LOSS.trim(), "19999"]);
    }

    #[test]
    fn a_sweep_cuts_only_a_reader_that_has_been_stuck_since_the_last() {
        let mut all: [Mailbox; 3] = Default::default();
        all.iter_mut().for_each(|mailbox| fill(mailbox, 1000));
        all.iter_mut().for_each(Mailbox::sweep);
        let [_stuck, slow, waiting] = &mut all;
        slow.take();
        waiting.wake_on_letters(Waker::noop());
        all.iter_mut().for_each(Mailbox::sweep);
        assert_eq!(all.each_mut().map(|mailbox| lines(mailbox).len()), [65, 996, 1000]);
    }
}

use std::task::Waker;

/// The most bytes that wait for a player who has stopped reading.
const CAPACITY: usize = 64 * 1024;

/// The most that can come for any other before their session has its turn.
const BURST: usize = 64 * CAPACITY;

/// The text that waits for one player. Posting never blocks, so a slow reader delays nobody.
#[derive(Debug, Default)]
pub(crate) struct Mailbox {
    /// The session that reads it.
    pub owner: u64,
    pub is_closed: bool,
    /// Whether its session is about to take the text, and not stuck sending the last.
    pub is_awaited: bool,
    text: String,
    has_overflowed: bool,
    reader: Option<Waker>,
}

impl Mailbox {
    /// When full it loses the oldest lines, so a flood cannot crowd out the reply to a command.
    pub fn post(&mut self, text: &str) {
        if self.is_closed {
            return;
        }
        if self.text.len() > if self.is_awaited { BURST } else { CAPACITY } {
            let excess = self.text.len() - CAPACITY / 2;
            let line_end = self.text.as_bytes()[excess..].iter().position(|&byte| byte == b'\n');
            self.text.drain(..=excess + line_end.unwrap_or_default());
            self.has_overflowed = true;
        }
        self.text.push_str(text);
        self.text.push('\n');
        self.wake();
    }

    pub fn take(&mut self) -> String {
        self.is_awaited = false;
        if std::mem::take(&mut self.has_overflowed) {
            self.text.insert_str(0, "[Some earlier text was lost.]\n");
        }
        std::mem::take(&mut self.text)
    }

    pub fn wake_on_post(&mut self, reader: &Waker) {
        (self.reader, self.is_awaited) = (Some(reader.clone()), true);
    }

    pub fn wake(&mut self) {
        self.reader.take().into_iter().for_each(Waker::wake);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unread_mailbox_keeps_only_the_newest_whole_lines() {
        let mut mailbox = Mailbox::default();
        for number in 0..50_000 {
            mailbox.post(&format!("строка {number}"));
            assert!(mailbox.text.len() <= CAPACITY + 20);
        }
        let text = mailbox.take();
        assert!(text.starts_with("[Some earlier text was lost.]\nстрока "));
        assert!(text.ends_with("строка 49999\n"));
    }

    #[test]
    fn a_burst_for_someone_who_reads_is_whole() {
        let mut mailbox = Mailbox::default();
        mailbox.wake_on_post(Waker::noop());
        (0..CAPACITY).for_each(|_| mailbox.post("line"));
        assert_eq!(mailbox.take(), "line\n".repeat(CAPACITY));
    }
}

use std::task::{Context, Poll, Waker};

/// The most bytes that wait for one player.
const CAPACITY: usize = 64 * 1024;

/// The text that waits for one player. Posting never blocks, so a slow reader delays nobody.
#[derive(Default)]
pub struct Mailbox {
    text: String,
    overflowed: bool,
    closed: bool,
    reader: Option<Waker>,
}

impl Mailbox {
    /// When full it loses the oldest lines, so a flood cannot crowd out the reply to a command.
    pub fn post(&mut self, text: &str) {
        if self.closed {
            return;
        }
        self.text.push_str(text);
        self.text.push('\n');
        if self.text.len() > CAPACITY {
            let excess = self.text.len() - CAPACITY / 2;
            let line_end = self.text.as_bytes()[excess..].iter().position(|&byte| byte == b'\n');
            self.text.drain(..=excess + line_end.unwrap_or_default());
            self.overflowed = true;
        }
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }

    pub fn take(&mut self) -> String {
        if std::mem::take(&mut self.overflowed) {
            self.text.insert_str(0, "[Some earlier text was lost.]\n");
        }
        std::mem::take(&mut self.text)
    }

    pub fn poll_take(&mut self, context: &Context<'_>) -> Poll<String> {
        if self.text.is_empty() {
            self.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        Poll::Ready(self.take())
    }

    pub fn close(&mut self) {
        self.closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.closed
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
            assert!(mailbox.text.len() <= CAPACITY);
        }
        let text = mailbox.take();
        assert!(text.starts_with("[Some earlier text was lost.]\nстрока "));
        assert!(text.ends_with("строка 49999\n"));
    }
}

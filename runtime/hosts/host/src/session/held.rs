//! Lines that have come faster than the limit on floods allows.

use std::collections::VecDeque;

const MOST_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub struct Held {
    lines: VecDeque<String>,
    size: usize,
    /// Once one line is refused, so are all until the rest have run. Then no line runs without those
    /// that came just before it.
    is_refusing: bool,
}

impl Held {
    /// Gives a notice for the player, when it begins to refuse lines.
    pub fn push(&mut self, line: &str) -> Option<&'static str> {
        if self.is_refusing {
            return None;
        } else if self.size > MOST_BYTES {
            self.is_refusing = true;
            return Some(
                "You are sending too fast. New lines are ignored until the others have run.",
            );
        }
        self.size += size_of::<String>() + line.len();
        self.lines.push_back(line.to_owned());
        None
    }

    #[inline]
    pub fn pop(&mut self) -> Option<String> {
        let line = self.lines.pop_front()?;
        self.size -= size_of::<String>() + line.len();
        self.is_refusing &= !self.is_empty();
        Some(line)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }
}

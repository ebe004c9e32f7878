//! The line that is being typed.

use bevy_input::keyboard::Key;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Default)]
pub struct Editor {
    /// The text on each side of the cursor.
    before: String,
    after: String,
    pub is_secret: bool,
    /// How many lines back in the history it is, and what was typed before going there.
    steps_back: usize,
    draft: String,
}

impl Editor {
    /// A secret that is half typed stays hidden, whatever becomes of its question.
    pub fn expect_secret(&mut self, is_expected: bool) {
        let is_empty = self.before.is_empty() && self.after.is_empty();
        self.is_secret = is_expected || self.is_secret && !is_empty;
    }

    pub fn edit(&mut self, key: &Key, text: Option<&str>) {
        let previous = self.before.grapheme_indices(true).next_back().map_or(0, |(at, _)| at);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Backspace => self.before.truncate(previous),
            Key::Delete => drop(self.after.drain(..next)),
            Key::ArrowLeft => self.after.insert_str(0, &self.before.split_off(previous)),
            Key::Home => self.after.insert_str(0, &self.before.split_off(0)),
            Key::ArrowRight => self.before.extend(self.after.drain(..next)),
            Key::End => self.before.extend(self.after.drain(..)),
            _ => self.before.extend(text.unwrap_or_default().chars().filter(|it| !it.is_control())),
        }
    }

    /// Moves through `history`, which starts with the newest line.
    pub fn recall<'a>(&mut self, steps: isize, mut history: impl Iterator<Item = &'a str>) {
        let Some(steps_back) = self.steps_back.checked_add_signed(steps) else { return };
        let line = match steps_back.checked_sub(1).map(|index| history.nth(index)) {
            Some(None) => return,
            Some(Some(line)) => line.to_owned(),
            None => std::mem::take(&mut self.draft),
        };
        if self.steps_back == 0 {
            self.draft = self.take();
        }
        (self.before, self.after, self.steps_back) = (line, String::new(), steps_back);
    }

    pub fn take(&mut self) -> String {
        self.steps_back = 0;
        std::mem::take(&mut self.before) + &std::mem::take(&mut self.after)
    }

    /// What Tab completes.
    pub fn start(&self) -> &str {
        &self.before
    }

    /// Goes as far as all these ways to finish [`start`](Self::start) agree.
    pub fn complete(&mut self, lines: &[String]) {
        match lines {
            [] => {}
            [only] if self.after.starts_with(' ') => self.before.clone_from(only),
            [only] => self.before = format!("{only} "),
            [first, others @ ..] => {
                let mut starts = first.char_indices().map(|(at, it)| &first[..at + it.len_utf8()]);
                let shared = starts.rfind(|start| others.iter().all(|it| it.starts_with(start)));
                if let Some(shared) = shared.filter(|shared| shared.len() > self.before.len()) {
                    self.before = shared.to_owned();
                }
            }
        }
    }

    /// The text to draw on each side of the cursor.
    pub fn shown(&self) -> [String; 2] {
        [&self.before, &self.after].map(|text| match self.is_secret {
            true => "*".repeat(text.graphemes(true).count()),
            false => text.clone(),
        })
    }
}

//! The answer to a secret question. Bevy's text field cannot hide its text, and would let it be copied.

use bevy_clipboard::ClipboardRead;
use unicode_segmentation::UnicodeSegmentation;

use super::line::MAX_CHARACTERS;

pub struct SecretLine {
    pub text: String,
    /// A browser takes some frames to give its clipboard.
    paste: Option<ClipboardRead>,
}

impl SecretLine {
    pub fn new(text: String) -> Self {
        Self { text, paste: None }
    }

    pub fn push(&mut self, text: &str) {
        // That is past the longest line too, so the shell refuses what has been cut.
        let room = MAX_CHARACTERS.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
    }

    pub fn backspace(&mut self) {
        let last = self.text.grapheme_indices(true).next_back();
        self.text.truncate(last.map_or(0, |(at, _)| at));
    }

    pub fn paste(&mut self, read: Option<ClipboardRead>) {
        self.paste = read;
        self.poll_paste();
    }

    pub fn awaits_paste(&self) -> bool {
        self.paste.is_some()
    }

    pub fn poll_paste(&mut self) {
        if let Some(pasted) = self.paste.as_mut().and_then(ClipboardRead::poll_result) {
            self.paste = None;
            self.push(pasted.unwrap_or_default().trim_end_matches(['\r', '\n']));
        }
    }

    pub fn stars(&self) -> String {
        "*".repeat(self.text.graphemes(true).count())
    }
}

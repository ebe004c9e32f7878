use super::{after_letter, find_marks, has_marks, strip_prefix};

/// A game's dialect, for [`Game::SYNTAX`](crate::Game::SYNTAX).
///
/// ```
/// use mudverb::Syntax;
///
/// const CONSOLE: Syntax = Syntax::new().prefix('/').comment("//").separator(None);
/// const DIKU: Syntax = Syntax::new().single_quotes();
/// const MUSH: Syntax = Syntax::new().verb_switches();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syntax {
    pub(crate) separator: Option<char>,
    pub(crate) single_quotes: bool,
    pub(crate) verb_switches: bool,
    pub(crate) prefix: Option<char>,
    pub(crate) comment: Option<&'static str>,
    pub(crate) yes: &'static [&'static str],
    pub(crate) no: &'static [&'static str],
}

impl Syntax {
    /// The default dialect: `;` separates commands, and the rest is off.
    pub const fn new() -> Self {
        Self {
            separator: Some(';'),
            single_quotes: false,
            verb_switches: false,
            prefix: None,
            comment: None,
            yes: &["yes", "on", "true"],
            no: &["no", "off", "false"],
        }
    }

    /// What separates the commands of one line in a [`Shell`](crate::Shell), if anything does. Its full-width
    /// form, such as `；`, does so too.
    #[must_use]
    pub const fn separator(self, separator: Option<char>) -> Self {
        Self { separator, ..self }
    }

    /// Lets `'magic missile'` be one word.
    #[must_use]
    pub const fn single_quotes(self) -> Self {
        Self { single_quotes: true, ..self }
    }

    /// Lets switches follow the verb, as in `dig/teleport/quiet`. There, a unique beginning will do,
    /// or the `short` letter. `--teleport` still works. No verb may then have a `/` after its first
    /// character.
    #[must_use]
    pub const fn verb_switches(self) -> Self {
        Self { verb_switches: true, ..self }
    }

    /// Lets a line start with `prefix`, as in `/tp`. A line without it runs too.
    /// [`Cx::line`](crate::Cx::line) keeps the prefix.
    #[must_use]
    pub const fn prefix(self, prefix: char) -> Self {
        Self { prefix: Some(prefix), ..self }
    }

    /// Ignores the rest of a line from a word that starts with `mark`, except in quotes and in a
    /// command that takes [`Rest`](crate::Rest). The mark may also follow a closing quote. A line that
    /// is only a comment counts as blank.
    ///
    /// # Panics
    ///
    /// If `mark` is empty. In a constant, that is a compile error.
    #[must_use]
    pub const fn comment(self, mark: &'static str) -> Self {
        assert!(!mark.is_empty(), "a comment mark cannot be empty; write one such as \"#\"");
        Self { comment: Some(mark), ..self }
    }

    /// The words for a `bool`, and for the answer to "Do you mean the lamp?". Messages show the first
    /// of each. `1` and `0` work in every language.
    ///
    /// ```
    /// const GERMAN: mudverb::Syntax = mudverb::Syntax::new().yes_no(&["ja", "an"], &["nein", "aus"]);
    /// ```
    ///
    /// # Panics
    ///
    /// If either list is empty. In a constant, that is a compile error.
    #[must_use]
    pub const fn yes_no(self, yes: &'static [&'static str], no: &'static [&'static str]) -> Self {
        assert!(!yes.is_empty() && !no.is_empty(), "give at least one word for yes and one for no");
        Self { yes, no, ..self }
    }

    /// Whether it is the separator, or its full-width form, which a Chinese keyboard types.
    pub(crate) fn is_separator(&self, letter: char) -> bool {
        const TO_FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
        self.separator.is_some_and(|own| {
            letter == own || own.is_ascii_graphic() && letter as u32 == own as u32 + TO_FULL_WIDTH
        })
    }

    /// Whether the text has a separator, in quotes or not.
    #[inline]
    pub(crate) fn has_separator(&self, text: &str) -> bool {
        self.separator.is_some_and(|it| has_marks(text, [it as u8]))
            && self.next_separator(text, 0).is_some()
    }

    /// Where each of those stands.
    #[inline]
    pub(crate) fn separators_in(&self, text: &str) -> impl Iterator<Item = usize> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let at = self.next_separator(text, from)?;
            from = after_letter(text, at);
            Some(at)
        })
    }

    /// The standard search is slow to start on a short line.
    fn next_separator(&self, text: &str, from: usize) -> Option<usize> {
        let separator = self.separator?;
        let at = find_marks(text, from, [separator as u8])?;
        if separator.is_ascii() && text.as_bytes()[at] == separator as u8 {
            return Some(at);
        }
        Some(at + text[at..].find(|letter| self.is_separator(letter))?)
    }

    /// How many bytes of `line` are the prefix.
    #[inline]
    pub(crate) fn prefix_len(&self, line: &str) -> usize {
        let rest = self.prefix.and_then(|it| strip_prefix(line, it.encode_utf8(&mut [0; 4])));
        rest.map_or(0, |rest| line.len() - rest.len())
    }

    #[inline]
    pub(crate) fn starts_comment(&self, text: &str) -> bool {
        self.comment.is_some_and(|mark| strip_prefix(text, mark).is_some())
    }
}

impl Default for Syntax {
    fn default() -> Self {
        Self::new()
    }
}

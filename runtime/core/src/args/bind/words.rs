//! Finds where a word or a phrase ends.

use super::Binder;
use crate::args::signature::Literal;
use crate::text::{Quote, Token, skip_space, strip_prefix};

/// What ends a value, besides an option and the end of the line.
#[derive(Clone, Copy, Default)]
pub(super) struct Stops<'s> {
    pub literal: Option<&'s Literal>,
    /// The literal counts only from this offset on.
    pub literal_from: usize,
    pub separator: Option<&'static str>,
    /// Whether a quote that never closes is text, as it is to a type that reads its own.
    pub ignores_open_quote: bool,
}

/// What a line holds at some place.
#[derive(Clone, Copy)]
pub(super) enum Ahead {
    Word(Token),
    Literal(Token),
    Separator(Token),
    Option,
    End,
}

impl<'s> Stops<'s> {
    fn literal_at(self, at: usize) -> Option<&'s Literal> {
        self.literal.filter(|_| at >= self.literal_from)
    }

    fn separator_len(self, text: &str) -> Option<usize> {
        Some(text.len() - strip_prefix(text, self.separator?)?.len())
    }
}

impl Binder<'_, '_, '_> {
    /// What is at `at`, which is not a space.
    #[inline]
    pub(super) fn next(&self, at: usize, stops: Stops<'_>) -> Ahead {
        if at >= self.line.len() {
            return Ahead::End;
        } else if self.option_at(at).is_some() {
            return Ahead::Option;
        }
        let (text, literal) = (&self.line[at..], stops.literal_at(at));
        let needs_no_space = literal.filter(|it| it.is_mark || it.ends_in_mark);
        if let Some(len) = needs_no_space.and_then(|it| it.len_in(text)) {
            return Ahead::Literal(Token::plain(at, at + len));
        } else if let Some(len) = stops.separator_len(text) {
            return Ahead::Separator(Token::plain(at, at + len));
        }
        let word = self.word(at, stops);
        let is_literal =
            word.quote == Quote::None && literal.is_some_and(|it| it.is(&text[..word.end - at]));
        // While it is being typed, `in` may be the start of `ingot`.
        if is_literal && !self.is_being_typed(word) {
            Ahead::Literal(word)
        } else {
            Ahead::Word(word)
        }
    }

    /// The word at `at`, whatever it may mean. It ends at a pattern's mark too.
    #[inline]
    pub(super) fn word(&self, at: usize, stops: Stops<'_>) -> Token {
        let scan = self.input.scan;
        let is_mark = |rest: &str| {
            let mark = stops.literal_at(scan.line.len() - rest.len()).filter(|it| it.is_mark);
            mark.and_then(|it| it.len_in(rest)).or(stops.separator_len(rest)).is_some()
        };
        let has_marks = stops.separator.is_some() || stops.literal.is_some_and(|it| it.is_mark);
        let mut word = scan.word_at(at, has_marks.then_some(&is_mark));
        word.end = word.end.min(self.line.len()).max(at);
        self.work.read(word.end - at);
        if word.quote == Quote::Open && stops.ignores_open_quote {
            word.quote = Quote::None;
        }
        word
    }

    /// The words from `at` on, up to the first thing that is no word.
    pub(super) fn phrase(&self, at: usize, stops: Stops<'_>) -> Token {
        let line = self.input.scan.line;
        let ends_in_word = line.as_bytes().last().is_some_and(u8::is_ascii_graphic);
        if self.has_no_stop(stops) && ends_in_word && self.input.scan.is_plain() {
            self.work.read(line.len() - at);
            return Token::plain(at, line.len());
        }
        let mut phrase = Token::plain(at, at);
        loop {
            match self.next(skip_space(self.line, phrase.end), stops) {
                // An open quote spoils the phrase, and is what the player must hear of.
                Ahead::Word(word)
                    if phrase.is_empty()
                        || word.quote == Quote::Open && !self.is_being_typed(word) =>
                {
                    phrase = word;
                }
                Ahead::Word(word) => phrase = Token::plain(at, word.end),
                // While it is being typed, a phrase takes in the spaces after it.
                Ahead::End
                    if phrase.end < self.line.len()
                        && self.is_being_typed(Token::plain(at, self.line.len())) =>
                {
                    return Token::plain(at, self.line.len());
                }
                _ => return phrase,
            }
        }
    }

    /// How far a type that reads from a cursor may go, from `at` on.
    pub(super) fn span_end(&self, at: usize, stops: Stops<'_>) -> usize {
        match self.has_no_stop(stops) {
            true => self.line.len(),
            false => self.phrase(at, Stops { ignores_open_quote: true, ..stops }).end,
        }
    }

    /// Whether only the end of the line can end a phrase.
    fn has_no_stop(&self, stops: Stops<'_>) -> bool {
        stops.literal.is_none() && stops.separator.is_none() && !self.input.signature.has_options
    }

    /// The first occurrence of the literal from `at` on, past any words and options.
    pub(super) fn next_literal(&self, mut at: usize, stops: Stops<'_>) -> Option<Token> {
        loop {
            at = self.skip_options(at);
            match self.next(at, Stops { ignores_open_quote: true, ..stops }) {
                Ahead::Literal(found) => return Some(found),
                Ahead::Word(word) | Ahead::Separator(word) => at = word.end,
                Ahead::Option | Ahead::End => return None,
            }
        }
    }

    /// The start of the first word from `at` on that is no option, and no option's value.
    pub(super) fn skip_options(&self, mut at: usize) -> usize {
        loop {
            at = skip_space(self.line, at);
            at = match self.option_at(at) {
                Some(key) if key.is_key(&self.input) => {
                    self.word(key.value_start(self.line), Stops::default()).end
                }
                Some(switch) => switch.token.end,
                None => return at,
            };
        }
    }

    pub(super) fn end_without_last_word(&self, span: Token) -> usize {
        self.work.read(span.end - span.start);
        let mut end = span.start;
        for word in self.input.scan.loose_words(span.start) {
            if word.end >= span.end {
                break;
            }
            end = word.end;
        }
        end
    }
}

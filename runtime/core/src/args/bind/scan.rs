//! Finds where a word or a phrase ends.

use super::Binder;
use crate::args::signature::Literal;
use crate::text::{Quote, Token, loose_words, skip_space, strip_prefix, word_end};
use crate::{Game, Syntax};

/// What ends a value, besides an option and the end of the line.
#[derive(Clone, Copy, Default)]
pub(super) struct Stops<'s> {
    pub literal: Option<&'s Literal>,
    /// The literal counts only in this many bytes at the end of the line.
    pub literal_within: Option<usize>,
    pub separator: Option<&'static str>,
    /// Whether a quote that never closes is text, as it is to a type that reads its own.
    pub ignores_open_quote: bool,
}

/// What a line holds at some place.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Word(Token),
    Literal(Token),
    Separator(Token),
    Option,
    End,
}

impl Stops<'_> {
    /// The literal, if it counts at the start of `text`, which runs to the end of the line.
    fn literal_at(&self, text: &str) -> Option<&Literal> {
        self.literal.filter(|_| self.literal_within.is_none_or(|bytes| text.len() <= bytes))
    }

    #[inline]
    fn has_marks(&self) -> bool {
        self.separator.is_some() || self.literal.is_some_and(|literal| literal.is_mark)
    }

    /// The word at `at`, which ends at a mark too.
    fn token(&self, line: &str, at: usize, syntax: &Syntax) -> Token {
        let is_mark = |text: &str| self.mark_len(text).or(self.separator_len(text)).is_some();
        Token::at(line, at, syntax, Some(&is_mark))
    }

    fn mark_len(&self, text: &str) -> Option<usize> {
        self.literal_at(text).filter(|literal| literal.is_mark)?.len_in(text)
    }

    fn separator_len(&self, text: &str) -> Option<usize> {
        Some(text.len() - strip_prefix(text, self.separator?)?.len())
    }
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// What is at `at`, which is not a space.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next(&mut self, at: usize, stops: &mut Stops<'_>) -> Next {
        if at == self.line.len() {
            return Next::End;
        }
        let text = &self.line[at..];
        if self.is_option(at) {
            return Next::Option;
        } else if stops.has_marks() {
            if let Some(len) = stops.mark_len(text) {
                return Next::Literal(Token::plain(at, at + len));
            } else if let Some(len) = stops.separator_len(text) {
                return Next::Separator(Token::plain(at, at + len));
            }
        }
        if let Some(literal) = stops.literal_at(text).filter(|it| it.ends_in_mark && !it.is_mark)
            && let Some(len) = literal.len_in(text)
        {
            return Next::Literal(Token::plain(at, at + len));
        }
        let token = self.token(at, stops);
        let is_literal =
            |literal: &Literal| !literal.is_mark && literal.is(&text[..token.end - at]);
        match token.quote == Quote::None && stops.literal_at(text).is_some_and(is_literal) {
            // At the cursor, `in` may be the start of `ingot`.
            true if !self.is_being_typed(token) => Next::Literal(token),
            _ => Next::Word(token),
        }
    }

    /// The word at `at`, whatever it may mean.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn token(&mut self, at: usize, stops: &mut Stops<'_>) -> Token {
        let mut token = match stops.has_marks() {
            true => stops.token(self.line, at, &G::SYNTAX),
            false => Token::at(self.line, at, &G::SYNTAX, None),
        };
        self.spend(token.end - at);
        if token.quote == Quote::Open && stops.ignores_open_quote {
            // The search for its end has read the whole line, so take the rest as it is.
            token.quote = Quote::None;
        }
        token
    }

    /// Adds the words from `at` on to `phrase`, and says what ended them.
    pub(super) fn extend(
        &mut self,
        phrase: &mut Option<Token>,
        mut at: usize,
        stops: &mut Stops<'_>,
    ) -> Next {
        // Then a word's first byte mostly shows that it is only a word.
        let has_only_words = !self.details.has_options && !stops.has_marks();
        loop {
            let start = skip_space(self.line, at);
            let next = match self.line.as_bytes().get(start) {
                Some(&first @ b'('..=b'~')
                    if has_only_words
                        && !stops.literal.is_some_and(|it| it.may_start_with(first)) =>
                {
                    let end = word_end(self.line, start);
                    self.spend(end - start);
                    Next::Word(Token::plain(start, end))
                }
                _ => self.next(start, stops),
            };
            let Next::Word(word) = next else { return next };
            let is_kept_whole = word.quote == Quote::Open && !self.is_being_typed(word);
            *phrase = match *phrase {
                // An open quote spoils the phrase, and is what the player must hear of.
                Some(first) if !is_kept_whole => Some(Token::plain(first.start, word.end)),
                _ => Some(word),
            };
            at = word.end;
        }
    }

    /// The first occurrence of the literal from `at` on, past any words and options.
    pub(super) fn next_literal(&mut self, mut at: usize, stops: &mut Stops<'_>) -> Option<Token> {
        loop {
            at = self.skip_options(at);
            match self.next(at, stops) {
                Next::Literal(found) => return Some(found),
                Next::Word(word) | Next::Separator(word) => at = word.end,
                Next::Option | Next::End => return None,
            }
        }
    }

    /// The start of the first word from `at` on that is no option, and no option's value.
    pub(super) fn skip_options(&mut self, mut at: usize) -> usize {
        loop {
            at = skip_space(self.line, at);
            at = match self.details.has_options.then(|| self.option_at(at)).flatten() {
                Some(key) if key.param.is_some_and(|param| self.is_key(param)) => {
                    self.token(key.value_start(self.line), &mut Stops::default()).end
                }
                Some(switch) => switch.token.end,
                None => return at,
            };
        }
    }

    /// All that a type which reads from a cursor may take, from `at` on.
    pub(super) fn span(&mut self, at: usize, mut stops: Stops<'_>) -> Token {
        if stops.literal.is_none() && stops.separator.is_none() && !self.details.has_options {
            return Token::plain(at, self.line.len());
        }
        let mut phrase = None;
        stops.ignores_open_quote = true;
        match self.extend(&mut phrase, at, &mut stops) {
            Next::End => Token::plain(at, self.line.len()),
            _ => Token::plain(at, phrase.map_or(at, |phrase| phrase.end)),
        }
    }

    /// `span` without its last word.
    pub(super) fn shortened(&mut self, span: Token) -> Token {
        self.spend(span.end - span.start);
        let ends = loose_words(&self.line[..span.end], span.start, &G::SYNTAX).map(|word| word.end);
        Token::plain(span.start, ends.filter(|&end| end < span.end).last().unwrap_or(span.start))
    }

    /// The word at `at`, for a message.
    pub(super) fn word_at(&self, at: usize) -> Token {
        loose_words(self.line, at, &G::SYNTAX).next().unwrap_or(Token::plain(at, at))
    }
}

/// Where the words before the line's comment end, looking from `at` on.
pub(super) fn comment_start(line: &str, at: usize, syntax: &Syntax) -> usize {
    let mut end = at;
    for word in loose_words(line, at, syntax) {
        if syntax.starts_comment(&line[word.start..]) {
            return end;
        }
        end = word.end;
    }
    line.len()
}

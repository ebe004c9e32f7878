//! Divides a line among a pattern's slots, without ever going back.

use super::misfit::Cause;
use super::param::Count;
use super::{Args, Pattern, Piece, Token};
use crate::text::{same, skip_space};
use crate::{ArgError, Game};

/// Says whether the parameter at an index would take a token.
pub(crate) type Judge<'j> = dyn FnMut(usize, Token) -> Result<(), ArgError> + 'j;

impl<G: Game> Args<'_, G> {
    /// Sets aside each slot's phrase.
    pub(crate) fn bind(&mut self, pattern: Pattern, judge: &mut Judge<'_>) -> Option<()> {
        self.patterned = true;
        for (position, piece) in pattern.iter().enumerate() {
            self.seek_word()?;
            match *piece {
                Piece::Words(words) => self.expect(words)?,
                Piece::Slot(index) => match self.phrase(index, &pattern[position + 1..], judge)? {
                    Some(phrase) => self.set_aside.push((index, phrase)),
                    None if self.params[index].kind.count == Count::One => {
                        return self.missing(index);
                    }
                    None => {}
                },
            }
        }
        Some(())
    }

    fn expect(&mut self, words: &'static [&'static str]) -> Option<()> {
        let word = self.word_here();
        if !self.is_one_of(word, words) {
            return self.fail(Cause::MissingWord(words), None, word);
        }
        self.at = word.end;
        Some(())
    }

    fn is_one_of(&self, word: Token, words: &[&str]) -> bool {
        !word.quoted && words.iter().any(|literal| same(literal, word.text(self.line)))
    }

    fn phrase(
        &mut self,
        index: usize,
        later: &[Piece],
        judge: &mut Judge<'_>,
    ) -> Option<Option<Token>> {
        let param = &self.params[index];
        if param.takes_rest() {
            let rest = self.rest();
            self.at = rest.end;
            return Some((rest.start < rest.end).then_some(rest));
        }
        let stops = later.iter().find_map(|piece| match piece {
            Piece::Words(words) => Some(*words),
            Piece::Slot(_) => None,
        });
        // With another slot right behind it, only the type can say where this one ends.
        let crowded = matches!(later.first(), Some(Piece::Slot(_)));
        let count = param.kind.count;

        let mut phrase: Option<Token> = None;
        while self.at < self.line.len() && self.option_at(self.at).is_none() {
            let Some(word) = Token::at(self.line, self.at) else {
                return self.fail(Cause::UnclosedQuote, Some(index), self.rest());
            };
            if self.is_one_of(word, stops.unwrap_or_default())
                || crowded
                    && count != Count::One
                    && judge(index, word).is_err_and(|e| e.is_mismatch())
            {
                break;
            }
            phrase = Some(phrase.map_or(word, |first| Token::plain(first.start, word.end)));
            self.at = skip_space(self.line, word.end);
            if crowded && count != Count::Many {
                break;
            }
        }
        Some(phrase)
    }
}

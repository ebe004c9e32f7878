//! Divides a line among a pattern's slots, without ever going back.

use super::misfit::Cause;
use super::param::{Count, literal_count};
use super::{Args, Misfit, Param, Pattern, Piece, Token};
use crate::text::{same, skip_space};
use crate::{ArgError, Game};

/// Says whether the parameter at an index would take a token.
pub(crate) type Judge<'j> = dyn FnMut(usize, Token) -> Result<(), ArgError> + 'j;

/// Whether the slot at `position` must be filled. One that is optional only for the sake of another
/// pattern must be, where a word introduces it: `put key in` is not `put key down`.
pub(super) fn is_needed<G: Game>(
    params: &[Param<G>],
    all: &[Pattern],
    pattern: Pattern,
    position: usize,
) -> bool {
    let slot = &pattern[position];
    let is_words = |piece: &Piece| matches!(piece, Piece::Words(_));
    let introduced = pattern[..position].last().is_some_and(is_words)
        && pattern.get(position + 1).is_none_or(is_words);
    matches!(*slot, Piece::Slot(index) if params[index].kind.count == Count::One)
        || introduced && all.iter().any(|other| !other.contains(slot))
}

/// Whether `pattern` would take the word at which the line cut `longer` short as part of a name:
/// `put key in` does not put down a "key in".
pub(crate) fn swallows_word<G: Game>(
    params: &[Param<G>],
    pattern: Pattern,
    longer: Pattern,
) -> bool {
    let is_phrase = |param: &Param<G>| !param.takes_rest() && !param.kind.one_word;
    literal_count(pattern) < literal_count(longer)
        && matches!(pattern.last(), Some(&Piece::Slot(index)) if is_phrase(&params[index]))
}

impl<G: Game> Args<'_, G> {
    /// Sets aside each slot's phrase.
    pub(crate) fn bind(&mut self, pattern: Pattern, judge: &mut Judge<'_>) -> Option<()> {
        let (params, all) = (self.params(), &self.signature.patterns);
        for (position, piece) in pattern.iter().enumerate() {
            let has_word = self.seek_word()?;
            match *piece {
                Piece::Words(words) => self.expect(words, judge)?,
                Piece::Slot(index) => match self.phrase(index, &pattern[position + 1..], judge)? {
                    Some(phrase) => self.notes().set_aside.push((index, phrase)),
                    None if is_needed(params, all, pattern, position) => {
                        let is_cut_short = !has_word
                            && matches!(pattern[..position], [.., Piece::Words(_)])
                            && self.phrases().all(|(index, phrase)| judge(index, phrase).is_ok());
                        let cause = if is_cut_short { Cause::CutShort } else { Cause::Missing };
                        return self.fail(cause, Some(index), self.word_here());
                    }
                    None => {}
                },
            }
        }
        Some(())
    }

    /// Whether the line suited the pattern, but ended at a word that a slot must follow.
    pub(crate) fn is_cut_short(&mut self) -> bool {
        matches!(self.notes().misfit, Some(Misfit { cause: Cause::CutShort, .. }))
    }

    /// The slots filled so far.
    fn phrases(&mut self) -> impl Iterator<Item = (usize, Token)> {
        let params = self.params();
        self.notes().set_aside.iter().copied().filter(|&(index, _)| params[index].is_positional())
    }

    fn expect(&mut self, words: &'static [&'static str], judge: &mut Judge<'_>) -> Option<()> {
        let word = self.word_here();
        if self.is_one_of(word, words) {
            self.at = word.end;
            return Some(());
        }
        let unsuited = self.phrases().find(|&(index, phrase)| judge(index, phrase).is_err());
        let phrase = unsuited.or(self.phrases().last());
        self.notes().misfit = Some(Misfit {
            cause: Cause::MissingWord { words, is_meant: phrase.is_some() && unsuited.is_none() },
            param: None,
            token: word,
            // A phrase that ran on for want of its word got no further than its start.
            reached: phrase.map_or(word.start, |(_, phrase)| phrase.start),
        });
        None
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
        let param = &self.params()[index];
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

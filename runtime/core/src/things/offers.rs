//! Completions and suggestions. The binder tries each before a player sees it.

use rustc_hash::FxHashSet;

use super::Clue;
use super::language::{MAX_WORD, is_dot};
use super::matches::Phrases;
use super::pieces::{NamePiece, PieceKind, is_comma};
use super::query::{Labels, Query};
use crate::args::{Follows, Style};
use crate::language::Language;
use crate::text::{Quote, Token, fold, nearest_words, same, starts_with, words};

/// How many names one phrase offers. Each trial reads the whole scope.
pub(super) const MAX_OFFERED: usize = 50;
/// The longest phrase that gets suggestions, in bytes. Rating each takes the square of that.
const MAX_CORRECTED: usize = 128;

impl Phrases<'_> {
    /// Completes the phrase at `start`, as a name and as the name after an amount.
    #[cold]
    pub fn offer_completions(&mut self, start: usize) {
        let (vocabulary, text) = (self.rules.vocabulary, self.cursor.text());
        if text.len() - start > MAX_WORD || self.cursor.line.work.is_used_up() {
            return;
        }
        self.complete_name(start, true);
        if let Some((_, end)) = vocabulary.amount(text, start)
            && (end < text.len() || text.ends_with(is_dot) || !vocabulary.has_spaces)
        {
            self.complete_name(vocabulary.skip_articles(text, end), false);
        }
    }

    /// Goes on from what is typed. In case that leaves a question, it offers the whole name too.
    fn complete_name(&mut self, start: usize, may_be_unclear: bool) {
        let (vocabulary, cursor, text) = (self.rules.vocabulary, self.cursor, self.cursor.text());
        let (token, from) = match cursor.line.scan.quoted_at(start) {
            Some(open) if open.quote == Quote::Open => {
                (open, vocabulary.skip_articles(text, open.inside_range(text).start))
            }
            Some(_) => return,
            None => (Token::plain(start, text.len()), start),
        };
        let typed = &text[from..];
        let last = vocabulary.pieces(typed, 0, false).last();
        let begun = last.filter(|it| typed.ends_with(it.text) && !it.text.starts_with(is_comma));
        let (before, begun) = typed.split_at(typed.len() - begun.map_or(0, |it| it.text.len()));
        // An article that has just been typed is kept, as all before a name are.
        let is_article =
            vocabulary.find(vocabulary.articles, before, 0) == Some(before.trim_end().len());
        let earlier = if is_article { "" } else { before.trim_end() };
        // Where the earlier words may be a whole phrase already, they stay as they are.
        let has_follower = cursor.place.follows != Follows::Nothing && token.quote == Quote::None;
        let may_be_over = !earlier.is_empty() && (begun.is_empty() || has_follower);

        let mut query = Query::new(vocabulary, earlier, 0);
        let clue =
            query.clue().or_else(|| Query::new(vocabulary, begun, 0).clue()).unwrap_or_default();
        let (mut seen, mut values) = (FxHashSet::default(), Vec::new());
        cursor.line.work.look_up(text);
        self.things.by_name(&clue, &mut |things, index, name| {
            if seen.len() == MAX_OFFERED {
                return false;
            }
            let name = vocabulary.typed_form(name);
            let any_keywords =
                &|test: &mut dyn FnMut(&str) -> bool| things.any_keywords(index, test);
            let labels = &Labels { any_keywords, plural: "" };
            let value = if starts_with(&name, typed) {
                (name.clone(), None)
            } else if (earlier.is_empty() || query.fit_whole(&name, labels).is_some())
                && let Some(rest) =
                    rest_of_name(vocabulary, (&name, labels), (earlier, begun), may_be_over)
            {
                (format!("{before}{rest}"), (may_be_unclear && !may_be_over).then(|| name.clone()))
            } else {
                return false;
            };
            if seen.insert(fold(&name)) {
                values.push(value);
            }
            false
        });
        cursor.offer_values(token, Style::Names, values);
    }

    /// Offers the phrase with the first word that nothing here has, from `name` on, put right.
    #[cold]
    pub fn offer_corrections(&mut self, phrase: Token, name: usize) {
        if phrase.end - phrase.start > MAX_CORRECTED {
            return;
        }
        let (vocabulary, cursor) = (self.rules.vocabulary, self.cursor);
        let range = phrase.inside_range(cursor.text());
        let text = &cursor.text()[..range.end];

        // Each word, as the first thing that has it spells it.
        let (mut known, mut words) = (FxHashSet::default(), Vec::new());
        let mut learn = |text: &str| {
            for piece in vocabulary.pieces(text, 0, true) {
                if piece.kind != PieceKind::Mark && known.insert(fold(piece.text)) {
                    words.push(piece.text.to_owned());
                }
            }
            false
        };
        cursor.line.work.look_up(text);
        self.things.by_name(&Clue::default(), &mut |things, index, name| {
            things.any_keywords(index, &mut learn) || learn(&vocabulary.typed_form(name))
        });

        let mut pieces = vocabulary.pieces(text, name.clamp(range.start, range.end), false);
        let Some(unknown) = pieces.find(|it| {
            !known.contains(&fold(it.text))
                && vocabulary.find(vocabulary.articles, text, it.start).is_none()
        }) else {
            return;
        };
        let (before, after) = (&text[range.start..unknown.start], &text[unknown.start..]);
        let mut values = Vec::new();
        for near in &nearest_words(unknown.text, &words) {
            values.push((before.to_owned() + &after.replacen(unknown.text, near, 1), None));
        }
        cursor.offer_values(phrase, Style::Names, values);
    }
}

/// The name from the word that is `begun` on, or else such a keyword. It repeats no `earlier` word.
fn rest_of_name(
    vocabulary: &Language,
    (name, labels): (&str, &Labels<'_>),
    (earlier, begun): (&str, &str),
    keeps_order: bool,
) -> Option<String> {
    let pieces = |from| vocabulary.pieces(name, from, true);
    let is_typed = |word: &str| vocabulary.pieces(earlier, 0, false).any(|it| same(it.text, word));
    let mut from = 0;
    for piece in pieces(0) {
        if keeps_order && is_typed(piece.text) {
            from = piece.end;
        }
    }
    if begun.is_empty() {
        return pieces(from).next().map(|next| name[next.start..].to_owned());
    }

    let is_next = |word: &str| starts_with(word, begun) && !is_typed(word);
    let says_something = |it: &NamePiece<'_>| {
        it.kind != PieceKind::Possessive
            && vocabulary.find(vocabulary.articles, name, it.start).is_none()
    };
    if let Some(piece) = pieces(from).find(|it| is_next(it.text) && says_something(it)) {
        let is_plain = name[piece.start..].starts_with(piece.text)
            && !pieces(piece.end).any(|it| is_typed(it.text));
        return Some(if is_plain { &name[piece.start..] } else { piece.text }.to_owned());
    }
    let mut found = None;
    (labels.any_keywords)(&mut |entry| {
        found = words(entry).iter().find(|word| is_next(word)).map(|&word| word.to_owned());
        found.is_some()
    });
    found
}

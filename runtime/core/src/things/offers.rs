//! Completions and suggestions. The binder tries each before a player sees it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::keywords::{MAX_WORD, is_dot};
use super::naming::Id;
use super::pick::Wanted;
use super::query::Query;
use super::split::is_comma;
use super::term::{Reader, Term};
use crate::args::{Follower, Room};
use crate::text::{Quote, Token, fold, nearest_words, same, starts_with};
use crate::{Naming, Scope};

/// How many names one phrase offers. Each trial reads the whole scope.
pub(super) const MAX_OFFERED: usize = 50;

/// The longest phrase that gets suggestions, in bytes. Rating each takes the square of that.
const MAX_CORRECTED: usize = 128;

/// What it costs to fold and copy each name of a scope.
const OFFER_EFFORT: u32 = 60;

impl<S: Scope> Reader<'_, '_, S> {
    /// Completes the phrase at `start`, as a name and as the name after an amount.
    #[cold]
    pub fn offer_completions(&self, start: usize, wanted: Wanted) {
        if self.text.len() - start > MAX_WORD {
            return;
        }
        self.words.note_effort(OFFER_EFFORT);
        self.complete_name(start, wanted != Wanted::Exception);
        if let Some((_, end)) = Self::VOCABULARY.amount(self.text, start)
            && (end < self.text.len()
                || self.text.ends_with(is_dot)
                || !Self::VOCABULARY.has_spaces)
        {
            self.complete_name(Self::VOCABULARY.skip_articles(self.text, end), false);
        }
    }

    /// Goes on from what is typed. Where that would leave a question, it offers the whole name.
    fn complete_name(&self, start: usize, must_be_single: bool) {
        let (vocabulary, quotes) = (Self::VOCABULARY, self.quotes(start));
        let (token, from) = match quotes {
            Some(open) if open.quote == Quote::Open => (open, self.inside(open).1),
            Some(_) => return,
            None => (Token::plain(start, self.text.len()), start),
        };
        let typed = &self.text[from..];
        let last = vocabulary.words(typed, 0).last();
        let begun = last.filter(|it| it.end == typed.len() && !it.text.starts_with(is_comma));
        let (before, begun) = typed.split_at(begun.map_or(typed.len(), |it| it.start));
        // An article at the cursor is kept, as all before a name are.
        let is_article =
            vocabulary.find(vocabulary.articles, before, 0) == Some(before.trim_end().len());
        let earlier = if is_article { "" } else { before.trim_end() };
        let mut query = Query::new(vocabulary, earlier, 0, true);
        // Where the words before the cursor may be a whole phrase already, they stay as they are.
        let may_be_over = !earlier.is_empty() && (begun.is_empty() || self.has_follower(quotes));
        let (mut seen, mut values) = (FxHashSet::default(), Vec::new());
        for id in S::things(self.words) {
            if seen.len() == MAX_OFFERED || self.words.is_out_of_effort() {
                break;
            }
            let name = self.name(id);
            let name = vocabulary.without_article(&name);
            let rest = if starts_with(name, typed) {
                None
            } else if earlier.is_empty()
                || self.fit(&mut query, id).is_some_and(|it| it.end == earlier.len())
            {
                let Some(rest) = self.rest_of_name(id, name, earlier, begun, may_be_over) else {
                    continue;
                };
                Some(rest)
            } else {
                continue;
            };
            if !seen.insert(fold(name)) {
                continue;
            }
            let short = rest.map(|rest| format!("{before}{rest}"));
            match short.filter(|short| !must_be_single || self.means(short, name)) {
                Some(short) if short.len() == before.len() => {}
                Some(short) => values.push(short),
                None if may_be_over && !starts_with(name, typed) => {}
                None => values.push(name.to_owned()),
            }
        }
        seen.clear();
        values.retain(|value| seen.insert(fold(value)));
        self.words.offer_names(token, values);
    }

    fn has_follower(&self, quotes: Option<Token>) -> bool {
        self.room.follower != Follower::Nothing && quotes.is_none()
    }

    /// The name from the word that is `begun` on, or else such a keyword. It repeats no word.
    fn rest_of_name(
        &self,
        id: Id<S>,
        name: &str,
        earlier: &str,
        begun: &str,
        keeps_order: bool,
    ) -> Option<String> {
        let vocabulary = Self::VOCABULARY;
        let is_typed = |word: &str| vocabulary.words(earlier, 0).any(|it| same(it.text, word));
        let last = vocabulary.words(name, 0).filter(|it| keeps_order && is_typed(it.text)).last();
        let from = last.map_or(0, |it| it.end);
        if begun.is_empty() {
            return Some(name[from..].trim_start().to_owned());
        }
        let is_next = |word: &str| starts_with(word, begun) && !is_typed(word);
        if let Some(word) = vocabulary.words(name, from).find(|it| is_next(it.text)) {
            let repeats = vocabulary.words(name, word.end).any(|it| is_typed(it.text));
            return Some(name[word.start..if repeats { word.end } else { name.len() }].to_owned());
        }
        self.words.game.keywords(id, self.words.actor).find_map(|keywords| {
            keywords.split_whitespace().find(|word| is_next(word)).map(str::to_owned)
        })
    }

    /// Whether `text` alone picks a thing of this name.
    fn means(&self, text: &str, name: &str) -> bool {
        let reader =
            Reader::<S> { words: self.words, text, room: Room::alone(true), is_quoted: true };
        let mut term = Term::new(0);
        reader.named(&mut term, Self::VOCABULARY.skip_articles(text, 0));
        term.token.end == text.trim_end().len()
            && term.best().all(|it| same(name, Self::VOCABULARY.without_article(&self.name(it.id))))
    }

    /// Offers the phrase with the first word that nothing here has, from `name` on, put right.
    #[cold]
    pub fn offer_corrections(&self, phrase: Token, name: usize) {
        if phrase.end - phrase.start > MAX_CORRECTED {
            return;
        }
        let (vocabulary, game, actor) = (Self::VOCABULARY, self.words.game, self.words.actor);
        self.words.note_effort(OFFER_EFFORT);
        // Each word, as the first thing that has it spells it.
        let mut known = FxHashMap::default();
        for id in S::things(self.words) {
            for text in game.keywords(id, actor).chain([vocabulary.without_article(&self.name(id))])
            {
                for word in vocabulary.words(text, 0) {
                    known.entry(fold(word.text)).or_insert_with(|| word.text.to_owned());
                }
            }
        }
        let range = phrase.inside_range(self.text);
        let text = &self.text[..range.end];
        let mut words = vocabulary.words(text, name.clamp(range.start, range.end));
        let Some(unknown) = words.find(|word| {
            !known.contains_key(&fold(word.text))
                && vocabulary.find(vocabulary.articles, text, word.start).is_none()
        }) else {
            return;
        };
        let near = nearest_words(unknown.text, known.values().map(String::as_str));
        let put_right =
            |near| [&text[range.start..unknown.start], near, &text[unknown.end..]].concat();
        self.words.offer_names(phrase, near.into_iter().map(put_right).collect());
    }
}

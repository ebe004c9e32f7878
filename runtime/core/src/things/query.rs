//! Compares the start of a phrase with one thing's words.

use smallvec::SmallVec;

use super::clue::Clue;
use super::fit::{Fit, Fitness};
use super::language::MAX_WORD;
use super::pieces::{Kind, Piece, has_quotes, uncoloured};
use crate::text::{same, starts_with, strip_prefix};
use crate::vocabulary::Vocabulary;

/// How many pieces of a phrase or of a name count.
const MAX_PIECES: usize = 64;
/// How many more pieces than a name its phrase may have: keywords and articles.
const MAX_SPARE_PIECES: usize = 8;

/// A phrase, whose pieces are looked at only as far as some name has them.
pub(super) struct Query<'t> {
    vocabulary: &'static Vocabulary,
    text: &'t str,
    start: usize,
    /// Where its first quote is. Only a name that has quotes goes on there.
    pub quote: usize,
    /// Whether the beginning of a word will do.
    pub abbreviates: bool,
    /// Whether anyone will ask if the phrase has a name's noun.
    pub wants_noun: bool,
    typed: SmallVec<[Typed<'t>; 8]>,
}

#[derive(Clone, Copy)]
struct Typed<'t> {
    piece: Piece<'t>,
    /// If it may be a plural, the least that its singular can have in common with it.
    shortest_stem: Option<&'t str>,
    is_article: bool,
    is_joint: bool,
}

/// A thing's words, besides its name.
pub(super) struct Labels<'a> {
    pub any_keywords: &'a AnyKeywords<'a>,
    pub plural: &'a str,
}

/// Gives a test each entry of a thing's keywords, until it says yes.
type AnyKeywords<'a> = dyn Fn(&mut dyn FnMut(&str) -> bool) -> bool + 'a;

impl<'t> Query<'t> {
    pub fn new(vocabulary: &'static Vocabulary, text: &'t str, start: usize) -> Self {
        Self {
            vocabulary,
            text,
            start,
            quote: usize::MAX,
            abbreviates: false,
            wants_noun: false,
            typed: SmallVec::new(),
        }
    }

    /// `None` if there is no word to look for.
    pub fn clue(&mut self) -> Option<Clue> {
        let Typed { piece, shortest_stem, .. } = self.get(0)?;
        Some(Clue::of(shortest_stem.unwrap_or(piece.text)))
    }

    /// Where the piece at `index` ends, once some name has fitted it.
    pub fn end_of(&self, index: usize) -> usize {
        self.typed[index].piece.end
    }

    /// How many pieces have been looked at.
    pub fn len(&self) -> usize {
        self.typed.len()
    }

    /// How the whole phrase fits.
    pub fn fit_whole(&mut self, name: &str, labels: &Labels<'_>) -> Option<Fitness> {
        let fit = self.fit(name, labels);
        let last = fit.ends.checked_ilog2()? as usize;
        fit.up_to(last).filter(|_| self.end_of(last) >= self.text.trim_end().len())
    }

    pub fn fit(&mut self, name: &str, labels: &Labels<'_>) -> Fit {
        let (vocabulary, name) = (self.vocabulary, &*uncoloured(name));
        let name = vocabulary.without_article(name);
        let own = &self.cut(name)[..];
        let (mut fit, mut used, mut next) = (Fit::NONE, 0_u64, 0);
        let mut noun = None;

        for index in 0..MAX_PIECES.min(own.len() + MAX_SPARE_PIECES) {
            let Some(typed) = self.get(index) else { break };
            if typed.piece.end > self.quote && !has_quotes(name) {
                break;
            }
            if noun.is_none()
                && (self.wants_noun || typed.shortest_stem.is_some() || !labels.plural.is_empty())
            {
                noun = vocabulary.noun_of(own);
            }
            let Some(found) = self.find(typed, index, (own, noun), (used, next), labels) else {
                break;
            };
            match found.place {
                // In `salt and rope`, the `and` is not that of "salt and pepper".
                Place::Name(first, _)
                    if first < next && (typed.is_joint || !vocabulary.has_spaces) =>
                {
                    break;
                }
                Place::Name(first, last) => {
                    fit.loose.note(index, first < next);
                    let skipped = own.get(next..first).filter(|_| index > 0).unwrap_or_default();
                    fit.broken.note(index, skipped.iter().any(|it| it.kind == Kind::Possessive));
                    fit.noun.note(index, noun.is_none_or(|it| (first..=last).contains(&it)));
                    fit.head.note(index, noun.is_none_or(|it| it <= last));
                    used |= (u64::MAX << first) & (u64::MAX >> (63 - last));
                    next = last + 1;
                }
                Place::Keyword => {
                    fit.keyword.note(index, true);
                    fit.noun.note(index, true);
                    fit.head.note(index, true);
                }
                Place::Nowhere => fit.broken.note(index, typed.is_article),
            }
            fit.plural.note(index, found.form == Form::Plural);
            fit.abbreviated.note(index, found.form == Form::Beginning);
            fit.loose.note(index, found.form == Form::Beginning && index > 0);

            let is_last = matches!(found.place, Place::Name(..)) && next == own.len();
            let is_filler = typed.is_joint || typed.is_article && found.form != Form::Beginning;
            if typed.piece.ends_word && (is_last || !is_filler) {
                fit.ends |= 1 << index;
                if self.is_whole(own, used) {
                    fit.whole.note(index, true);
                    if same(&self.text[self.start..typed.piece.end], name) {
                        fit.printed = Some(index as u8);
                    }
                }
            }
        }
        fit
    }

    fn cut<'n>(&self, name: &'n str) -> SmallVec<[Piece<'n>; 12]> {
        let mut pieces = SmallVec::new();
        for piece in self.vocabulary.pieces(name, 0, true).take(MAX_PIECES) {
            pieces.push(piece);
        }
        pieces
    }

    /// Whether all that a name has left is `of`, `'s` and the like.
    fn is_whole(&self, own: &[Piece<'_>], used: u64) -> bool {
        own.iter().enumerate().all(|(at, piece)| {
            let is_article = || {
                at + 1 < own.len() && self.vocabulary.articles.iter().any(|it| same(it, piece.text))
            };
            used >> at & 1 == 1
                || matches!(piece.kind, Kind::Possessive | Kind::Mark)
                || is_article()
        })
    }

    /// Finds a typed piece among a thing's words. Each piece of its name can be `used` once.
    fn find(
        &self,
        typed: Typed<'t>,
        index: usize,
        (own, noun): (&[Piece<'_>], Option<usize>),
        (used, next): (u64, usize),
        labels: &Labels<'_>,
    ) -> Option<Found> {
        let in_name = |form, is_free: &dyn Fn(usize) -> bool| {
            let mut places = (next..own.len()).chain(0..next).filter(|&at| is_free(at));
            places.find_map(|at| Some((at, at + self.span(typed.piece, &own[at..], form)?)))
        };
        let in_text = |text: &str, form| {
            let pieces = self.cut(text);
            (0..pieces.len()).any(|at| self.span(typed.piece, &pieces[at..], form).is_some())
        };

        let forms = [
            Some(Form::Same),
            typed.shortest_stem.map(|_| Form::Plural),
            (self.abbreviates && !typed.is_joint).then_some(Form::Beginning),
        ];
        for form in forms.into_iter().flatten() {
            let is_right = |&(_, last): &(usize, usize)| {
                form != Form::Plural || noun.is_none_or(|it| it == last)
            };
            let is_free = |at: usize| {
                used >> at & 1 == 0 && (form != Form::Plural || noun.is_none_or(|it| at <= it))
            };
            if let Some((first, last)) = in_name(form, &is_free).filter(is_right) {
                return Some(Found { place: Place::Name(first, last), form });
            }
            // A keyword that repeats the name's word is that word: "a coin purse" is not `coins`.
            let is_taken = |at: usize| {
                used >> at & 1 == 1 || form == Form::Plural && noun.is_some_and(|it| at < it)
            };
            let is_keyword = (labels.any_keywords)(&mut |text| in_text(text, form));
            if is_keyword && in_name(form, &is_taken).is_none() {
                return Some(Found { place: Place::Keyword, form });
            }
            if form == Form::Same && !labels.plural.is_empty() && in_text(labels.plural, form) {
                let place = noun
                    .filter(|&it| used >> it & 1 == 0)
                    .map_or(Place::Keyword, |it| Place::Name(it, it));
                return Some(Found { place, form: Form::Plural });
            }
            if form == Form::Same
                && index > 0
                && (typed.is_article || typed.piece.kind == Kind::Possessive)
            {
                return Some(Found { place: Place::Nowhere, form });
            }
        }
        None
    }

    /// If `typed` is the first of `own`, or the pieces of one word run together as in `twohanded`,
    /// the position of the last of them.
    fn span(&self, typed: Piece<'_>, own: &[Piece<'_>], form: Form) -> Option<usize> {
        let is_alike = own[0].initial == typed.initial || form == Form::Plural;
        if !is_alike || (own[0].kind == Kind::Possessive) != (typed.kind == Kind::Possessive) {
            return None;
        }
        let mut rest = typed.text;
        for (at, piece) in own.iter().enumerate() {
            let fits = match form {
                Form::Same => same(rest, piece.text),
                Form::Plural => self.is_plural(rest, piece.text),
                Form::Beginning => starts_with(piece.text, rest),
            };
            if fits {
                return Some(at);
            } else if piece.ends_word {
                break;
            }
            rest = strip_prefix(rest, piece.text).filter(|rest| !rest.is_empty())?;
        }
        None
    }

    fn is_plural(&self, typed: &str, word: &str) -> bool {
        self.vocabulary.plurals.iter().any(|&(one, several)| {
            let rest = stem(typed, several).and_then(|stem| strip_prefix(word, stem));
            rest.is_some_and(|rest| same(rest, one))
        })
    }

    fn get(&mut self, index: usize) -> Option<Typed<'t>> {
        if index == self.typed.len() {
            let (vocabulary, text) = (self.vocabulary, self.text);
            let last = self.typed.last().map(|last| last.piece);
            let piece = vocabulary.piece(text, last.map_or(self.start, |it| it.end), false)?;
            let starts_word = last.is_none_or(|it| it.ends_word);
            (piece.text.len() <= MAX_WORD).then_some(())?;
            self.typed.push(Typed {
                piece,
                shortest_stem: vocabulary
                    .plurals
                    .iter()
                    .filter_map(|(_, it)| stem(piece.text, it))
                    .min_by_key(|it| it.len()),
                is_article: starts_word
                    && vocabulary.find(vocabulary.articles, text, piece.start).is_some(),
                is_joint: starts_word && vocabulary.joint(text, piece.start).is_some(),
            });
        }
        self.typed.get(index).copied()
    }
}

/// What a typed piece is to a thing.
#[derive(Clone, Copy)]
struct Found {
    place: Place,
    form: Form,
}

#[derive(Clone, Copy)]
enum Place {
    /// The first and the last of the name's pieces that it stands for.
    Name(usize, usize),
    Keyword,
    /// It says nothing, as an article does.
    Nowhere,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Same,
    Plural,
    Beginning,
}

/// What comes before `ending` in `word`.
#[inline]
fn stem<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    for (own, wanted) in word.bytes().rev().zip(ending.bytes().rev()) {
        if !(own | wanted).is_ascii() {
            return stem_beyond_ascii(word, ending);
        } else if !own.eq_ignore_ascii_case(&wanted) {
            return None;
        }
    }
    word.get(..word.len().checked_sub(ending.len())?)
}

#[cold]
fn stem_beyond_ascii<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    // A decomposed letter is up to three characters.
    let mut starts = word.char_indices().rev().take(3 * ending.chars().count());
    starts.find(|&(at, _)| same(&word[at..], ending)).map(|(at, _)| &word[..at])
}

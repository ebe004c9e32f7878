//! Compares the start of a phrase with one thing's words.

use smallvec::SmallVec;

use super::clue::Clue;
use super::fit::{Fitness, NameFit};
use super::language::MAX_WORD;
use super::pieces::{NamePiece, PieceKind, has_quotes, uncoloured};
use crate::language::Language;
use crate::text::{same, starts_with, strip_prefix};

/// How many pieces of a phrase or of a name count.
const MAX_PIECES: usize = 64;
/// How many more pieces than a name its phrase may have: keywords and articles.
const MAX_SPARE_PIECES: usize = 8;

/// A phrase, whose pieces are looked at only as far as some name has them.
pub(super) struct Query<'t> {
    vocabulary: &'static Language,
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
    piece: NamePiece<'t>,
    /// If it may be a plural, the least that its singular can have in common with it.
    shortest_stem: Option<&'t str>,
    is_article: bool,
    is_joint: bool,
}

/// A name's pieces.
type Pieces<'n> = SmallVec<[NamePiece<'n>; 12]>;

/// A thing's words, besides its name.
pub(super) struct Labels<'a> {
    pub any_keywords: &'a AnyKeywords<'a>,
    pub plural: &'a str,
}

/// Gives a test each entry of a thing's keywords, until it says yes.
type AnyKeywords<'a> = dyn Fn(&mut dyn FnMut(&str) -> bool) -> bool + 'a;

impl<'t> Query<'t> {
    pub fn new(vocabulary: &'static Language, text: &'t str, start: usize) -> Self {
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

    /// What a name must have to fit. `None` if there is no word to look for.
    pub fn clue(&mut self) -> Option<Clue> {
        let Typed { piece, shortest_stem, .. } = *self.get(0)?;
        // `2.lamp` is the second lamp, unless a name has just that in it.
        if !piece.ends_word
            && piece.text.bytes().all(|byte| byte.is_ascii_digit())
            && self.text[piece.start..piece.end] == *piece.text
            && let Some(name) = self.text[piece.end..].strip_prefix('.')
            && let Some(next) = self.get(1).filter(|it| name.starts_with(it.piece.text))
        {
            return Some(
                Clue::of(piece.text).followed_by(next.shortest_stem.unwrap_or(next.piece.text)),
            );
        }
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

    pub fn fit(&mut self, name: &str, labels: &Labels<'_>) -> NameFit {
        let (vocabulary, name) = (self.vocabulary, &*uncoloured(name));
        let name = vocabulary.without_article(name);
        let mut own = Pieces::new();
        self.cut(name, &mut own);
        let own = &own[..];
        let (mut fit, mut used, mut next) = (NameFit::NONE, 0_u64, 0);
        let mut noun = None;

        for index in 0..MAX_PIECES.min(own.len() + MAX_SPARE_PIECES) {
            if self.get(index).is_none() {
                break;
            }
            let typed = &self.typed[index];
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
                FoundIn::Name(first, _)
                    if first < next && (typed.is_joint || !vocabulary.has_spaces) =>
                {
                    break;
                }
                FoundIn::Name(first, last) => {
                    fit.loose.note(index, first < next);
                    let skipped = own.get(next..first).filter(|_| index > 0).unwrap_or_default();
                    fit.broken
                        .note(index, skipped.iter().any(|it| it.kind == PieceKind::Possessive));
                    fit.noun.note(index, noun.is_none_or(|it| (first..=last).contains(&it)));
                    fit.head.note(index, noun.is_none_or(|it| it <= last));
                    used |= (u64::MAX << first) & (u64::MAX >> (63 - last));
                    next = last + 1;
                }
                FoundIn::Keyword => {
                    fit.keyword.note(index, true);
                    fit.noun.note(index, true);
                    fit.head.note(index, true);
                }
                FoundIn::Nowhere => fit.broken.note(index, typed.is_article),
            }
            fit.plural.note(index, found.form == Likeness::Plural);
            fit.abbreviated.note(index, found.form == Likeness::Beginning);
            fit.loose.note(index, found.form == Likeness::Beginning && index > 0);

            let is_last = matches!(found.place, FoundIn::Name(..)) && next == own.len();
            let is_filler = typed.is_joint || typed.is_article;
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

    fn cut<'n>(&self, name: &'n str, pieces: &mut Pieces<'n>) {
        let mut at = 0;
        while at < name.len()
            && pieces.len() < MAX_PIECES
            && let Some(piece) = self.vocabulary.piece(name, at, true)
        {
            at = piece.end;
            pieces.push(piece);
        }
    }

    /// Whether all that a name has left is `of`, `'s` and the like.
    fn is_whole(&self, own: &[NamePiece<'_>], used: u64) -> bool {
        (0..own.len()).all(|at| {
            let piece = &own[at];
            let is_article = || {
                at + 1 < own.len() && self.vocabulary.articles.iter().any(|it| same(it, piece.text))
            };
            used >> at & 1 == 1
                || matches!(piece.kind, PieceKind::Possessive | PieceKind::Mark)
                || is_article()
        })
    }

    /// Finds a typed piece among a thing's words. Each piece of its name can be `used` once.
    fn find(
        &self,
        typed: &Typed<'t>,
        index: usize,
        (own, noun): (&[NamePiece<'_>], Option<usize>),
        (used, next): (u64, usize),
        labels: &Labels<'_>,
    ) -> Option<Located> {
        // The search starts after the last piece that was found, and goes round.
        let in_name = |form, free: u64| {
            for step in 0..own.len() {
                let at =
                    if next + step < own.len() { next + step } else { next + step - own.len() };
                if free >> at & 1 == 1
                    && let Some(more) = self.span(typed, &own[at..], form)
                {
                    return Some((at, at + more));
                }
            }
            None
        };
        let in_text = |text: &str, form| {
            let mut pieces = Pieces::new();
            self.cut(text, &mut pieces);
            (0..pieces.len()).any(|at| self.span(typed, &pieces[at..], form).is_some())
        };

        for &form in &[Likeness::Same, Likeness::Plural, Likeness::Beginning] {
            let (mut free, mut taken) = (!used, used);
            match (form, noun) {
                (Likeness::Plural, _) if typed.shortest_stem.is_none() => continue,
                (Likeness::Beginning, _)
                    if !self.abbreviates || typed.is_joint || typed.is_article =>
                {
                    continue;
                }
                // Only the noun has a plural, with any pieces before it that are run together with it.
                (Likeness::Plural, Some(noun)) => {
                    let before = (1 << noun) - 1;
                    (free, taken) = (free & (before | 1 << noun), taken | before);
                }
                _ => {}
            }
            if let Some((first, last)) = in_name(form, free)
                && (form != Likeness::Plural || noun.is_none_or(|it| it == last))
            {
                return Some(Located { place: FoundIn::Name(first, last), form });
            }
            // A keyword that repeats the name's word is that word: "a coin purse" is not `coins`.
            let is_keyword = (labels.any_keywords)(&mut |text| in_text(text, form));
            if is_keyword && in_name(form, taken).is_none() {
                return Some(Located { place: FoundIn::Keyword, form });
            }
            if form == Likeness::Same && !labels.plural.is_empty() && in_text(labels.plural, form) {
                let place = noun
                    .filter(|&it| used >> it & 1 == 0)
                    .map_or(FoundIn::Keyword, |it| FoundIn::Name(it, it));
                return Some(Located { place, form: Likeness::Plural });
            }
            if form == Likeness::Same
                && index > 0
                && (typed.is_article || typed.piece.kind == PieceKind::Possessive)
            {
                return Some(Located { place: FoundIn::Nowhere, form });
            }
        }
        None
    }

    /// If `typed` is the first of `own`, or the pieces of one word run together as in `twohanded`,
    /// the position of the last of them.
    #[inline]
    fn span(&self, typed: &Typed<'_>, own: &[NamePiece<'_>], form: Likeness) -> Option<usize> {
        // A plural that is all ending, as `men` is, need not begin like its singular.
        let is_all_ending =
            form == Likeness::Plural && typed.shortest_stem.is_some_and(str::is_empty);
        let typed = &typed.piece;
        let is_alike = own[0].initial == typed.initial || is_all_ending;
        let is_of_kind =
            (own[0].kind == PieceKind::Possessive) == (typed.kind == PieceKind::Possessive);
        if !is_alike || !is_of_kind {
            return None;
        }
        // `all -lamp` does not mean the lamp, nor `1 dagger` "a -1 dagger". A name's other signs are ornament.
        let is_number = typed.initial.is_some_and(|it| it.is_ascii_digit());
        let has_sign = typed.is_negated == own[0].is_negated || own[0].is_negated && !is_number;
        if has_sign { self.span_of_likely(typed.text, own, form) } else { None }
    }

    fn span_of_likely(
        &self,
        mut rest: &str,
        own: &[NamePiece<'_>],
        form: Likeness,
    ) -> Option<usize> {
        for (at, piece) in own.iter().enumerate() {
            let fits = match form {
                Likeness::Same => same(rest, piece.text),
                Likeness::Plural => self.is_plural(rest, piece.text),
                Likeness::Beginning => starts_with(piece.text, rest),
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

    #[inline]
    fn get(&mut self, index: usize) -> Option<&Typed<'t>> {
        let at = self.typed.last().map_or(self.start, |last| last.piece.end);
        if index == self.typed.len() && at < self.text.len() {
            self.read_piece(at);
        }
        self.typed.get(index)
    }

    #[inline(never)]
    fn read_piece(&mut self, at: usize) {
        let (vocabulary, text) = (self.vocabulary, self.text);
        let starts_word = self.typed.last().is_none_or(|last| last.piece.ends_word);
        let Some(piece) = vocabulary.piece(text, at, false).filter(|it| it.text.len() <= MAX_WORD)
        else {
            return;
        };
        let mut shortest_stem = None::<&str>;
        let plurals = if vocabulary.may_be_plural(piece.text) { vocabulary.plurals } else { &[] };
        for (_, ending) in plurals {
            if let Some(stem) = stem(piece.text, ending)
                && shortest_stem.is_none_or(|it| stem.len() < it.len())
            {
                shortest_stem = Some(stem);
            }
        }
        self.typed.push(Typed {
            piece,
            shortest_stem,
            is_article: starts_word
                && vocabulary.find(vocabulary.articles, text, piece.start).is_some(),
            is_joint: starts_word && vocabulary.joint(text, piece.start).is_some(),
        });
    }
}

/// What a typed piece is to a thing.
#[derive(Clone, Copy)]
struct Located {
    place: FoundIn,
    form: Likeness,
}

#[derive(Clone, Copy)]
enum FoundIn {
    /// The first and the last of the name's pieces that it stands for.
    Name(usize, usize),
    Keyword,
    /// It says nothing, as an article does.
    Nowhere,
}

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Same,
    Plural,
    Beginning,
}

/// What comes before `ending` in `word`.
#[inline]
fn stem<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    let (mut own, mut wanted) = (word.as_bytes(), ending.as_bytes());
    while let ([earlier @ .., a], [more @ .., b]) = (own, wanted) {
        if !(a | b).is_ascii() {
            return stem_beyond_ascii(word, ending);
        } else if a | 0x20 != b | 0x20 || !a.eq_ignore_ascii_case(b) {
            return None;
        }
        (own, wanted) = (earlier, more);
    }
    word.get(..word.len().checked_sub(ending.len())?)
}

#[cold]
fn stem_beyond_ascii<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    // A decomposed letter is up to three characters.
    let mut starts = word.char_indices();
    for _ in 0..3 * ending.chars().count() {
        let (at, _) = starts.next_back()?;
        if same(&word[at..], ending) {
            return Some(&word[..at]);
        }
    }
    None
}

//! Compares the start of a phrase with one thing's words.

use smallvec::SmallVec;

use super::language::MAX_WORD;
use super::pieces::{Kind, Piece, has_quotes, uncoloured};
use crate::text::{folded, same, starts_with, strip_prefix};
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
    typed: SmallVec<[Typed<'t>; 8]>,
}

#[derive(Clone, Copy)]
struct Typed<'t> {
    piece: Piece<'t>,
    may_be_plural: bool,
    is_article: bool,
    is_joint: bool,
}

/// How a phrase fits a thing. Each field has a bit for each of the phrase's pieces, which says
/// whether that is so of the phrase up to there.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// The phrase may end there.
    pub ends: u64,
    whole: u64,
    printed: u64,
    noun: u64,
    plural: u64,
    keyword: u64,
    abbreviated: u64,
    /// A piece is out of the name's order, or is abbreviated and not the first.
    loose: u64,
    /// It has an article that the name lacks, and so reads like two phrases: `dog the bone`.
    broken: u64,
}

/// The same, for a phrase of a known length.
#[derive(Clone, Copy)]
pub(super) struct Fitness {
    pub grade: Grade,
    pub has_noun: bool,
    pub is_plural: bool,
    pub is_abbreviated: bool,
    pub is_loose: bool,
    /// Whether its words could hardly be two phrases.
    pub is_one_name: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Part,
    /// It has every word of the name, but in another order or with keywords.
    Whole,
    InOrder,
    /// It is the name as printed.
    Printed,
}

/// A thing's words, besides its name.
pub(super) struct Labels<'a> {
    /// Gives a test each entry of the keywords, until it says yes.
    pub any_keywords: &'a dyn Fn(&mut dyn FnMut(&str) -> bool) -> bool,
    pub plural: &'a str,
}

/// Bytes that a thing's words must have, for the first word of a phrase to fit.
#[derive(Default)]
pub(crate) struct Clue(SmallVec<[u8; 16]>);

impl Clue {
    /// A quick test, which most names fail.
    pub fn may_be_in(&self, text: &str) -> bool {
        let (Some((&first, rest)), bytes) = (self.0.split_first(), text.as_bytes()) else {
            return true;
        };
        let goes_on = |after: &[u8]| {
            let mut letters = after.iter().filter(|byte| !byte.is_ascii_punctuation());
            rest.iter().all(|&wanted| {
                letters.next().is_some_and(|&it| it | 0x20 == wanted || is_unusual(it))
            })
        };
        let mut at = 0;
        while let Some(found) =
            bytes[at..].iter().position(|&it| it | 0x20 == first || is_unusual(it))
        {
            at += found + 1;
            if is_unusual(bytes[at - 1]) || goes_on(&bytes[at..]) {
                return true;
            }
        }
        false
    }
}

/// Whether it is part of a colour code, or of a letter that may fold to anything.
fn is_unusual(byte: u8) -> bool {
    (byte as i8) < 0x20
}

impl Fit {
    /// For a thing that is known without its name.
    pub const KNOWN: Self = Self {
        ends: !0,
        whole: !0,
        printed: !0,
        noun: !0,
        plural: 0,
        keyword: 0,
        abbreviated: 0,
        loose: 0,
        broken: 0,
    };

    /// For the phrase up to its piece at `last`.
    pub fn up_to(&self, last: usize) -> Option<Fitness> {
        let is = |bits: u64| bits >> last & 1 == 1;
        let grade = match is(self.whole) && !is(self.abbreviated) {
            true if is(self.printed) => Grade::Printed,
            true if is(self.loose | self.keyword) => Grade::Whole,
            true => Grade::InOrder,
            false => Grade::Part,
        };
        is(self.ends).then(|| Fitness {
            grade,
            has_noun: is(self.noun | self.whole),
            is_plural: is(self.plural),
            is_abbreviated: is(self.abbreviated),
            is_loose: is(self.loose),
            is_one_name: !is(self.loose | self.broken | self.abbreviated),
        })
    }
}

impl<'t> Query<'t> {
    pub fn new(vocabulary: &'static Vocabulary, text: &'t str, start: usize) -> Self {
        Self {
            vocabulary,
            text,
            start,
            quote: usize::MAX,
            abbreviates: false,
            typed: SmallVec::new(),
        }
    }

    /// `None` if there is no word to look for.
    pub fn clue(&mut self) -> Option<Clue> {
        let first = self.get(0)?.piece.text;
        let stems = self.vocabulary.plurals.iter().filter_map(|(_, ending)| stem(first, ending));
        let letters = folded(stems.min_by_key(|it| it.len()).unwrap_or(first)).take(16);
        // No ASCII name has the byte 0xff, as none has a letter beyond ASCII.
        let bytes = letters.map(|letter| if letter.is_ascii() { letter as u8 } else { 0xff });
        Some(Clue(
            bytes.take_while(|byte| !byte.is_ascii_punctuation()).map(|byte| byte | 0x20).collect(),
        ))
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
        let own = SmallVec::<[Piece<'_>; 12]>::from_iter(
            vocabulary.pieces(name, 0, true).take(MAX_PIECES),
        );
        let (mut fit, mut used, mut next) = (Fit::default(), 0_u64, 0);
        let noun = vocabulary.noun_of(&own);

        for index in 0..MAX_PIECES.min(own.len() + MAX_SPARE_PIECES) {
            let Some(typed) = self.get(index) else { break };
            if typed.piece.end > self.quote && !has_quotes(name) {
                break;
            }
            let from_here = u64::MAX << index;
            let Some(found) = self.find(typed, index, (&own, noun), (used, next), labels) else {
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
                    fit.loose |= if first < next { from_here } else { 0 };
                    fit.noun |= if noun.is_none_or(|it| (first..=last).contains(&it)) {
                        from_here
                    } else {
                        0
                    };
                    (used, next) =
                        (used | (u64::MAX >> (63 - last)) & (u64::MAX << first), last + 1);
                }
                Place::Keyword => {
                    (fit.keyword, fit.noun) = (fit.keyword | from_here, fit.noun | from_here)
                }
                Place::Nowhere if typed.is_article => fit.broken |= from_here,
                Place::Nowhere => {}
            }
            match found.form {
                Form::Same => {}
                Form::Plural => fit.plural |= from_here,
                Form::Beginning => {
                    fit.abbreviated |= from_here;
                    fit.loose |= if index > 0 { from_here } else { 0 };
                }
            }

            let is_last = matches!(found.place, Place::Name(..)) && next == own.len();
            let is_filler = typed.is_joint || typed.is_article && found.form != Form::Beginning;
            if typed.piece.ends_word && (is_last || !is_filler) {
                fit.ends |= 1 << index;
                if self.is_whole(&own, used) {
                    fit.whole |= 1 << index;
                    fit.printed |=
                        u64::from(same(&self.text[self.start..typed.piece.end], name)) << index;
                }
            }
        }
        fit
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
            let pieces =
                SmallVec::<[Piece<'_>; 8]>::from_iter(self.vocabulary.pieces(text, 0, true));
            (0..pieces.len()).any(|at| self.span(typed.piece, &pieces[at..], form).is_some())
        };

        let forms = [
            Some(Form::Same),
            typed.may_be_plural.then_some(Form::Plural),
            self.abbreviates.then_some(Form::Beginning),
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
                may_be_plural: vocabulary
                    .plurals
                    .iter()
                    .any(|(_, it)| stem(piece.text, it).is_some()),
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
fn stem<'t>(word: &'t str, ending: &str) -> Option<&'t str> {
    for (own, wanted) in word.bytes().rev().zip(ending.bytes().rev()) {
        if !(own | wanted).is_ascii() {
            // A decomposed letter is up to three characters.
            let mut starts = word.char_indices().rev().take(3 * ending.chars().count());
            return starts.find(|&(at, _)| same(&word[at..], ending)).map(|(at, _)| &word[..at]);
        } else if !own.eq_ignore_ascii_case(&wanted) {
            return None;
        }
    }
    word.get(..word.len().checked_sub(ending.len())?)
}

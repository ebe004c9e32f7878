//! Completes arguments by trial: each idea is typed back, and bound as dispatch would bind it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::bind::{Binder, Goal};
use super::reading::ValueSpan;
use super::signature::Literal;
use super::{ArgFailure, Input, Offer, Place, Probe, Reading, Reads, Source, Style, Subject, Work};
use crate::order::sort_by;
use crate::text::{
    Quote, Scan, Token, fold, key_starts_with, quoted, spaced, starts_with, strip_prefix, words,
};

/// How many values of one parameter are tried. Each trial may scan the world.
const MOST_VALUES: usize = 100;

/// Completes the line of `input`, which ends where the player is typing.
#[derive(Clone, Copy)]
pub(crate) struct Completer<'a> {
    pub input: Input<'a>,
    pub subject: Subject<'a>,
    pub work: &'a Work,
}

/// Something that may end the line.
pub(crate) enum Ending {
    /// This text, in place of the line from `start` on.
    Text { start: usize, text: String },
    /// A nested command, which starts here.
    Command { start: usize },
    /// A topic of help, which starts here.
    Topic { start: usize },
}

impl Completer<'_> {
    /// A nested line may be someone else's to run, so the actor's names for things are no use in it.
    pub fn endings(&self, is_nested: bool) -> Vec<Ending> {
        let mut endings = Vec::new();
        let forms = 0..self.input.signature.forms.len();
        // These come first, because values may use up all the work.
        for form in forms.clone() {
            self.add_fixed_words(form, &mut endings);
        }
        for form in forms {
            for offer in &self.offers(Probe::End, form..form + 1) {
                let start = offer.token.start;
                if start < self.input.start || offer.style == Style::Names && is_nested {
                    continue;
                }
                let nested = match self.input.param(offer.param).kind().reads {
                    Reads::Command => Some(Ending::Command { start }),
                    Reads::Topic => Some(Ending::Topic { start }),
                    _ => None,
                };
                // Right after another value, a letter would only make that one longer.
                if let Some(nested) = nested
                    && (!offer.token.is_empty() || self.spell(form, offer, "x").is_some())
                {
                    endings.push(nested);
                }
                self.add_values(form, offer, &mut endings);
            }
        }
        endings
    }

    fn add_values(&self, form: usize, offer: &Offer, endings: &mut Vec<Ending>) {
        let typed = self.input.scan.value(offer.token);
        if offer.token.quote == Quote::Closed && typed.is_empty() {
            return;
        }
        // The whole word includes its `key=`.
        let start = self.word_start(offer.token.start);
        let before = &self.input.scan.line[start..offer.token.start];
        let mut add = |value: &str| {
            let Some(spelling) = self.spell(form, offer, value) else { return false };
            endings.push(Ending::Text { start, text: before.to_owned() + &spelling });
            true
        };
        if offer.style != Style::Names {
            for value in fitting(offer, typed) {
                add(value);
            }
            return;
        }
        let (mut good, mut bad) = (FxHashSet::default(), FxHashSet::default());
        let mut add_once = |value: &str| {
            let key = fold(value);
            let is_good = good.contains(&key) || !bad.contains(&key) && add(value);
            if is_good { &mut good } else { &mut bad }.insert(key);
            is_good
        };
        for (first, second) in &offer.values {
            if !add_once(first)
                && let Some(second) = second
            {
                add_once(second);
            }
        }
    }

    /// What may stand for the word of the command's namespace at `depth`, which is `typed` so far.
    pub fn path_values(
        &self,
        depth: usize,
        typed: Token,
        is_verb: &dyn Fn(&str) -> bool,
    ) -> Vec<String> {
        let Input { scan, signature, .. } = self.input;
        let Some(&Some(index)) = signature.path.get(depth) else { return Vec::new() };
        let param = &signature.params[index];

        // The binder reads the namespace before anything else, and stops where the line does.
        let input = Input { verb_start: scan.line.len(), start: scan.line.len(), ..self.input };
        let mut found = Vec::new();
        for offer in &(Self { input, ..*self }).offers(Probe::End, 0..1) {
            if offer.param != index {
                continue;
            }
            for value in fitting(offer, scan.value(typed)) {
                let word = Scan::of(value, signature.syntax).word_at(0, None);
                let is_plain =
                    word == Token::plain(0, value.len()) && !value.is_empty() && !is_verb(value);
                if (param.kind().accepts)(Source::Word(value, &self.subject), param).is_ok() {
                    let is_bare = is_plain && typed.quote == Quote::None;
                    found.push(if is_bare { value.to_owned() } else { quoted(value) });
                }
            }
        }
        found
    }

    /// What the types that could have the words at the probe offer.
    pub(super) fn offers(&self, probe: Probe, forms: Range<usize>) -> Vec<Offer> {
        let mut binder =
            Binder::new(self.input, &self.subject, Goal::Offers(probe), self.work, &mut []);
        drop(binder.bind_forms(forms));
        binder.offers.take()
    }

    pub(super) fn bind(
        &self,
        input: Input<'_>,
        goal: Goal,
        forms: Range<usize>,
    ) -> Result<Reading, ArgFailure> {
        self.work.read(input.scan.line.len() / 8);
        Binder::new(input, &self.subject, goal, self.work, &mut []).bind_forms(forms)
    }

    /// The ways to type `value`, best first.
    pub(super) fn spellings(&self, offer: &Offer, value: &str) -> Vec<String> {
        let signature = self.input.signature;
        if offer.style == Style::Raw
            || offer.style == Style::Word && signature.params[offer.param].takes_rest()
        {
            return vec![value.to_owned()];
        }
        // A pattern would split a bare value at one of its words, and a shell at its separator.
        let is_split = words(value).iter().any(|word| signature.has_literal(word))
            || signature.syntax.has_separator(value);
        match offer.token.quote {
            _ if is_split => vec![quoted(value)],
            Quote::None => vec![value.to_owned(), quoted(value)],
            _ => vec![quoted(value), value.to_owned()],
        }
    }

    /// `value` as it must be typed to reach its parameter.
    fn spell(&self, form: usize, offer: &Offer, value: &str) -> Option<String> {
        let (reads, start) = (self.input.param(offer.param).kind().reads, offer.token.start);
        if self.work.is_used_up() {
            return None;
        }
        let is_wanted = |scan: &Scan<'_>, last: Option<ValueSpan>| {
            let Some(last) = last else { return false };
            let token = if reads.has_cursor() { scan.word_at(start, None) } else { last.token() };
            let is_value =
                token.start == start && token.end == scan.line.len() && scan.value(token) == value;
            let is_last = last.param() == offer.param && last.token().end == scan.line.len();
            is_last && (is_value || offer.style != Style::Word)
        };
        let spellings = self.spellings(offer, value);
        spellings.iter().find(|it| self.fits_ending(form, start, it, &is_wanted)).cloned()
    }

    /// Keys, switches and the pattern's literal words.
    fn add_fixed_words(&self, form: usize, endings: &mut Vec<Ending>) {
        let (line, signature) = (self.input.scan.line, self.input.signature);
        let mut start = self.word_start(line.len());
        let is_after_verb = signature.syntax.verb_switches
            && start == self.input.start
            && line[start..].starts_with('/');
        if is_after_verb {
            start = line.rfind('/').unwrap_or(start);
        }
        let typed = &line[start..];

        for (index, param) in signature.params.iter().enumerate() {
            let text = match param.place {
                // After `key=`, what is wanted is the value.
                _ if typed.ends_with('=') => break,
                Place::Switch if is_after_verb => param.slash_form(),
                Place::Named if strip_prefix(typed, "--").is_none() => format!("{}=", param.name),
                Place::Named | Place::Switch => param.long_form(),
                Place::Next | Place::Rest | Place::Path => continue,
            };
            let is_last = |scan: &Scan<'_>, last: Option<ValueSpan>| {
                last.is_some_and(|it| it.param() == index && it.token().end == scan.line.len())
            };
            let fits = || match param.is_key() {
                true => self.wants_value(form, start, &text, index),
                false => self.fits_ending(form, start, &text, &is_last),
            };
            if key_starts_with(&text, typed) && fits() {
                endings.push(Ending::Text { start, text });
            }
        }

        for literal in &signature.forms[form].literals {
            let follows = |scan: &Scan<'_>, last: Option<ValueSpan>| {
                last.is_none_or(|it| {
                    it.token().end < scan.line.len() && !may_have_had(literal, it, scan)
                })
            };
            for &word in literal.words {
                if key_starts_with(word, typed) && self.fits_ending(form, start, word, &follows) {
                    endings.push(Ending::Text { start, text: word.to_owned() });
                }
            }
        }
    }

    fn wants_value(&self, form: usize, start: usize, key: &str, param: usize) -> bool {
        self.input.replacing(start..self.input.scan.line.len(), &format!("{key} "), |input| {
            let offers = Completer { input, ..*self }.offers(Probe::End, form..form + 1);
            offers.iter().any(|it| it.param == param && it.token.is_empty())
        })
    }

    /// Whether the line with this ending reaches the form and fits it, as far as it goes or whole,
    /// with a last value that `is_wanted`.
    fn fits_ending(
        &self,
        form: usize,
        start: usize,
        ending: &str,
        is_wanted: &dyn Fn(&Scan<'_>, Option<ValueSpan>) -> bool,
    ) -> bool {
        self.input.replacing(start..self.input.scan.line.len(), ending, |input| {
            let fits = |goal| {
                let reading = self.bind(input, goal, form..form + 1);
                reading.is_ok_and(|it| is_wanted(input.scan, it.values.last().copied()))
            };
            let is_taken =
                || self.bind(input, Goal::Whole, 0..form).err().is_none_or(|it| it.is_final);
            (fits(Goal::Beginning) || fits(Goal::Whole)) && (form == 0 || !is_taken())
        })
    }

    fn word_start(&self, at: usize) -> usize {
        let before = self.input.scan.line[..at].trim_end_matches(|c: char| !c.is_whitespace());
        before.len().max(self.input.start)
    }
}

/// Whether a value that could not be judged yet holds the literal word, which would then come twice.
fn may_have_had(literal: &Literal, value: ValueSpan, scan: &Scan<'_>) -> bool {
    let text = &scan.line[value.token().start..value.token().end];
    !value.is_whole && words(text).iter().any(|word| literal.is(word))
}

/// The values that begin with `typed`. Failing those, the values in which a later part does.
fn fitting<'v>(offer: &'v Offer, typed: &str) -> Vec<&'v str> {
    // The full stop keeps a space at the end.
    let spaced = spaced(&format!("{typed}."));
    let spaced = &spaced[..spaced.len() - 1];
    let begins =
        |text: &str| key_starts_with(text, spaced) || spaced != typed && starts_with(text, typed);
    let those = |fits: &dyn Fn(&str) -> bool| {
        let mut found = Vec::new();
        for (value, _) in &offer.values {
            if fits(value) {
                found.push(&**value);
            }
        }
        found
    };

    let mut found = those(&|value| begins(value) || without_domain(value).is_some_and(begins));
    if found.is_empty() {
        found = those(&|value| {
            (0..value.len())
                .any(|at| b"_-./".contains(&value.as_bytes()[at]) && begins(&value[at + 1..]))
        });
    }
    if found.len() > MOST_VALUES {
        // A line editor fills in the start that all the values share. Keeping the last one
        // keeps that start as it was.
        sort_by(&mut found, Ord::cmp);
        found.swap_remove(MOST_VALUES - 1);
        found.truncate(MOST_VALUES);
    }
    found
}

/// `diamond` for `minecraft:diamond`.
pub(super) fn without_domain(value: &str) -> Option<&str> {
    value.split_once(':').map(|(_, name)| name)
}

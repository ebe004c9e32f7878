//! Whether one division of a line fits.

use std::ops::Range;

use super::{
    Count, Element, Kind, Parameter,
    divisions::{Attempt, Division, Share},
    options,
    values::{self, Value},
    words,
};

/// A row of the manual's table of what free text never takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NearMiss {
    GivenBack,
    LikeNumber,
    LastOption,
    Literal,
}

pub enum Verdict {
    Fits(Vec<String>),
    /// It fits but for an invalid value.
    Invalid,
    /// It fits but for what free text took.
    Refused(NearMiss),
    Mismatch,
}

/// One word or phrase, and the type that gets it.
struct Piece<'a> {
    kind: &'a Kind,
    words: Range<usize>,
    value: Value,
}

impl<'a> Attempt<'a> {
    /// `matched` has the byte offsets of the literal words that longer patterns matched.
    pub fn judge(&self, division: &Division, matched: &[usize]) -> Verdict {
        let parameters = &self.signature.parameters;
        let mut given: Vec<Vec<Vec<Value>>> = parameters.iter().map(|_| Vec::new()).collect();
        let mut barred = Vec::new();
        let mut near_miss = None;
        let mut at = 0;

        for (element, share) in division.iter().enumerate() {
            if let Element::Slot(index) = self.form.elements[element] {
                let parameter = &parameters[index];
                for range in &share.values {
                    let pieces = self.pieces(parameter, range.clone());
                    let refusal = |piece| self.refusal(element, piece, &barred, matched);
                    near_miss = near_miss.or(pieces.iter().find_map(refusal));
                    given[index].push(pieces.into_iter().map(|piece| piece.value).collect());
                }
                let start = share.values.first().map_or(share.next, |range| range.start);
                barred.extend(self.left_behind(element, parameter, start, share.next));
            }
        }
        while at < self.words.len() {
            let mut ranges = division.iter().flat_map(|share| &share.values);
            let option = self.option(at).filter(|_| !ranges.any(|range| range.contains(&at)));
            at += option.as_ref().map_or(1, |option| option.length);
            if option.as_ref().is_some_and(|option| option.values.is_empty()) {
                return Verdict::Mismatch;
            }
            for (index, text) in option.into_iter().flat_map(|option| option.values) {
                given[index].push(vec![values::read(&parameters[index].kinds[0], text)]);
            }
        }

        let has = |value| given.iter().flatten().flatten().any(|other| *other == value);
        let is_miscounted = parameters.iter().zip(&given).any(|(p, values)| match p.count {
            Count::One => values.len() != 1,
            Count::Optional => values.len() > 1,
            Count::List => false,
        });
        if is_miscounted || has(Value::Mismatch) {
            Verdict::Mismatch
        } else if let Some(near_miss) = near_miss {
            Verdict::Refused(near_miss)
        } else if has(Value::Invalid) {
            Verdict::Invalid
        } else {
            Verdict::Fits(parameters.iter().zip(&given).map(|(p, all)| show(p, all)).collect())
        }
    }

    pub fn gave_back(&self, division: &Division) -> bool {
        division.iter().zip(&self.form.elements).enumerate().any(|(element, (share, slot))| {
            let Element::Slot(index) = slot else { return false };
            let start = share.values.first().map_or(share.next, |range| range.start);
            let is_accepted = |range: &Range<usize>| {
                let pieces = self.pieces(&self.signature.parameters[*index], range.clone());
                pieces.iter().all(|piece| matches!(piece.value, Value::Good(_)))
            };
            let is_longer =
                |other: &Share| other.next > share.next && other.values.iter().all(is_accepted);
            !self.form.is_literal(element + 1) && self.shares(element, start).iter().any(is_longer)
        })
    }

    fn pieces(&self, parameter: &'a Parameter, range: Range<usize>) -> Vec<Piece<'a>> {
        let piece = |kind: &'a Kind, range: Range<usize>| {
            let read = if *kind == Kind::Rest { words::typed } else { words::phrase };
            let value = values::read(kind, read(self.line, &self.words[range.clone()]));
            Piece { kind, words: range, value }
        };
        match &parameter.kinds[..] {
            [kind] => vec![piece(kind, range)],
            kinds => kinds.iter().zip(range).map(|(kind, at)| piece(kind, at..at + 1)).collect(),
        }
    }

    /// The words from `next` on that free text may not take, because this parameter left them.
    fn left_behind(
        &self,
        element: usize,
        parameter: &'a Parameter,
        start: usize,
        next: usize,
    ) -> Vec<(usize, NearMiss)> {
        let mut barred = Vec::new();
        if parameter.count == Count::One || self.form.is_literal(element + 1) {
            return barred;
        }
        // Goes through the values as a greedy reading would, up to the first mismatch.
        let mut at = start;
        while at < self.words.len() {
            let end = self.words.len().min(at + parameter.kinds.len());
            for piece in self.pieces(parameter, at..end) {
                let word = self.words[piece.words.start];
                if piece.value == Value::Mismatch {
                    let is_number =
                        piece.words.start == at && matches!(piece.kind, Kind::Number(_));
                    if is_number && word.typed.starts_with(|c: char| c.is_ascii_digit()) {
                        barred.push((piece.words.start, NearMiss::LikeNumber));
                    }
                    return barred;
                }
                let is_joined = parameter.has_commas && self.is_comma(end);
                if piece.words.start >= next && (is_joined || !is_free(piece.kind)) {
                    barred.push((piece.words.start, NearMiss::GivenBack));
                }
            }
            if parameter.count != Count::List || parameter.has_commas {
                break;
            }
            at = self.skip_options(end);
        }
        barred
    }

    fn refusal(
        &self,
        element: usize,
        piece: &Piece,
        barred: &[(usize, NearMiss)],
        matched: &[usize],
    ) -> Option<NearMiss> {
        if !is_free(piece.kind) {
            return None;
        }
        let words = &self.words[piece.words.clone()];
        // A slot may run past its own pattern's word, whatever other patterns make of that.
        let is_matched = |word: &words::Word| {
            matched.iter().any(|at| word.span().contains(at)) && !self.closes(element, *word)
        };
        if let Some(&(_, near_miss)) = barred.iter().find(|(at, _)| piece.words.contains(at)) {
            Some(near_miss)
        } else if *piece.kind == Kind::Rest && options::ends_with_own(self.signature, words) {
            Some(NearMiss::LastOption)
        } else {
            words.iter().any(is_matched).then_some(NearMiss::Literal)
        }
    }
}

fn is_free(kind: &Kind) -> bool {
    matches!(kind, Kind::Text | Kind::Rest)
}

fn show(parameter: &Parameter, values: &[Vec<Value>]) -> String {
    let text = |value: &Value| match value {
        Value::Good(text) => text.clone(),
        _ => unreachable!("only a reading that fits is shown"),
    };
    let tuple = |parts: &Vec<Value>| parts.iter().map(text).collect::<Vec<_>>().join("+");
    let shown: Vec<_> = values.iter().map(tuple).collect();
    match parameter.count {
        Count::List => format!("[{}]", shown.join("; ")),
        _ => shown.first().unwrap_or(&parameter.absent).clone(),
    }
}

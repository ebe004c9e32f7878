//! The order in which a line gives its arguments: by a pattern, or else as they are declared.

use super::{Count, Param};
use crate::args::Follows;
use crate::text::{same, strip_prefix};

/// A part of a pattern, as the macro found it.
#[derive(PartialEq)]
pub enum Piece {
    /// The parameter at this position.
    Slot(usize),
    /// Any one of these words.
    Words(&'static [&'static str]),
    /// The pattern has no space between the pieces on either side.
    NoSpace,
}

pub(crate) type Pattern = &'static [Piece];

/// One way to type a command's arguments.
pub(crate) struct Form {
    /// Its place among the command's patterns, as they are written.
    pub position: usize,
    pub steps: Vec<Step>,
    /// Those of its steps that are words.
    pub literals: Vec<Literal>,
}

pub(crate) enum Step {
    Literal(Literal),
    Value(ValueStep),
}

#[derive(Clone, Copy)]
pub(crate) struct Literal {
    pub words: &'static [&'static str],
    /// Whether it is punctuation, which needs no spaces around it.
    pub is_mark: bool,
    /// Whether it ends in punctuation, as `to:` does, and so needs no space after it.
    pub ends_in_mark: bool,
    /// Whether the pattern has no space before it, and after it.
    pub touches: (bool, bool),
}

pub(crate) struct ValueStep {
    pub param: usize,
    pub extent: Extent,
    pub is_required: bool,
    /// The form's next literal, at which the value ends at the latest.
    pub stop: Option<Literal>,
    pub follows: Follows,
}

/// How much of the line one value gets.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// One word, or as many as its type reads.
    Word,
    /// Everything up to the next literal.
    Phrase,
    Rest,
}

impl Form {
    /// In the order to try them.
    pub fn all(params: &[Param], patterns: &[Pattern]) -> Vec<Self> {
        if patterns.is_empty() {
            let mut slots = Vec::new();
            for (index, param) in params.iter().enumerate() {
                if param.is_positional() {
                    slots.push(Piece::Slot(index));
                }
            }
            return vec![Self::new(0, &slots, params, &[])];
        }
        // A bare `{item}` fits any line, so the patterns that ask for more go first.
        let demands = |form: &Self| (form.literals.len(), form.steps.len());
        let mut forms = Vec::with_capacity(patterns.len());
        for (position, pattern) in patterns.iter().enumerate() {
            let form = Self::new(position, pattern, params, patterns);
            forms.insert(forms.partition_point(|it| demands(it) >= demands(&form)), form);
        }
        forms
    }

    fn new(position: usize, pieces: &[Piece], params: &[Param], all: &[Pattern]) -> Self {
        let (mut steps, mut literals) = (Vec::new(), Vec::new());
        for at in (0..pieces.len()).rev() {
            let touches = (
                pieces[..at].ends_with(&[Piece::NoSpace]),
                pieces[at + 1..].starts_with(&[Piece::NoSpace]),
            );
            let step = match pieces[at] {
                Piece::NoSpace => continue,
                Piece::Words(words) => {
                    literals.insert(0, Literal::new(words, touches));
                    Step::Literal(literals[0])
                }
                Piece::Slot(index) => {
                    let is_introduced = matches!(
                        pieces[..at],
                        [.., Piece::Words(_)] | [.., Piece::Words(_), Piece::NoSpace]
                    );
                    Step::Value(ValueStep::new(index, is_introduced, &steps, params, all))
                }
            };
            steps.insert(0, step);
        }
        Self { position, steps, literals }
    }
}

impl Step {
    pub fn literal(&self) -> Option<&Literal> {
        match self {
            Self::Literal(literal) => Some(literal),
            Self::Value(_) => None,
        }
    }
}

impl Literal {
    fn new(words: &'static [&'static str], touches: (bool, bool)) -> Self {
        // These stand inside words, as in `half-elf`, so they need spaces if the pattern has them.
        let is_mark = |letter: char| !letter.is_alphanumeric() && !"-_'.".contains(letter);
        let ends_in_mark = words.iter().all(|word| word.ends_with(is_mark));
        let is_mark = touches.0 || touches.1 || words.iter().all(|word| word.chars().all(is_mark));
        Self { words, is_mark, ends_in_mark, touches }
    }

    #[inline]
    pub fn is(&self, word: &str) -> bool {
        self.words.iter().any(|literal| same(literal, word))
    }

    /// The length of the longest of its words that `text` starts with.
    pub fn len_in(&self, text: &str) -> Option<usize> {
        let mut longest = None;
        for word in self.words {
            if let Some(rest) = strip_prefix(text, word) {
                longest = longest.max(Some(text.len() - rest.len()));
            }
        }
        longest
    }
}

impl ValueStep {
    fn new(
        index: usize,
        is_introduced: bool,
        later: &[Step],
        params: &[Param],
        all: &[Pattern],
    ) -> Self {
        let (param, is_pattern) = (&params[index], !all.is_empty());
        // With another slot right behind it, only the type can say where this one ends.
        let is_crowded = matches!(later.first(), Some(Step::Value(_)));
        let extent = match (param.kind().count, param.separator) {
            _ if param.takes_rest() => Extent::Rest,
            _ if is_crowded => Extent::Word,
            (Count::Many, Some(_)) => Extent::Phrase,
            (Count::One | Count::Optional, _) if is_pattern => Extent::Phrase,
            _ => Extent::Word,
        };
        // A slot that is optional only for the sake of another pattern is required where a word
        // introduces it: `put key in` is not `put key down`.
        let is_left_out = all.iter().any(|other| !other.contains(&Piece::Slot(index)));
        Self {
            param: index,
            extent,
            is_required: param.kind().count == Count::One
                || is_introduced && !is_crowded && is_left_out,
            stop: later.iter().find_map(Step::literal).copied(),
            follows: follows(param, later, params),
        }
    }
}

/// What may take the words that a value of `param` leaves.
fn follows(param: &Param, later: &[Step], params: &[Param]) -> Follows {
    let is_list = param.kind().count == Count::Many && param.separator.is_none();
    let mut follows = if is_list { Follows::Value } else { Follows::Nothing };
    for step in later {
        let Step::Value(step) = step else { break };
        match (params[step.param].kind().reads.is_free_text(), step.is_required) {
            (true, true) => return Follows::Text,
            (true, false) => return Follows::OptionalText,
            (false, true) => return Follows::Value,
            (false, false) => follows = Follows::Value,
        }
    }
    follows
}

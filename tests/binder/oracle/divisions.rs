//! Every way to share a line's words among a form's elements, whatever the types say.

use std::ops::Range;

use super::{
    Count, Element, Form, Parameter, Signature, options,
    words::{self, Word},
};

/// For each element, the words of each of its values. Words that nothing covers are options.
pub type Division = Vec<Share>;

#[derive(Clone)]
pub struct Share {
    pub values: Vec<Range<usize>>,
    /// The first word after them that is no option.
    pub next: usize,
}

/// One line, about to be read in one form.
pub struct Attempt<'a> {
    pub signature: &'a Signature,
    pub form: &'a Form,
    pub line: &'a str,
    pub words: Vec<Word<'a>>,
}

impl<'a> Attempt<'a> {
    pub fn new(signature: &'a Signature, form: &'a Form, line: &'a str) -> Self {
        let mut marks = Vec::new();
        marks.extend(form.literals().any(|words| words == ["="]).then_some('='));
        marks.extend(signature.parameters.iter().any(|p| p.has_commas).then_some(','));
        Self { signature, form, line, words: words::split(line, &marks) }
    }

    /// In the manual's order.
    pub fn divisions(&self) -> Vec<Division> {
        self.divide(0, self.skip_options(0))
    }

    fn divide(&self, element: usize, at: usize) -> Vec<Division> {
        if element == self.form.elements.len() {
            return if at == self.words.len() { vec![Vec::new()] } else { Vec::new() };
        }
        let mut divisions = Vec::new();
        for share in self.shares(element, at) {
            for later in self.divide(element + 1, share.next) {
                divisions.push([vec![share.clone()], later].concat());
            }
        }
        divisions
    }

    /// What an element could take from `at` on, best first.
    pub fn shares(&self, element: usize, at: usize) -> Vec<Share> {
        let parameter = match &self.form.elements[element] {
            Element::Slot(index) => &self.signature.parameters[*index],
            Element::Literal(literals) => {
                let is_here = self.words.get(at).is_some_and(|word| word.is_any_of(literals));
                let word = at..at + 1;
                let share = || Share { values: vec![word], next: self.skip_options(at + 1) };
                return is_here.then(share).into_iter().collect();
            }
        };
        let mut shares = Vec::new();
        self.extend(element, parameter, Share { values: Vec::new(), next: at }, &mut shares);

        if parameter.count == Count::One || self.is_promised(element) {
            shares.retain(|share| !share.values.is_empty());
        }
        // A comma promises another value.
        shares.retain(|share| !(parameter.has_commas && self.is_comma(share.next)));
        // The nearest literal word first; without one, the most words first.
        shares.sort_by_key(|share| share.next);
        if !self.form.is_literal(element + 1) {
            shares.reverse();
        }
        shares
    }

    /// Whether a slot is optional only for another pattern's sake, and a literal word introduces it.
    fn is_promised(&self, element: usize) -> bool {
        let slot = &self.form.elements[element];
        let is_left_out = self.signature.forms.iter().any(|form| !form.elements.contains(slot));
        // In `to {count} {item}`, the word introduces the item as much as the count.
        is_left_out && element > 0 && self.form.is_literal(element - 1) && self.is_bounded(element)
    }

    /// Whether a literal word or the line's end comes next.
    fn is_bounded(&self, element: usize) -> bool {
        element + 1 == self.form.elements.len() || self.form.is_literal(element + 1)
    }

    /// Collects `share`, and every longer one that begins with it.
    fn extend(&self, element: usize, parameter: &Parameter, share: Share, all: &mut Vec<Share>) {
        all.push(share.clone());
        let mut start = share.next;
        if !share.values.is_empty() {
            if parameter.count != Count::List {
                return;
            }
            if parameter.has_commas {
                if !self.is_comma(start) {
                    return;
                }
                start = self.skip_options(start + 1);
            }
        }
        for end in start + 1..=self.words.len() {
            if self.can_be_value(element, parameter, start..end) {
                let mut values = share.values.clone();
                values.push(start..end);
                let longer = Share { values, next: self.skip_options(end) };
                self.extend(element, parameter, longer, all);
            }
        }
    }

    fn can_be_value(&self, element: usize, parameter: &Parameter, range: Range<usize>) -> bool {
        if parameter.is_rest() {
            return range.end == self.words.len();
        }
        let is_bounded = self.is_bounded(element);
        let is_slot = self.form.is_pattern && parameter.count != Count::List;
        let is_phrase =
            is_bounded && parameter.kinds.len() == 1 && (is_slot || parameter.has_commas);
        (is_phrase || range.len() == parameter.kinds.len())
            && !range.into_iter().any(|at| self.option(at).is_some() || self.is_comma(at))
    }

    pub fn is_comma(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| word.typed == ",")
    }

    pub fn option(&self, at: usize) -> Option<options::Given<'a>> {
        options::read(self.signature, &self.words[at..])
    }

    /// Whether the word is the literal that follows the element.
    pub fn closes(&self, element: usize, word: Word) -> bool {
        matches!(self.form.elements.get(element + 1), Some(Element::Literal(all)) if word.is_any_of(all))
    }

    pub fn skip_options(&self, mut at: usize) -> usize {
        while let Some(given) = self.option(at) {
            at += given.length;
        }
        at
    }
}

//! What a shell remembers for a line's words, and what the line leaves for it to remember.

use std::any::TypeId;
use std::cell::{RefCell, RefMut};
use std::ops::Range;

use smallvec::SmallVec;

use super::signature::Binding;
use super::{Meaning, Question};
use crate::resolve::Asker;
use crate::text::Token;

/// The things that words mean without naming them.
#[derive(Clone)]
pub(crate) struct Referents<Id> {
    pub it: Option<Id>,
    pub them: Vec<Id>,
    /// The answers to this line's questions, and what its other phrases meant as they were asked.
    pub pins: Vec<Pin<Id>>,
}

/// The words at `range` mean these things and no others.
#[derive(Clone)]
pub(crate) struct Pin<Id> {
    pub range: Range<usize>,
    pub ids: Vec<Id>,
    /// How many of them must still be there.
    pub least: usize,
    pub is_plural: bool,
    /// The scope that they were found in.
    pub scope: TypeId,
}

/// Lent to one line. What it knows stays the same however often the line is read.
pub(crate) struct Memory<'a, Id> {
    pub known: &'a Referents<Id>,
    /// Whether the player typed this very line, so that an answer can run it again.
    pub may_ask: bool,
    /// `None` for a line that names no things.
    notes: RefCell<Option<Notes<Id>>>,
}

pub(crate) struct Notes<Id> {
    /// The things of the reading that is being tried, in the order of the line.
    mentions: SmallVec<[Mention<Id>; 4]>,
    /// What the pronouns will mean, if the line succeeds.
    it: Option<Id>,
    them: Option<Vec<Id>>,
    /// Where a phrase of interest starts, and its end and its thing when it was last read.
    watched: Option<(usize, Option<(usize, Id)>)>,
    /// The phrases that have been read, while someone wants to know.
    meanings: Option<Vec<Meaning<Id>>>,
    pub asked: Option<Box<Asked<Id>>>,
}

/// A question, and all that must be the same when it is answered.
pub(crate) struct Asked<Id> {
    pub question: Question,
    pub asker: Asker<Id>,
    pub pins: Vec<Pin<Id>>,
}

#[derive(Clone, Copy)]
pub(super) struct Mention<Id> {
    pub param: usize,
    /// Where the parameter's value starts.
    pub start: usize,
    pub id: Id,
    pub is_plural: bool,
}

impl<Id> Pin<Id> {
    /// Moves the pins for `len` bytes that replace those at `range`, and drops any that were there.
    pub fn make_room(pins: &mut Vec<Self>, range: &Range<usize>, len: usize) {
        pins.retain(|pin| !pin.overlaps(range));
        for pin in pins.iter_mut().filter(|pin| pin.range.start >= range.end) {
            pin.range = pin.range.start + len - range.len()..pin.range.end + len - range.len();
        }
    }

    pub fn overlaps(&self, range: &Range<usize>) -> bool {
        self.range.start < range.end && range.start < self.range.end
    }
}

impl<Id> Default for Referents<Id> {
    fn default() -> Self {
        Self { it: None, them: Vec::new(), pins: Vec::new() }
    }
}

impl<Id: Copy> Referents<Id> {
    /// Takes in what a line that has succeeded used.
    pub fn learn(&mut self, notes: Notes<Id>) {
        self.it = notes.it.or(self.it);
        if let Some(them) = notes.them {
            self.them = them;
        }
    }
}

impl<'a, Id: Copy> Memory<'a, Id> {
    #[inline]
    pub fn new(known: &'a Referents<Id>, may_ask: bool) -> Self {
        Self { known, may_ask, notes: RefCell::new(None) }
    }

    #[inline]
    pub fn into_notes(self) -> Option<Notes<Id>> {
        self.notes.into_inner()
    }

    fn notes(&self) -> RefMut<'_, Notes<Id>> {
        let empty = || Notes {
            mentions: SmallVec::new(),
            it: None,
            them: None,
            watched: None,
            meanings: None,
            asked: None,
        };
        RefMut::map(self.notes.borrow_mut(), |notes| notes.get_or_insert_with(empty))
    }

    fn if_noted(&self, change: impl FnOnce(&mut Notes<Id>)) {
        if let Some(notes) = &mut *self.notes.borrow_mut() {
            change(notes);
        }
    }

    /// Reads other text for the line of `outer`, with which it shares the pronouns.
    pub fn nest<T, E>(
        outer: Option<&Self>,
        read: impl FnOnce(Option<&Memory<'_, Id>>) -> Result<T, E>,
    ) -> Result<T, E> {
        let known = outer.map(Memory::for_nested);
        let memory = known.as_ref().map(|known| Memory::new(known, false));
        let value = read(memory.as_ref())?;
        if let (Some(outer), Some(notes)) = (outer, memory.and_then(Memory::into_notes)) {
            outer.adopt(notes);
        }
        Ok(value)
    }

    /// What the pronouns mean to a line that this one's handler runs.
    fn for_nested(&self) -> Referents<Id> {
        let notes = self.notes.borrow();
        let (it, them) = notes.as_ref().map_or((None, None), |it| (it.it, it.them.as_ref()));
        let them = them.unwrap_or(&self.known.them).clone();
        Referents { it: it.or(self.known.it), them, pins: Vec::new() }
    }

    /// Such a line has succeeded.
    fn adopt(&self, nested: Notes<Id>) {
        let mut notes = self.notes();
        notes.it = nested.it.or(notes.it);
        notes.them = nested.them.or(notes.them.take());
    }

    /// The candidate that used things has declined the line.
    pub fn forget_used(&self) {
        self.if_noted(|notes| (notes.it, notes.them) = (None, None));
    }

    pub fn ask(&self, asked: Asked<Id>) {
        self.notes().asked = Some(Box::new(asked));
    }

    /// Also gives the phrases that `read` has read.
    pub(super) fn record<T>(&self, read: impl FnOnce() -> T) -> (T, Vec<Meaning<Id>>) {
        self.notes().meanings = Some(Vec::new());
        let result = read();
        (result, self.notes().meanings.take().unwrap_or_default())
    }

    pub fn note_meaning(&self, meaning: impl FnOnce() -> Option<Meaning<Id>>) {
        self.if_noted(|notes| {
            if let Some(meanings) = &mut notes.meanings {
                meanings.extend(meaning());
            }
        });
    }

    /// These words are about to be read again.
    pub(super) fn forget_mentions(&self, span: Token) {
        self.if_noted(|Notes { mentions, .. }| {
            let [from, to] =
                [span.start, span.end].map(|at| mentions.partition_point(|it| it.start < at));
            mentions.drain(from..to);
        });
    }

    pub(super) fn mention(&self, start: usize, new: impl Iterator<Item = Mention<Id>>) {
        let mentions = &mut self.notes().mentions;
        mentions.insert_many(mentions.partition_point(|it| it.start <= start), new);
    }

    /// The reading fits. As in Inform, the pronouns go to the first parameter that names things.
    pub(super) fn accept(&self, bound: &[Binding]) {
        self.if_noted(|notes| {
            let mut mentions = std::mem::take(&mut notes.mentions);
            mentions.retain(|mention| {
                let from = bound.partition_point(|it| it.token.start < mention.start);
                let mut here =
                    bound[from..].iter().take_while(|it| it.token.start == mention.start);
                here.any(|it| it.param == mention.param)
            });
            let Some(first) = mentions.iter().map(|it| it.param).min() else { return };
            mentions.retain(|it| it.param == first);
            notes.it = mentions.last().map(|it| it.id);
            let is_plural = mentions.len() > 1 || mentions[0].is_plural;
            notes.them = is_plural.then(|| mentions.iter().map(|it| it.id).collect());
        });
    }

    pub(super) fn watch(&self, start: usize) {
        self.notes().watched = Some((start, None));
    }

    pub(super) fn watched(&self) -> Option<(usize, Id)> {
        self.notes().watched?.1
    }

    /// The phrase at `range` has been read as this thing, or as no single one.
    pub fn note_phrase(&self, range: Range<usize>, id: Option<Id>) {
        self.if_noted(|notes| {
            if let Some((_, found)) = notes.watched.as_mut().filter(|it| it.0 == range.start) {
                *found = id.map(|id| (range.end, id));
            }
        });
    }
}

//! The things that a line has named, by id.

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::vocabulary::Gender;

/// A game's id, with its type erased.
pub(crate) trait AnyId: Any + Send + Sync {
    fn hashed(&self) -> u64;
    fn is(&self, other: &dyn AnyId) -> bool;
    fn empty_list(&self) -> Box<dyn IdList>;
}

/// A `Vec` of some game's ids.
pub(crate) trait IdList: Send + Sync {
    fn push(&mut self, id: &dyn AnyId);
    fn get(&self, index: usize) -> Option<&dyn AnyId>;
    fn truncate(&mut self, len: usize);
}

impl<Id: Copy + Eq + Hash + Send + Sync + 'static> AnyId for Id {
    fn hashed(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }

    fn is(&self, other: &dyn AnyId) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn empty_list(&self) -> Box<dyn IdList> {
        Box::new(Vec::<Id>::new())
    }
}

impl<Id: AnyId + Copy> IdList for Vec<Id> {
    fn push(&mut self, id: &dyn AnyId) {
        self.push(*(id as &dyn Any).downcast_ref().expect("a game has one type of id"));
    }

    fn get(&self, index: usize) -> Option<&dyn AnyId> {
        Some(self.as_slice().get(index)?)
    }

    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// A list of ids, which keeps its memory when it is emptied.
#[derive(Default)]
pub(crate) struct Ids {
    list: Option<Box<dyn IdList>>,
    len: usize,
}

impl Ids {
    pub fn push(&mut self, id: &dyn AnyId) {
        self.list.get_or_insert_with(|| id.empty_list()).push(id);
        self.len += 1;
    }

    pub fn get(&self, index: usize) -> Option<&dyn AnyId> {
        self.list.as_ref()?.get(index)
    }

    /// For an index that is known to be in the list.
    pub fn at(&self, index: usize) -> &dyn AnyId {
        self.get(index).expect("the index is below the length")
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
        if let Some(list) = &mut self.list {
            list.truncate(len);
        }
    }

    pub fn set(&mut self, id: &dyn AnyId) {
        self.truncate(0);
        self.push(id);
    }
}

impl Clone for Ids {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        for index in 0..self.len {
            copy.push(self.at(index));
        }
        copy
    }
}

/// A set of ids. It allocates only for a second one.
#[derive(Default)]
pub(crate) struct IdSet<'a> {
    first: Option<&'a dyn AnyId>,
    others: FxHashSet<Key<'a>>,
}

struct Key<'a>(&'a dyn AnyId);

impl PartialEq for Key<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.is(other.0)
    }
}

impl Eq for Key<'_> {}

impl Hash for Key<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hashed());
    }
}

impl<'a> IdSet<'a> {
    /// Says whether it is new.
    pub fn insert(&mut self, id: &'a dyn AnyId) -> bool {
        match self.first {
            Some(first) => !first.is(id) && self.others.insert(Key(id)),
            None => self.first.replace(id).is_none(),
        }
    }

    /// Inserts a part of a list.
    pub fn add(&mut self, ids: &'a Ids, part: &Range<usize>) {
        for index in part.clone() {
            self.insert(ids.at(index));
        }
    }

    pub fn contains(&self, id: &dyn AnyId) -> bool {
        let others: &FxHashSet<Key<'_>> = &self.others;
        self.first.is_some_and(|first| first.is(id))
            || !others.is_empty() && others.contains(&Key(id))
    }
}

/// What each phrase of a reading names. Lent to a later reading of the same line, these are its
/// *pins*: the words there mean these things, and are not read again.
#[derive(Clone, Default)]
pub(crate) struct Named {
    pub mentions: Vec<Mention>,
    pub ids: Ids,
    /// One for each id.
    pub genders: Vec<Option<Gender>>,
}

/// One phrase, and its things.
#[derive(Clone)]
pub(crate) struct Mention {
    pub param: usize,
    /// Its words, without the articles before them.
    pub range: Range<usize>,
    pub meaning: Meaning,
    /// How many of its things must still be there for it to keep that meaning.
    pub least: usize,
    pub scope: TypeId,
    /// The vocabulary's word, if it is a pronoun.
    pub pronoun: Option<&'static str>,
    /// Where its things are in the list. [`Named::add`] and [`Named::add_thing`] fill this in.
    pub things: Range<usize>,
}

impl Mention {
    /// Whether the handler gets its things.
    pub fn is_taken(&self) -> bool {
        self.meaning != Meaning::Exception
    }
}

/// What a phrase says about its things.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meaning {
    One,
    /// So many, as in `two coins`.
    Several,
    /// As many as there are, as in `all` and `coins`.
    All,
    /// They are left out.
    Exception,
    /// The player has yet to choose among them.
    Choices,
}

impl Named {
    /// Adds a phrase that has no things yet.
    pub fn add(&mut self, mention: Mention) {
        self.mentions.push(Mention { things: self.ids.len()..self.ids.len(), ..mention });
    }

    /// Adds a thing to the last phrase.
    pub fn add_thing(&mut self, id: &dyn AnyId, gender: Option<Gender>) {
        self.ids.push(id);
        self.genders.push(gender);
        if let Some(last) = self.mentions.last_mut() {
            last.things.end += 1;
        }
    }

    /// The things that the handler gets from the phrases that pass a test.
    pub fn taken(&self, test: &dyn Fn(&Mention) -> bool) -> IdSet<'_> {
        let mut set = IdSet::default();
        for mention in &self.mentions {
            if mention.is_taken() && test(mention) {
                set.add(&self.ids, &mention.things);
            }
        }
        set
    }

    /// Keeps the first `len` phrases.
    pub fn truncate(&mut self, len: usize) {
        if let Some(first) = self.mentions.get(len) {
            let start = if len == 0 { 0 } else { first.things.start };
            self.ids.truncate(start);
            self.genders.truncate(start);
            self.mentions.truncate(len);
        }
    }

    /// Drops the phrases in `range`, and moves the later ones as if `len` bytes replaced it.
    pub fn make_room(&mut self, range: &Range<usize>, len: usize) {
        self.mentions.retain(|it| it.range.end <= range.start || range.end <= it.range.start);
        for Mention { range: own, .. } in &mut self.mentions {
            if own.start >= range.end {
                *own = own.start + len - range.len()..own.end + len - range.len();
            }
        }
    }
}

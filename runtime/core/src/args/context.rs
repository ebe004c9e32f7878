//! What the binder and a type's cursor tell each other.

use std::cell::{Cell, RefCell};

use super::signature::Binding;
use super::{ArgError, Memory, Param};
use crate::Game;
use crate::text::{Token, Unquoter};

/// What the binder knows of the line so far.
pub(super) struct Context<'a, G: Game> {
    pub line: &'a str,
    pub unquoter: &'a Unquoter,
    pub params: &'a [Param<G>],
    /// Each parameter's first value.
    pub bound: &'a [Binding],
    /// Set when a type asks for a sibling that has no words yet.
    pub asked_ahead: Cell<bool>,
    pub inner_text: Cell<InnerText>,
    pub offers: Offers<'a>,
    pub memory: Option<&'a Memory<'a, G::Id>>,
    /// Where the value starts, if a handler may get it.
    pub kept_from: Option<usize>,
    pub room: Room,
    /// Set when a phrase ends only because of `room`.
    pub was_cut: Cell<bool>,
    /// The [effort](super::effort) of looking up phrases, those of siblings too.
    pub effort: Cell<u32>,
    /// How much of that there may be.
    pub allowance: u32,
    /// The question of a sibling, without whose answer the value cannot be read.
    pub sibling_question: Cell<Option<Box<ArgError>>>,
}

impl<'a, G: Game> Context<'a, G> {
    pub fn new(
        line: &'a str,
        unquoter: &'a Unquoter,
        params: &'a [Param<G>],
        bound: &'a [Binding],
        offers: Offers<'a>,
    ) -> Self {
        Self {
            line,
            unquoter,
            params,
            bound,
            asked_ahead: Cell::new(false),
            inner_text: Cell::default(),
            offers,
            memory: None,
            kept_from: None,
            room: Room::alone(false),
            was_cut: Cell::new(false),
            effort: Cell::new(0),
            allowance: u32::MAX,
            sibling_question: Cell::new(None),
        }
    }
}

/// How far a phrase that names things may go.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub follower: Follower,
    /// If not, a word that is out of its name's order is left for the follower, as `red` is in
    /// `give troll red axe`.
    pub allows_any_order: bool,
}

/// What may take the words that a phrase leaves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Follower {
    Nothing,
    Things,
    OptionalText,
    Other,
}

impl Room {
    /// For a value that is read by itself, and is one phrase or else may hold some.
    pub fn alone(is_phrase: bool) -> Self {
        let follower = if is_phrase { Follower::Nothing } else { Follower::Other };
        Self { follower, allows_any_order: true }
    }
}

/// The parts of a value that are free text, such as the `String` of `(String, u8)`.
#[derive(Clone, Copy, Default)]
pub(super) struct InnerText {
    /// From the first of them to the last.
    pub words: Option<Token>,
    /// Whether some other part has accepted a word.
    pub has_other_part: bool,
}

/// Whether to note what types offer, and where to put it.
#[derive(Clone, Copy)]
pub(super) enum Offers<'a> {
    None,
    /// For the end of the line, which is the player's cursor.
    AtEnd(&'a RefCell<Vec<Offered>>),
    /// For the word at this offset.
    At(&'a RefCell<Vec<Offered>>, usize),
}

/// The search can give one word to a type again and again, and the game's `complete` may be slow.
pub(super) const MAX_OFFERS: usize = 16;

/// The values that a type offers in place of `token`.
#[derive(PartialEq)]
pub(super) struct Offered {
    pub param: usize,
    pub token: Token,
    pub values: Vec<String>,
    /// Whether they are text for a cursor, which quotes would spoil.
    pub are_raw: bool,
    /// Whether they are names of things, which fit what is typed already and may stand in quotes.
    pub are_names: bool,
}

//! What the binder and a type's cursor tell each other.

use std::cell::{Cell, RefCell};

use super::Param;
use super::signature::Binding;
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
}

impl<'a, G: Game> Context<'a, G> {
    pub fn new(
        line: &'a str,
        unquoter: &'a Unquoter,
        params: &'a [Param<G>],
        bound: &'a [Binding],
        offers: Offers<'a>,
    ) -> Self {
        let (asked_ahead, inner_text) = Default::default();
        Self { line, unquoter, params, bound, asked_ahead, inner_text, offers }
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
}

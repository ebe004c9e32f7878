//! What a type could not choose among.

use std::any::TypeId;
use std::fmt;

use super::Ids;
use crate::language::Language;

/// How many choices a message lists.
pub(crate) const LISTED: usize = 9;

pub(crate) struct Choices {
    pub each: Vec<Choice>,
    pub vocabulary: &'static Language,
    /// `None` for [`ArgError::which`](super::ArgError::which), whose answer is text.
    pub things: Option<ChosenThings>,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    /// As the player sees it.
    pub name: String,
    /// More words that an answer may use.
    pub keywords: String,
    /// The text that means this choice, without quotes.
    pub text: String,
    /// For a thing, its place among all that the words fit, from one.
    pub position: usize,
    /// For a thing, where the words that name it end.
    pub end: usize,
}

/// The things behind the choices. Those of one name are one choice.
pub(crate) struct ChosenThings {
    pub scope: TypeId,
    pub ids: Ids,
    /// The choice of each id.
    pub choices: Vec<usize>,
    /// Whether an answer may choose more than one.
    pub takes_several: bool,
}

impl fmt::Debug for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.each.iter().map(|choice| &choice.name)).finish()
    }
}

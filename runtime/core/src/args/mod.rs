//! From the text after the verb to typed values. Nothing here is generic over the game.
//!
//! A command's parameters are a [`Signature`]. An [`Input`] is one line as that signature would
//! read it, and a [`Subject`] is the game and the actor. With those:
//!
//! | To | Call |
//! |---|---|
//! | run a command | [`Args::new`], the command's function, then [`Args::finish`] |
//! | learn whether a line fits | [`Input::read`], which gives a [`Reading`] or an [`ArgFailure`] |
//! | tell the player why not | [`explain()`] |
//! | complete a line | [`Completer`] |
//! | mark the parameter at the cursor | [`hint()`] |
//! | check a paused command | [`Held`] |
//! | read text for `cx.parse` | [`read_alone`] |
//!
//! A shell keeps [`Pronouns`] and a [`Used`], and lends both to each command as a [`Memory`].
//! Afterwards it calls [`Pronouns::learn`], whether or not the command failed.

mod bind;
mod choices;
mod complete;
mod cursor;
mod error;
mod explain;
mod held;
mod hint;
mod input;
mod memory;
mod named;
mod notes;
mod reading;
mod signature;
mod suggest;
pub(crate) mod types;
mod work;

pub use bind::{Args, Slot, Source};
pub(crate) use choices::{Choice, Choices, ChosenThings, LISTED};
pub(crate) use complete::{Completer, Ending};
pub use cursor::Cursor;
pub use error::ArgError;
pub(crate) use error::{Bounds, Fault, NoThing};
pub(crate) use explain::{Usage, explain, read_alone, unclosed_quote};
pub use held::Kept;
pub(crate) use held::{Held, KeepFn};
pub(crate) use hint::hint;
pub(crate) use input::Input;
pub use input::Subject;
pub(crate) use memory::{Memory, Pronouns, Used};
pub(crate) use named::{AnyId, IdSet, Ids, Meaning, Mention, Named};
pub(crate) use notes::{Follows, LastName, Offer, Probe, Style};
pub(crate) use reading::{ArgFailure, Reading};
pub use signature::{AnyRange, Count, Expected, Reads};
pub use signature::{
    Kind, KindOf, Limit, Param, ParameterCount, ParameterData, ParameterPlace, PatternPart, Piece,
    Place,
};
pub(crate) use signature::{Pattern, Signature, is_placeholder, range_mistakes};
pub use types::{Line, Noun, Rest, Topic, abbreviated_choice, choice};
pub(crate) use work::Work;

//! The traits that judge a parameter's type, and the thin layer between them and the binder.

mod argument;
mod attributes;
mod builtin;
mod from_arg;
mod kept;
mod markers;
mod parser;
mod range;
mod run;
mod value;
mod words;

pub use argument::{Argument, Holder};
pub use attributes::{DefaultText, SwitchType};
pub use from_arg::{FromArg, FromWords};
pub use kept::{Keep, NotComparable};
pub use markers::{
    BorrowsWord, ManyValues, MayBeNamed, MayBeRest, MayHaveRange, MayLead, MayOmit, MayOutliveLine,
    MaySeparate, MayStandInPath, OneValue, OptionalValue, OwnsData, WholeLine,
};
pub use parser::Parser;
pub use range::{RangeOf, Within};
pub use run::{Reader, bind, run_alone, run0, run1, run2, run3, run4, run5, run6, with_cx};
pub use value::{ByFromStr, ByType};
pub use words::Words;

use crate::args::{Memory, Param, Pattern, Signature, Subject, Usage, read_alone};
use crate::text::Scan;
use crate::{Failure, Game};

/// The game and the actor, for the binder.
pub(crate) fn subject<'a, G: Game>(game: &'a G, actor: &'a G::Id) -> Subject<'a> {
    Subject { game, actor }
}

/// The same, with their types back.
fn typed<'a, G: Game>(subject: &Subject<'a>) -> (&'a G, G::Id) {
    match (subject.game.downcast_ref(), subject.actor.downcast_ref()) {
        (Some(game), Some(&actor)) => (game, actor),
        _ => unreachable!("a command's line is read for its own game"),
    }
}

/// A command's parameters, as the binder needs them.
pub(crate) fn signature<G: Game>(
    params: &[Param<G>],
    patterns: &[Pattern],
    namespace: &[&str],
) -> Signature {
    let mut signature = Signature::new(erased(params), patterns, namespace, const { &G::SYNTAX });
    signature.source = (params.as_ptr().addr(), patterns.as_ptr().addr());
    signature
}

pub(crate) fn erased<G>(params: &[Param<G>]) -> Box<[Param]> {
    Param::list(params.len(), &|index| params[index].erased())
}

/// Reads all of `text` as a parameter of the type `T` would. `is_order` is as for an `Input`.
pub(crate) fn parse<G: Game, T: FromWords<G>>(
    text: &str,
    subject: Subject<'_>,
    (memory, is_order): (Option<&Memory<'_>>, bool),
    usage: Usage<'_>,
) -> Result<T, Failure> {
    type OneOwned = (markers::OneValue, markers::OwnsData<()>);
    let param = Param::new("value", <T as Argument<G, ByType, OneOwned>>::KIND).erased();
    let mut holder = Holder::<T, (G, ByType, OneOwned)>::EMPTY;
    let scan = &Scan::of(text.trim_end(), const { &G::SYNTAX });
    read_alone(
        scan,
        (param, const { &G::SYNTAX }),
        &mut holder,
        subject,
        (memory, is_order),
        usage,
    )?;
    Ok(holder.0.expect("a line that fits has filled its one slot"))
}

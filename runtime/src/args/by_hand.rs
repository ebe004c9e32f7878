//! One value outside any signature, read by the same binder.

use super::parameter::{Argument, ByType, OneOwned};
use super::{Args, Input, Param, Piece, Signature, explain};
use crate::text::Unquoter;
use crate::{BadArgument, FromWords, Game};

pub(crate) fn read_value<G: Game, T: FromWords<G>>(
    text: &str,
    game: &G,
    actor: G::Id,
) -> Result<T, Box<BadArgument>> {
    let params = const { &[Param::new("value", <T as Argument<G, ByType, OneOwned>>::KIND)] };
    // As a pattern's slot, so that the type gets the whole phrase.
    let signature = &Signature::new(params, &[&[Piece::Slot(0)]], &[]);
    let unquoter = &Unquoter::default();
    let input = Input {
        line: text.trim_end(),
        start: 0,
        verb_ends_word: false,
        unquoter,
        signature,
        memory: None,
    };
    let mut args = Args::new(input);
    <T as Argument<G, ByType, OneOwned>>::read_alone(&mut args, game, actor).ok_or_else(|| {
        let failure = args.failure.take().expect("the binder says why a line does not fit");
        Box::new(explain(failure, input, std::iter::empty(), game, actor))
    })
}

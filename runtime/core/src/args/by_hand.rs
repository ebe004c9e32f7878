//! One value outside any signature, read by the same binder.

use super::parameter::{Argument, ByType, OneOwned};
use super::{Args, Input, Memory, Param, Piece, Question, Signature, explain};
use crate::text::Unquoter;
use crate::{BadArgument, Failure, FromWords, Game, Reason};

pub(crate) fn read_value<G: Game, T: FromWords<G>>(
    text: &str,
    game: &G,
    actor: G::Id,
    memory: Option<&Memory<'_, G::Id>>,
    usage: &[String],
) -> Result<T, Failure> {
    let params = const { &[Param::new("value", <T as Argument<G, ByType, OneOwned>>::KIND)] };
    // As a pattern's slot, so that the type gets the whole phrase.
    let signature = &Signature::new(params, &[&[Piece::Slot(0)]], &[]);
    let unquoter = &Unquoter::default();
    let input =
        Input { line: text.trim_end(), start: 0, takes_slash: false, unquoter, signature, memory };
    let mut args = Args::new(input);
    <T as Argument<G, ByType, OneOwned>>::read_alone(&mut args, game, actor).ok_or_else(|| {
        let failure = args.failure.take().expect("the binder says why a line does not fit");
        // An answer would run the handler again, so the player gets the forms to type.
        if let Some(question) = Question::of(&failure, input, game, actor) {
            return question.unasked(&G::SYNTAX).into();
        }
        let bad = explain(failure, input, std::iter::empty(), game, actor);
        Reason::BadArgument(BadArgument { usage: usage.to_vec(), ..bad }).into()
    })
}

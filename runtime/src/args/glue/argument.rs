use std::marker::PhantomData;

use super::shape::{Many, One, Optional, Partial};
use super::value::Value;
use crate::args::Args;
use crate::args::param::{Count, Kind};
use crate::{Cx, Game};

/// A parameter's whole type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a command's parameter",
    label = "a player's words cannot become this",
    note = "use a number, `bool`, `char`, `&str`, `String`, `Noun` or `Rest`, or an `Option` or `Vec` of one",
    note = "for a type of your own, derive or implement `FromArg<{G}>`"
)]
pub trait Argument<'a, G: Game, Shape>: Sized {
    /// The type of one value.
    type Value;

    /// The inferred markers, for the rules to judge.
    const SHAPE: PhantomData<Shape> = PhantomData;

    /// The type as data.
    const KIND: &'static Kind<G>;

    /// Reads the parameter at `index`.
    fn take(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self>;
}

const fn kind<'a, G: Game, T: Value<'a, G, M>, M>(count: Count) -> Kind<G> {
    Kind {
        count,
        is_rest: T::IS_REST,
        expected: T::EXPECTED,
        choices: T::CHOICES,
        one_word: T::ONE_WORD,
        probe: T::probe,
        complete: T::complete,
    }
}

#[inline(always)]
fn next<'a, G: Game, T: Value<'a, G, M>, M>(
    args: &mut Args<'a, G>,
    cx: &Cx<'_, G>,
    index: usize,
) -> Option<Option<T>> {
    let Some(token) = args.obvious_token(T::IS_REST) else {
        return next_in_full::<G, T, M>(args, cx, index);
    };
    args.settle(index, token, T::parse(token.text(args.line), None, cx.game, cx.actor))
}

#[inline(never)]
fn next_in_full<'a, G: Game, T: Value<'a, G, M>, M>(
    args: &mut Args<'a, G>,
    cx: &Cx<'_, G>,
    index: usize,
) -> Option<Option<T>> {
    let (line, range) = (args.line, args.params()[index].range);
    args.read(index, |token| T::parse(token.text(line), range, cx.game, cx.actor))
}

// `take` is never inlined, so that a game has one parser a type, not one a command.

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, M>, M> Argument<'a, G, (One, M)> for T {
    type Value = T;

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::One);

    #[inline(never)]
    fn take(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self> {
        next::<G, T, M>(args, cx, index)?
    }
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, M>, M> Argument<'a, G, (Optional, M)> for Option<T> {
    type Value = T;

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::Optional);

    #[inline(never)]
    fn take(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self> {
        next::<G, T, M>(args, cx, index)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, M>, M: Partial> Argument<'a, G, (Many, M)> for Vec<T> {
    type Value = T;

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::Many);

    #[inline(never)]
    fn take(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self> {
        let mut values = Vec::new();
        while let Some(value) = next::<G, T, M>(args, cx, index)? {
            values.push(value);
        }
        Some(values)
    }
}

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
pub trait Argument<G: Game, Shape> {
    /// The type, borrowing from a given line.
    type Parsed<'a>;
    /// The type of one value.
    type Value;
    /// The inferred markers, for the rules to judge.
    type Shape;

    /// The type as data.
    const KIND: &'static Kind<G>;

    /// Reads the parameter at `index`.
    fn take<'a>(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self::Parsed<'a>>;
}

const fn kind<G: Game, T: Value<G, M>, M>(count: Count) -> Kind<G> {
    Kind {
        count,
        is_rest: T::IS_REST,
        expected: T::EXPECTED,
        choices: T::CHOICES,
        one_word: T::ONE_WORD,
        probe: |word, param, game, actor| T::parse(word, param, game, actor).map(drop),
        complete: T::complete,
    }
}

#[inline]
fn next<'a, G: Game, T: Value<G, M>, M>(
    args: &mut Args<'a, G>,
    cx: &Cx<'_, G>,
    index: usize,
) -> Option<Option<T::Parsed<'a>>> {
    let (line, params) = (args.line, args.params);
    args.read(index, |token| T::parse(token.text(line), &params[index], cx.game, cx.actor))
}

// `take` is never inlined, so that a game has one parser a type, not one a command.

#[diagnostic::do_not_recommend]
impl<G: Game, T: Value<G, M>, M> Argument<G, (One, M)> for T {
    type Parsed<'a> = T::Parsed<'a>;
    type Value = T;
    type Shape = (One, M);

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::One);

    #[inline(never)]
    fn take<'a>(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self::Parsed<'a>> {
        next::<G, T, M>(args, cx, index)?
    }
}

#[diagnostic::do_not_recommend]
impl<G: Game, T: Value<G, M>, M> Argument<G, (Optional, M)> for Option<T> {
    type Parsed<'a> = Option<T::Parsed<'a>>;
    type Value = T;
    type Shape = (Optional, M);

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::Optional);

    #[inline(never)]
    fn take<'a>(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self::Parsed<'a>> {
        next::<G, T, M>(args, cx, index)
    }
}

#[diagnostic::do_not_recommend]
impl<G: Game, T: Value<G, M>, M: Partial> Argument<G, (Many, M)> for Vec<T> {
    type Parsed<'a> = Vec<T::Parsed<'a>>;
    type Value = T;
    type Shape = (Many, M);

    const KIND: &'static Kind<G> = &kind::<G, T, M>(Count::Many);

    #[inline(never)]
    fn take<'a>(args: &mut Args<'a, G>, cx: &Cx<'_, G>, index: usize) -> Option<Self::Parsed<'a>> {
        let mut values = Vec::new();
        while let Some(value) = next::<G, T, M>(args, cx, index)? {
            values.push(value);
        }
        Some(values)
    }
}

//! Tuples and arrays, which take their values one after another.

use crate::args::Reads;
use crate::{ArgError, FromArg, FromWords, Game, Words};

macro_rules! tuple {
    ($first:ident $(, $other:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<G: Game, $first: FromWords<G>, $($other: FromWords<G>),*> FromArg<G> for ($first, $($other),*) {
            const EXPECTED: &'static str = "several values";
            const __READS: Reads = Reads::Words;

            fn from_arg(text: &str, game: &G, actor: G::Id) -> Result<Self, ArgError> {
                Words::read_all(text, game, actor, Self::__read)
            }

            fn __read(words: &mut Words<'_, G>) -> Result<Self, ArgError> {
                Ok((words.parse::<$first>()?, $(words.parse::<$other>()?),*))
            }
        }
    };
}

tuple!(A, B);
tuple!(A, B, C);
tuple!(A, B, C, D);
tuple!(A, B, C, D, E);
tuple!(A, B, C, D, E, F);

#[diagnostic::do_not_recommend]
impl<G: Game, T: FromWords<G>, const N: usize> FromArg<G> for [T; N] {
    const EXPECTED: &'static str = "several values";
    const __READS: Reads = Reads::Words;

    fn from_arg(text: &str, game: &G, actor: G::Id) -> Result<Self, ArgError> {
        Words::read_all(text, game, actor, Self::__read)
    }

    fn __read(words: &mut Words<'_, G>) -> Result<Self, ArgError> {
        let mut values = [const { None }; N];
        for value in &mut values {
            *value = Some(words.parse()?);
        }
        Ok(values.map(|value| value.expect("the loop has filled each one")))
    }
}

//! `alias` and `unalias`, as commands of one game.

use std::any::TypeId;

use super::action::ActionFn;
use super::adapter::Adapter;
use super::args::{Argument, ByType, signature};
use super::make::keep_spec;
use crate::args::{Param, Signature};
use crate::shell::{Lent, Player, verbs};
use crate::table::spec::typed;
use crate::table::{Code, Table, once};
use crate::text::word_end;
use crate::{ArgError, Commands, Failure, FromWords, Game, Line, Shell, Words};

/// A copy of the game's table that has them too.
pub(super) fn add_to<G: Game>(commands: &Commands<G>) -> &'static Commands<G> {
    match once(TypeId::of::<Shell<G>>(), &|| Ok(keep_spec(with_verbs(commands)))) {
        Ok(copy) => typed(copy),
        Err(_) => unreachable!("adding the verbs cannot fail"),
    }
}

fn with_verbs<G: Game>(commands: &Commands<G>) -> Commands<G> {
    let alias = const {
        &[
            Param::new("name", <Option<AliasName> as Argument<G, ByType, _>>::KIND),
            Param::new("text", <Option<Line> as Argument<G, ByType, _>>::KIND),
        ]
    };
    let unalias = const { &[Param::new("name", <AliasName as Argument<G, ByType, _>>::KIND)] };
    let added = [verb::<G>(alias, verbs::alias), verb::<G>(unalias, verbs::unalias)];
    Commands { table: verbs::add_to(commands.table, added, &G::SYNTAX), chain: None, ..*commands }
}

type Handler = fn(&mut dyn Player, &'static Table, &mut Lent, &str) -> Result<(), Failure>;

fn verb<G: Game>(params: &'static [Param<G>], handler: Handler) -> (Signature, Code) {
    let run: ActionFn<G> = Box::new(move |cx, _| {
        let (typed, table) = (cx.arg().unwrap_or_default(), cx.party.commands.table);
        let player = &mut Adapter::new(cx.game, cx.party);
        let result = Lent::to(&mut cx.call).and_then(|lent| handler(player, table, lent, typed));
        Some(result.map(|()| true).into())
    });
    (signature(params, &[], &[]), Code::Closure(Box::new(run)))
}

/// Any word, even an open quote. The parameters give usage and completion, but `l=look` is two
/// values in one word, so the handlers read the text themselves.
struct AliasName;

impl<G: Game> FromWords<G, Self> for AliasName {
    const EXPECTS: &'static str = "a name";

    fn from_words(words: &mut Words<'_, G>) -> Result<Self, ArgError> {
        words.advance(word_end(words.rest(), 0));
        Ok(Self)
    }
}

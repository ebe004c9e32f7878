//! The short way to write a scope.

/// Declares [scopes](crate::Scope) that depend only on the game and the actor.
///
/// The brackets are optional. They hold [`EXPECTED`](crate::Scope::EXPECTED), and then
/// [`NOT_FOUND`](crate::Scope::NOT_FOUND) if it is wanted.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { things: Vec<(&'static str, usize)> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Naming for Realm { fn name(&self, id: usize, _: usize) -> std::borrow::Cow<'_, str> { self.things[id].0.into() } }
/// # impl Realm { fn contents(&self, of: usize) -> impl Iterator<Item = usize> { (0..self.things.len()).filter(move |&id| self.things[id].1 == of) } }
/// scope! {
///     Anything = |realm: &Realm, _who| 0..realm.things.len();
///
///     /// What the actor holds.
///     Carried("something you carry", "You are not carrying that.") =
///         |realm: &Realm, who| realm.contents(who);
/// }
///
/// #[command(role = anyone)]
/// fn throw(cx: &mut Cx<Realm>, missile: One<Carried>, target: One<Anything>) {}
/// ```
#[macro_export]
macro_rules! scope {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis $name:ident $(($expected:expr $(, $not_found:expr)? $(,)?))? =
            |$game:tt: &$type:ty, $actor:pat_param| $things:expr;
    )*) => {$(
        $(#[$attribute])*
        $visibility struct $name;

        impl $crate::Scope for $name {
            type Game = $type;
            $(
                const EXPECTED: &'static str = $expected;
                $(const NOT_FOUND: ::core::option::Option<&'static str> =
                    ::core::option::Option::Some($not_found);)?
            )?

            fn things(
                words: &$crate::Words<'_, $type>,
            ) -> impl ::core::iter::Iterator<Item = <$type as $crate::Game>::Id> {
                let ($game, $actor) = (words.game, words.actor);
                ::core::iter::IntoIterator::into_iter($things)
            }
        }
    )*};
}

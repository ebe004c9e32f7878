//! Two commands with one verb, within a crate and its dependencies.
//!
//! Each command implements `Claim<.., u8>` for its verb, and calls [`sole`] with a bare `0`. With one
//! impl, rustc infers that the number is a `u8`. With two it infers nothing, and the `i32` that it
//! falls back to has no impl.

macro_rules! verbs {
    ($($name:ident)*) => {$(
        /// A verb with its namespace, folded and hashed. rustc compares every two impls for one
        /// type, so the hash also picks among several.
        pub struct $name<const HASH: u64>;
    )*};
}

verbs!(Verb0 Verb1 Verb2 Verb3 Verb4 Verb5 Verb6 Verb7 Verb8 Verb9 VerbA VerbB VerbC VerbD VerbE VerbF);

/// An overload's priority. A command that is no overload claims them all.
pub struct Priority<const NUMBER: i32>;

/// What a command that is no overload asks about, and so what every overload claims too.
pub struct AnyPriority;

/// `Command` has this verb in `Table`, which is a game, or a game and a set. `Name` is spelled like
/// the verb.
#[diagnostic::on_unimplemented(
    message = "another command has the verb `{Name}` too",
    label = "letter case, and `-` for `_`, do not tell verbs apart",
    note = "rename one; if they are overloads, each needs `overload` and a `priority` that no other has"
)]
pub trait Claim<Table, Command, Priority, Name, Number> {}

/// The same for a verb that no type can be named after.
#[diagnostic::on_unimplemented(
    message = "another command has this verb too",
    label = "letter case, and `-` for `_`, do not tell verbs apart",
    note = "rename one; if they are overloads, each needs `overload` and a `priority` that no other has"
)]
pub trait UnnamedClaim<Table, Command, Priority, Name, Number> {}

#[diagnostic::do_not_recommend]
impl<V: Claim<T, C, P, Name, N>, T, C, P, Name, N> UnnamedClaim<T, C, P, Name, N> for V {}

/// Compiles only if one command claims the verb.
pub fn sole<V: Claim<Table, C, P, Name, N>, Table, P, Name, C, N: Copy>(_: N) {}

/// The same as [`sole`].
pub fn sole_unnamed<V: UnnamedClaim<Table, C, P, Name, N>, Table, P, Name, C, N: Copy>(_: N) {}

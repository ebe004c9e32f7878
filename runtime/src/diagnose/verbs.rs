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

/// `Command` has this verb in `Table`, which is a game, or a game and a set.
#[diagnostic::on_unimplemented(
    message = "another command has this verb too",
    label = "letter case does not tell verbs apart",
    note = "rename one, or give both `overload` and each a different `priority`"
)]
pub trait Claim<Table, Command, Priority, Number> {}

/// Compiles only if one command claims the verb.
pub const fn sole<V: Claim<Table, Command, P, N>, Table, P, Command, N: Copy>(_: N) {}

//! A parameter's shape is a pair of markers: how many values, and what each holds on to.

use std::marker::PhantomData;

/// `T`.
pub struct OneValue;
/// `Option<T>`.
pub struct OptionalValue;
/// `Vec<T>`.
pub struct ManyValues;

/// A value that owns its data.
pub struct OwnsData<K>(PhantomData<K>);
/// A value that borrows a word.
pub struct BorrowsWord;
/// A value that borrows the rest of the line.
pub struct WholeLine;

/// Values that leave some of the line for others.
pub trait Partial {}
impl<K> Partial for OwnsData<K> {}
impl Partial for BorrowsWord {}

macro_rules! rule {
    ($(#[$attribute:meta])* $name:ident: $([$($generics:tt)*] $shape:ty),*) => {
        $(#[$attribute])*
        pub trait $name {
            /// Calling this checks the rule.
            fn check(self) where Self: Sized {}
        }
        $(#[diagnostic::do_not_recommend] impl<$($generics)*> $name for PhantomData<$shape> {})*
    };
}

rule! {
    /// Shapes that something may follow.
    #[diagnostic::on_unimplemented(
        message = "`Rest` and `Line` take the rest of the line, so they must come last",
        label = "nothing can follow this",
        note = "move it to the end, or take one word with `&str`"
    )]
    MayLead: [N, H: Partial] (N, H)
}

rule! {
    /// Shapes that `#[arg(rest)]` can fill.
    #[diagnostic::on_unimplemented(
        message = "`#[arg(rest)]` gives the parameter a single value, so it cannot be a `Vec` or `Rest`",
        label = "write a type such as `String`, or an `Option` of one"
    )]
    MayBeRest: [H: Partial] (OneValue, H), [H: Partial] (OptionalValue, H)
}

rule! {
    /// Shapes that `#[arg(named)]` can fill.
    #[diagnostic::on_unimplemented(
        message = "a key's value cannot take the rest of the line",
        label = "write `&str` or `String`; players put several words in quotes"
    )]
    MayBeNamed: [N, H: Partial] (N, H)
}

rule! {
    /// Shapes that `#[arg(sep = ..)]` can fill.
    #[diagnostic::on_unimplemented(
        message = "`sep` stands between the values of a list, but this is no list",
        label = "wrap this in `Vec`, or remove `sep`"
    )]
    MaySeparate: [H] (ManyValues, H)
}

rule! {
    /// Shapes that a word of the namespace can fill.
    #[diagnostic::on_unimplemented(
        message = "an argument in `ns` is always exactly one word",
        label = "write a type such as `&str` or `u32`, without `Option`, `Vec` or a default"
    )]
    MayStandInPath: [H: Partial] (OneValue, H)
}

rule! {
    /// Shapes that a pattern may leave out.
    #[diagnostic::on_unimplemented(
        message = "one of the patterns has no slot for this parameter, so it must be optional",
        label = "wrap this in `Option`, or give it `#[arg(default = ..)]`"
    )]
    MayOmit: [H] (OptionalValue, H), [H] (ManyValues, H)
}

rule! {
    /// Shapes that an `async` command can keep.
    #[diagnostic::on_unimplemented(
        message = "an `async` command outlives its line, so its parameters cannot borrow from it",
        label = "this borrows from the line",
        note = "write `String` for `&str` or `Noun`, and `#[arg(rest)] text: String` for `Rest` or `Line`"
    )]
    MayOutliveLine: [N, K] (N, OwnsData<K>)
}

rule! {
    /// Shapes that `#[arg(range = ..)]` can check.
    #[diagnostic::on_unimplemented(
        message = "text borrowed from the line cannot have a range",
        label = "write a number type, or remove `range`"
    )]
    MayHaveRange: [N, K] (N, OwnsData<K>)
}

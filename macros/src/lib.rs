//! The macros of `mudverb`. Depend on that crate, which re-exports and documents them.

#![forbid(unsafe_code)]

mod command;
mod from_arg;
mod install;
#[cfg(test)]
mod mangled;
mod namespace;
mod pack;
mod role;
mod shadow;
mod syntax;

use proc_macro::TokenStream;

/// Registers a function as a command.
#[proc_macro_attribute]
pub fn command(options: TokenStream, item: TokenStream) -> TokenStream {
    command::expand(options.into(), item.into()).into()
}

/// Declares roles.
#[proc_macro]
pub fn role(input: TokenStream) -> TokenStream {
    role::expand(input.into()).into()
}

/// Gives a namespace a role or help.
#[proc_macro]
pub fn namespace(input: TokenStream) -> TokenStream {
    namespace::expand(input.into()).into()
}

/// Lets a command take an enum of plain variants.
#[proc_macro_derive(FromArg, attributes(arg))]
pub fn derive_from_arg(input: TokenStream) -> TokenStream {
    from_arg::expand(input.into()).into()
}

/// Names a group of generic commands and packs.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    pack::expand(input.into()).into()
}

/// Adds a pack, or one generic command, to a game.
#[proc_macro]
pub fn install(input: TokenStream) -> TokenStream {
    install::expand(input.into()).into()
}

/// Lets shadows intercept a function.
#[proc_macro_attribute]
pub fn shadowable(options: TokenStream, item: TokenStream) -> TokenStream {
    shadow::shadowable::expand(options.into(), item.into()).into()
}

/// Makes a type a shadow, and its methods that take `Next` its hooks.
#[proc_macro_attribute]
pub fn shadow(options: TokenStream, item: TokenStream) -> TokenStream {
    shadow::expand(options.into(), item.into()).into()
}

/// Lets this module, and those inside it, define a game's shadows.
#[proc_macro]
pub fn valid_shadow(input: TokenStream) -> TokenStream {
    shadow::policy::expand(input.into()).into()
}

//! The macros of `mudverb`. Depend on that crate, which re-exports and documents them.

#![forbid(unsafe_code)]

mod command;
mod derive;
#[cfg(test)]
mod mangled;
mod namespace;
mod pack;
mod role;
mod scope;
mod shadow;
mod syntax;

use proc_macro::TokenStream;

/// For a renamed or re-exported `mudverb`, give `#[command]` the option `crate = path`.
#[proc_macro_attribute]
pub fn command(options: TokenStream, item: TokenStream) -> TokenStream {
    command::expand(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `action!` the option `crate = path`.
#[proc_macro]
pub fn action(input: TokenStream) -> TokenStream {
    command::action::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, start `role!` with `crate = path;`.
#[proc_macro]
pub fn role(input: TokenStream) -> TokenStream {
    role::expand(input.into()).into()
}

/// `mudverb::scope!` calls it, with the path of its own crate.
#[proc_macro]
pub fn scope(input: TokenStream) -> TokenStream {
    scope::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `namespace!` the option `crate = path`.
#[proc_macro]
pub fn namespace(input: TokenStream) -> TokenStream {
    namespace::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, put `#[arg(crate = path)]` on the type.
#[proc_macro_derive(FromArg, attributes(arg))]
pub fn derive_from_arg(input: TokenStream) -> TokenStream {
    derive::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `pack!` the option `crate = path`.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    pack::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `install!` the option `crate = path`.
#[proc_macro]
pub fn install(input: TokenStream) -> TokenStream {
    pack::install::expand(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `#[shadowable]` the option `crate = path`.
#[proc_macro_attribute]
pub fn shadowable(options: TokenStream, item: TokenStream) -> TokenStream {
    shadow::shadowable::expand(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `#[shadow]` the option `crate = path`.
#[proc_macro_attribute]
pub fn shadow(options: TokenStream, item: TokenStream) -> TokenStream {
    shadow::expand(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `valid_shadow!` the option `crate = path`.
#[proc_macro]
pub fn valid_shadow(input: TokenStream) -> TokenStream {
    shadow::policy::expand(input.into()).into()
}

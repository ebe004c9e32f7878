//! The macros of `mudverb`. Depend on that crate, which re-exports and documents them.

#![forbid(unsafe_code)]

mod manual;

use proc_macro::TokenStream;

/// For a renamed or re-exported `mudverb`, give `#[command]` the option `crate = path`.
#[proc_macro_attribute]
pub fn command(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::command(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `action!` the option `crate = path`.
#[proc_macro]
pub fn action(input: TokenStream) -> TokenStream {
    mudverb_expand::action(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, start `role!` with `crate = path;`.
#[proc_macro]
pub fn role(input: TokenStream) -> TokenStream {
    mudverb_expand::role(input.into()).into()
}

/// `mudverb::scope!` calls it, with the path of its own crate.
#[proc_macro]
pub fn scope(input: TokenStream) -> TokenStream {
    mudverb_expand::scope(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `namespace!` the option `crate = path`.
#[proc_macro]
pub fn namespace(input: TokenStream) -> TokenStream {
    mudverb_expand::namespace(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, put `#[arg(crate = path)]` on the type.
#[proc_macro_derive(FromArg, attributes(arg))]
pub fn derive_from_arg(input: TokenStream) -> TokenStream {
    mudverb_expand::derive_from_arg(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `pack!` the option `crate = path`.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    mudverb_expand::pack(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `install!` the option `crate = path`.
#[proc_macro]
pub fn install(input: TokenStream) -> TokenStream {
    mudverb_expand::install(input.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `#[shadowable]` the option `crate = path`.
#[proc_macro_attribute]
pub fn shadowable(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::shadowable(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `#[shadow]` the option `crate = path`.
#[proc_macro_attribute]
pub fn shadow(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::shadow(options.into(), item.into()).into()
}

/// For a renamed or re-exported `mudverb`, give `valid_shadow!` the option `crate = path`.
#[proc_macro]
pub fn valid_shadow(input: TokenStream) -> TokenStream {
    mudverb_expand::valid_shadow(input.into()).into()
}

/// Makes the modules of `mudverb::manual`, one for each page.
#[doc(hidden)]
#[proc_macro]
pub fn manual(_: TokenStream) -> TokenStream {
    let code = manual::modules().unwrap_or_else(|error| {
        format!("compile_error!({:?});", format!("cannot read the manual: {error}"))
    });
    code.parse().expect("modules or an error, with their text escaped")
}

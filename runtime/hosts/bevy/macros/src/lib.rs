//! The macros of `bevy_mudverb`. Depend on that crate, which re-exports them.
//!
//! Each expands as the macro of the same name in `mudverb` does, with the path that lets a game
//! depend on `bevy_mudverb` alone. Only `#[command]` adds anything.

#![forbid(unsafe_code)]

mod command;
mod handler;

use proc_macro::{TokenStream, TokenTree};
use proc_macro2::TokenStream as Tokens;
use quote::quote;

/// Makes a function a command. It takes every option of `mudverb`'s `#[command]`.
#[proc_macro_attribute]
pub fn command(options: TokenStream, item: TokenStream) -> TokenStream {
    command::expand(with_crate(options), item.into()).into()
}

/// Makes a command from a verb and a closure, as `mudverb::action!` does.
#[proc_macro]
pub fn action(input: TokenStream) -> TokenStream {
    mudverb_expand::action(with_crate(input)).into()
}

/// Declares roles, as `mudverb::role!` does.
#[proc_macro]
pub fn role(input: TokenStream) -> TokenStream {
    let input = Tokens::from(input);
    mudverb_expand::role(quote!(crate = ::bevy_mudverb::mudverb; #input)).into()
}

/// Gives a namespace a role and help, as `mudverb::namespace!` does.
#[proc_macro]
pub fn namespace(input: TokenStream) -> TokenStream {
    mudverb_expand::namespace(with_crate(input)).into()
}

/// Groups generic commands, as `mudverb::pack!` does.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    mudverb_expand::pack(with_crate(input)).into()
}

/// Adds a pack to the game, as `mudverb::install!` does.
#[proc_macro]
pub fn install(input: TokenStream) -> TokenStream {
    mudverb_expand::install(with_crate(input)).into()
}

/// Makes an enum or a struct a parameter type, as `mudverb`'s derive does.
#[proc_macro_derive(FromArg, attributes(arg))]
pub fn derive_from_arg(input: TokenStream) -> TokenStream {
    let input = Tokens::from(input);
    mudverb_expand::derive_from_arg(quote!(#[arg(crate = ::bevy_mudverb::mudverb)] #input)).into()
}

/// Lets shadows wrap a function, as `mudverb`'s `#[shadowable]` does.
#[proc_macro_attribute]
pub fn shadowable(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::shadowable(with_crate(options), item.into()).into()
}

/// Makes a type a shadow, as `mudverb`'s `#[shadow]` does. It stands in a module called `shadows`.
#[proc_macro_attribute]
pub fn shadow(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::shadow(with_crate(options), item.into()).into()
}

/// Adds the option that names the runtime.
fn with_crate(options: TokenStream) -> Tokens {
    let comma = match options.clone().into_iter().last() {
        None => None,
        Some(TokenTree::Punct(last)) if last == ',' => None,
        Some(_) => Some(quote!(,)),
    };
    let options = Tokens::from(options);
    quote!(#options #comma crate = ::bevy_mudverb::mudverb)
}

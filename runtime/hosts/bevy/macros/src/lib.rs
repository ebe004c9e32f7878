//! The macros of `bevy_mudverb`. Depend on that crate, which re-exports them.
//!
//! Each hands its input to the macro of the same name in `mudverb`, with the path that lets a game
//! depend on `bevy_mudverb` alone. Only `#[command]` adds anything.

#![forbid(unsafe_code)]

mod command;
mod forward;
mod handler;

use proc_macro::TokenStream;

/// Makes a function a command. It takes every option of `mudverb`'s `#[command]`.
#[proc_macro_attribute]
pub fn command(options: TokenStream, item: TokenStream) -> TokenStream {
    command::expand(options.into(), item.into()).into()
}

/// Makes a command from a verb and a closure, as `mudverb::action!` does.
#[proc_macro]
pub fn action(input: TokenStream) -> TokenStream {
    forward::call("action", input.into()).into()
}

/// Declares roles, as `mudverb::role!` does.
#[proc_macro]
pub fn role(input: TokenStream) -> TokenStream {
    forward::role(input.into()).into()
}

/// Gives a namespace a role and help, as `mudverb::namespace!` does.
#[proc_macro]
pub fn namespace(input: TokenStream) -> TokenStream {
    forward::items("namespace", input.into()).into()
}

/// Groups generic commands, as `mudverb::pack!` does.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    forward::items("pack", input.into()).into()
}

/// Adds a pack to the game, as `mudverb::install!` does.
#[proc_macro]
pub fn install(input: TokenStream) -> TokenStream {
    forward::items("install", input.into()).into()
}

/// Makes an enum or a struct a parameter type, as `mudverb`'s derive does.
#[proc_macro_derive(FromArg, attributes(arg))]
pub fn derive_from_arg(input: TokenStream) -> TokenStream {
    forward::derive(input.into()).into()
}

/// Lets shadows wrap a function, as `mudverb`'s `#[shadowable]` does.
#[proc_macro_attribute]
pub fn shadowable(options: TokenStream, item: TokenStream) -> TokenStream {
    forward::attribute("shadowable", options.into(), item.into()).into()
}

/// Makes a type a shadow, as `mudverb`'s `#[shadow]` does. It stands in a module called `shadows`.
#[proc_macro_attribute]
pub fn shadow(options: TokenStream, item: TokenStream) -> TokenStream {
    forward::attribute("shadow", options.into(), item.into()).into()
}

#[doc(hidden)]
#[proc_macro_attribute]
pub fn discard(_options: TokenStream, _item: TokenStream) -> TokenStream {
    TokenStream::new()
}

//! Calls of `mudverb`'s macros, with `crate = ..` filled in.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

pub fn call(name: &str, input: TokenStream) -> TokenStream {
    let (name, input) = (Ident::new(name, Span::call_site()), with_crate(input));
    quote!(::bevy_mudverb::mudverb::#name!(#input))
}

pub fn items(name: &str, input: TokenStream) -> TokenStream {
    let call = call(name, input);
    quote!(#call;)
}

pub fn role(input: TokenStream) -> TokenStream {
    quote!(::bevy_mudverb::mudverb::role! { crate = ::bevy_mudverb::mudverb; #input })
}

pub fn attribute(name: &str, options: TokenStream, item: TokenStream) -> TokenStream {
    let (name, options) = (Ident::new(name, Span::call_site()), with_crate(options));
    quote!(#[::bevy_mudverb::mudverb::#name(#options)] #item)
}

/// A derive cannot add an attribute to its item. So the real one runs on a copy, which is then
/// discarded, and its impl lands on the original.
pub fn derive(item: TokenStream) -> TokenStream {
    quote! {
        #[derive(::bevy_mudverb::mudverb::FromArg)]
        #[::bevy_mudverb::__private::discard]
        #[arg(crate = ::bevy_mudverb::mudverb)]
        #item
    }
}

pub fn with_crate(options: TokenStream) -> TokenStream {
    with_option(options, quote!(crate = ::bevy_mudverb::mudverb))
}

pub fn with_option(options: TokenStream, option: TokenStream) -> TokenStream {
    match options.clone().into_iter().last() {
        None => option,
        Some(TokenTree::Punct(last)) if last.as_char() == ',' => quote!(#options #option),
        Some(_) => quote!(#options, #option),
    }
}

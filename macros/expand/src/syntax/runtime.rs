//! The path to the runtime's hidden module, and the spans that generated code gets.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::{Path, Result};

/// `::mudverb::__private`, or the same under `crate = path`.
#[derive(Clone, Default)]
pub struct Runtime {
    path: Option<Path>,
    is_imported: bool,
}

impl Runtime {
    pub const OPTION: &str = "crate = path";

    /// Takes the path of `other`, unless it was given one.
    pub fn default_to(&mut self, other: &Self) {
        self.path = self.path.take().or_else(|| other.path.clone());
    }

    /// The same in a block that imports `scope::*`, where one word will do.
    pub fn imported(&self) -> Self {
        Self { is_imported: true, ..self.clone() }
    }

    /// For a name that the caller may have imported, where `unused_qualifications` would object to
    /// the short path.
    pub fn in_full(&self) -> Self {
        Self { is_imported: false, ..self.clone() }
    }

    /// The path, located so that errors about what follows it point at `span`.
    pub fn at(&self, span: Span) -> TokenStream {
        match &self.path {
            _ if self.is_imported => Ident::new("__rt", at(span)).into_token_stream(),
            Some(path) => {
                let path = path.to_token_stream().into_iter().map(|mut token| {
                    token.set_span(token.span().located_at(span));
                    token
                });
                quote_spanned!(at(span)=> #(#path)*::__private)
            }
            None => quote_spanned!(at(span)=> ::mudverb::__private),
        }
    }

    /// The same, where only the first token is at `span`. An editor then finds no other name there.
    pub fn starting_at(&self, span: Span) -> TokenStream {
        match &self.path {
            // With the macro's hygiene, `#[track_caller]` would see the macro call and not `span`.
            Some(_) if self.is_imported => Ident::new("__rt", span).into_token_stream(),
            Some(_) => self.at(span),
            None => {
                let path = quote!(mudverb::__private);
                quote_spanned!(span=> ::#path)
            }
        }
    }

    /// The function that gives the game's clock, if it has `Pacing`. It needs the names of `scope`.
    /// A game that is not named is inferred, which takes longer to compile.
    pub fn clock(&self, game: Option<impl ToTokens>) -> TokenStream {
        let of = hidden("of");
        match game {
            Some(game) => quote!(#self::ClockOf::<#game>::clock),
            None => quote!(|#of| #of.clock()),
        }
    }

    /// Where the macro call stands.
    pub fn site(&self) -> TokenStream {
        quote!(#self::Site::here())
    }
}

impl Parse for Runtime {
    fn parse(input: ParseStream) -> Result<Self> {
        Ok(Self { path: Some(Path::parse_mod_style(input)?), is_imported: false })
    }
}

impl ToTokens for Runtime {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match &self.path {
            _ if self.is_imported => quote!(__rt),
            Some(path) => quote!(#path::__private),
            None => quote!(::mudverb::__private),
        });
    }
}

/// Points errors at `span`, yet stays the macro's own code, which the caller's lints leave alone.
pub fn at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// The first and last spans of `tokens`. Code that starts at one and ends at the other is
/// underlined as all of them.
pub fn over(tokens: impl ToTokens) -> (Span, Span) {
    ends(tokens.to_token_stream())
}

fn ends(tokens: TokenStream) -> (Span, Span) {
    match &Vec::from_iter(tokens)[..] {
        [] => (Span::call_site(), Span::call_site()),
        all => (at(all[0].span()), at(all[all.len() - 1].span())),
    }
}

/// A local name that cannot clash with the caller's.
pub fn hidden(name: &str) -> Ident {
    Ident::new(&format!("__{name}"), Span::mixed_site())
}

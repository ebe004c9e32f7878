//! Names that must be types, with advice for when they are functions, constants or variants.

use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};
use syn::Path;

use super::types::display;
use super::{Runtime, over};

/// What a path is meant to name.
#[derive(Clone, Copy)]
pub enum Named {
    Role,
    /// A member of a pack.
    Member,
}

impl Named {
    /// The type. If it is one word and no type, this gives the advice.
    pub fn ty(self, rt: &Runtime, path: &Path) -> TokenStream {
        let alias = match self {
            Self::Role => quote!(AsRole),
            Self::Member => quote!(AsMember),
        };
        through(&alias, rt, path)
    }

    /// The same for a bound, which leaves the advice to the code under it.
    pub fn in_bound(rt: &Runtime, path: &Path) -> TokenStream {
        through(&quote!(OrBlank), rt, path)
    }

    /// The item that gives the advice for a longer path, unless it starts at the `generic` game.
    pub fn advice(self, rt: &Runtime, path: &Path, generic: Option<&Ident>) -> Option<TokenStream> {
        let is_plain = path.segments.iter().all(|it| it.arguments.is_none());
        if path.segments.len() < 2 || !is_plain || Some(&path.segments[0].ident) == generic {
            return None;
        }
        let name = display(path);
        let message = match self {
            Self::Role => format!(
                "`{name}` is not a role; declare one, as in \
                 `role! {{ pub admin = |game: &YourGame, who| ..; }}`, and name that here"
            ),
            Self::Member => format!(
                "`{name}` is neither a pack nor a command that is generic over its game; \
                 a command for one game is in it already, so remove this"
            ),
        };
        let (first, last) = over(path);
        let arguments = quote!(#rt::Lookup::<__Me>::IS_TYPE, #message);
        let (located, arguments) = (rt.starting_at(first), quote_spanned!(last=> (#arguments)));
        let check = quote!(#located::require #arguments);
        Some(quote! {
            const _: () = {
                use #rt::Resolved as _;
                struct __Me {}
                impl #rt::Names<#path> for __Me {}
                #check
            };
        })
    }
}

fn through(alias: &TokenStream, rt: &Runtime, path: &Path) -> TokenStream {
    let Some(name) = path.get_ident() else { return quote!(#path) };
    let rt = rt.starting_at(name.span());
    quote_spanned!(name.span()=> #rt::#alias<#name>)
}

//! One entry of `roles`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Path, Result, Token, token};

use crate::syntax::types::display;
use crate::syntax::{Named, RoleExpr, Runtime, value};

const FORM: &str = "write each as `old_role => new_role`, without quotes";

/// `social::moderator => staff`
pub struct Replacement {
    pub old: Path,
    pub new: RoleExpr,
}

impl Parse for Replacement {
    fn parse(input: ParseStream) -> Result<Self> {
        let old: Path = value(input, FORM)?;
        if input.peek(token::Paren) {
            let advice = "one role is replaced at a time, whatever its arguments; \
                          write its name alone, as in `level => rank`";
            return Err(Error::new_spanned(old, advice));
        }
        if old.is_ident("anyone") || old.is_ident("inherit") {
            let advice = format!(
                "`{}` cannot be replaced; to limit a whole pack, give its `install!` a `role`",
                display(&old)
            );
            return Err(Error::new_spanned(old, advice));
        }
        value::<Token![=>]>(input, FORM)?;
        Ok(Self { old, new: RoleExpr::parse_own(input)? })
    }
}

impl Replacement {
    /// The trait that the old role must have. Any combination has no parameters, as `anyone` has none.
    fn replaced_by(
        &self,
        rt: &Runtime,
        game: &TokenStream,
        ty: impl Fn(&Path) -> TokenStream,
    ) -> TokenStream {
        let new = match &self.new {
            RoleExpr::Path(new) => ty(new),
            _ => quote!(#rt::anyone),
        };
        quote!(#rt::ReplacedBy<#game, #new>)
    }

    /// What a pack must require of its game.
    pub fn bounds(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let old = Named::in_bound(rt, &self.old);
        let replaced_by = self.replaced_by(rt, game, |new| Named::in_bound(rt, new));
        let parts = (!matches!(self.new, RoleExpr::Path(_))).then(|| self.new.bounds(rt, game));
        quote!(#old: #replaced_by, #parts)
    }

    pub fn expand(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let (old, site) = (self.old.to_token_stream(), rt.site());
        let replaced_by = self.replaced_by(rt, game, |new| Named::Role.ty(rt, new));
        let info = quote!(<#old as #replaced_by>::NEW);
        let new = match &self.new {
            RoleExpr::Path(new) => {
                let text = display(new);
                quote!(#rt::role(#text, #info))
            }
            combination => {
                let spec = combination.spec(rt, game);
                quote!({ let _ = #info; #spec })
            }
        };
        quote!(#rt::Replacement { old: #rt::RoleId::of::<#old>(), new: #new, site: #site })
    }
}

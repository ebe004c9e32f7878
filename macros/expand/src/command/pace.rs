//! `lag = "2s", cooldown = "30s"`

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Expr, ExprLit, Lit, Result};

use super::options::constant;
use crate::syntax::Runtime;

/// A `lag` or `cooldown` option.
pub struct Length {
    pub key: Ident,
    /// A constant `Duration`.
    pub value: TokenStream,
}

impl Length {
    pub fn parse(key: &Ident, input: ParseStream) -> Result<Self> {
        let advice =
            format!("write a length of time such as `{key} = \"2s\"`, `\"500ms\"` or `\"1m 30s\"`");
        let value = match input.parse()? {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                let length =
                    parse(&text.value(), advice).map_err(|it| Error::new(text.span(), it))?;
                let (seconds, nanos) = (length.as_secs(), length.subsec_nanos());
                quote!(::core::time::Duration::new(#seconds, #nanos))
            }
            Expr::Lit(other) => return Err(Error::new_spanned(other, advice)),
            other => constant(&other),
        };
        Ok(Self { key: key.clone(), value })
    }

    /// The value. If the game has no `Pacing`, the error is at the option.
    pub fn needing_clock(&self, rt: &Runtime, game: &impl ToTokens) -> TokenStream {
        let game = game.to_token_stream().into_iter().map(|mut token| {
            token.set_span(token.span().located_at(self.key.span()));
            token
        });
        let value = &self.value;
        quote!(#rt::on_clock::<#(#game)*>(#value))
    }
}

/// Reads text such as `1m 30s`, by the same rules as a `Duration` that a player types.
fn parse(text: &str, advice: String) -> std::result::Result<std::time::Duration, String> {
    if text.split(|letter: char| !letter.is_alphabetic()).any(|unit| unit == "M") {
        return Err("`M` could be minutes or months; write `min` or `months`".to_owned());
    }
    mudverb_fold::duration(&text.to_lowercase()).map_err(|_| advice)
}

//! `lag = "2s", cooldown = "30s"`

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Expr, ExprLit, Lit, Result};

use crate::syntax::Runtime;

#[derive(Default)]
pub struct Pace {
    pub lag: Option<Length>,
    pub cooldown: Option<Length>,
}

/// One of the two options.
pub struct Length {
    pub key: Ident,
    /// A constant `Duration`.
    value: TokenStream,
}

impl Length {
    pub fn parse(key: &Ident, input: ParseStream) -> Result<Self> {
        let advice =
            format!("write a length of time such as `{key} = \"2s\"`, `\"500ms\"` or `\"1m 30s\"`");
        let value = match input.parse()? {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                let length = parse(&text.value()).ok_or_else(|| Error::new(text.span(), advice))?;
                let (seconds, nanos) = (length.as_secs(), length.subsec_nanos());
                quote!(::core::time::Duration::new(#seconds, #nanos))
            }
            Expr::Lit(other) => return Err(Error::new_spanned(other, advice)),
            constant => constant.into_token_stream(),
        };
        Ok(Self { key: key.clone(), value })
    }
}

fn parse(text: &str) -> Option<std::time::Duration> {
    // `humantime` panics on numbers near the largest.
    let is_small = text.split(|c: char| !c.is_ascii_digit()).all(|digits| digits.len() <= 11);
    is_small.then(|| humantime::parse_duration(text).ok())?
}

impl Pace {
    /// An `Option<Pace>`. If the game has no `Pacing`, the error is at the first of the two options.
    pub fn expand(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let Some(first) = self.lag.as_ref().or(self.cooldown.as_ref()) else {
            return quote!(#rt::None);
        };
        let span = first.key.span();
        let [lag, cooldown] = [&self.lag, &self.cooldown].map(|length| {
            length.as_ref().map_or(quote!(::core::time::Duration::ZERO), |it| it.value.clone())
        });
        let game = game.clone().into_iter().map(|mut token| {
            token.set_span(token.span().located_at(span));
            token
        });
        quote!(#rt::Some(&#rt::Pace::new::<#(#game)*>(#lag, #cooldown)))
    }
}

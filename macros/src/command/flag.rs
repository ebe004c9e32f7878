use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, ExprLit, ExprUnary, Lit, Result, UnOp};

use crate::syntax::{Runtime, near};

/// In the order of LPMud's numbers.
const NAMES: [&str; 4] = ["AA_VERB", "AA_SHORT", "AA_NOSPACE", "AA_IMM_ARGS"];

pub enum Flag {
    Verb,
    Prefix(&'static str),
    /// `-n`, with its tokens.
    Abbreviation(u16, TokenStream),
}

impl Parse for Flag {
    fn parse(input: ParseStream) -> Result<Self> {
        let expr: Expr = input.parse()?;
        let meant = match &expr {
            Expr::Group(group) => return syn::parse2(group.expr.to_token_stream()),
            Expr::Path(path) => {
                let name = path
                    .path
                    .segments
                    .last()
                    .map(|last| last.ident.to_string())
                    .unwrap_or_default();
                match NAMES.iter().position(|&known| known == name) {
                    Some(0) => return Ok(Self::Verb),
                    Some(number) => return Ok(Self::Prefix(NAMES[number])),
                    None => {
                        near(name.trim_start_matches("AA_"), NAMES.map(|name| &name["AA_".len()..]))
                            .map(|near| format!("AA_{near}"))
                    }
                }
            }
            _ => match integer(&expr) {
                Some(number @ -0xffff..0) => {
                    return Ok(Self::Abbreviation(
                        number.unsigned_abs() as u16,
                        expr.to_token_stream(),
                    ));
                }
                Some(0) => Some(NAMES[0].to_owned()),
                Some(number @ 1..) => {
                    let lpmud = NAMES
                        .get(number as usize)
                        .map(|name| format!(", or `{name}` for LPMud's {number}"));
                    let advice = format!(
                        "this is not a flag; write `-{number}` to allow an abbreviation of that length{}",
                        lpmud.unwrap_or_default()
                    );
                    return Err(Error::new_spanned(expr, advice));
                }
                _ => None,
            },
        };
        let advice = match meant {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!(
                "write `{}`, or `-3` to allow the first three characters",
                NAMES.join("`, `")
            ),
        };
        Err(Error::new_spanned(expr, format!("this is not a flag; {advice}")))
    }
}

fn integer(expr: &Expr) -> Option<i32> {
    match expr {
        Expr::Group(group) => integer(&group.expr),
        Expr::Lit(ExprLit { lit: Lit::Int(int), .. }) => int.base10_parse().ok(),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => integer(expr)?.checked_neg(),
        _ => None,
    }
}

impl Flag {
    pub fn expand(&self, rt: &Runtime) -> TokenStream {
        let name = match self {
            Self::Abbreviation(chars, _) => return quote!(#rt::abbreviation(#chars)),
            Self::Verb => NAMES[0],
            Self::Prefix(name) => name,
        };
        let name = Ident::new(name, Span::call_site());
        quote!(#rt::#name)
    }
}

use mudverb_fold::fold;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, ExprLit, ExprUnary, Lit, Result, UnOp};

use crate::syntax::{Errors, Runtime, near};

/// In the order of LPMud's numbers.
const NAMES: [&str; 4] = ["AA_VERB", "AA_SHORT", "AA_NOSPACE", "AA_IMM_ARGS"];

pub enum Flag {
    Verb,
    Prefix(&'static str),
    /// `-n`, with its tokens.
    Abbreviation(u16, TokenStream),
    /// `n`, which is a mistake. The advice depends on the verb.
    Unsigned(usize, TokenStream),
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
                    None => near(
                        name.trim_start_matches("AA_"),
                        &NAMES.map(|name| &name["AA_".len()..]),
                    )
                    .map(|near| format!("AA_{near}")),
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
                    return Ok(Self::Unsigned(number as usize, expr.to_token_stream()));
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
    /// Whether it is a flag, and suits `verb` if that is known.
    pub fn check(&self, verb: Option<&str>, errors: &mut Errors) {
        let chars = verb.map(|verb| fold(verb).chars().count());
        let too_long = |fewest: usize| {
            let (verb, chars) =
                verb.zip(chars).filter(|&(_, chars)| (1..=fewest).contains(&chars))?;
            let advice = match chars {
                1 => "remove the flag".to_owned(),
                _ => format!("write at most `-{}`, or remove the flag", chars - 1),
            };
            Some(format!("`-{fewest}` does not shorten `{verb}`; {advice}"))
        };
        match *self {
            Self::Abbreviation(fewest, ref tokens) => {
                too_long(fewest.into()).into_iter().for_each(|message| errors.add(tokens, message));
            }
            Self::Unsigned(number, ref tokens) => {
                let advice = match too_long(number) {
                    Some(advice) => format!("an abbreviation is negative, but {advice}"),
                    None => format!("write `-{number}` to allow an abbreviation of that length"),
                };
                let lpmud = NAMES.get(number).map(|name| format!("; LPMud's {number} is `{name}`"));
                errors.add(
                    tokens,
                    format!("this is not a flag; {advice}{}", lpmud.unwrap_or_default()),
                );
            }
            Self::Verb | Self::Prefix(_) => {}
        }
    }

    pub fn expand(&self, rt: &Runtime) -> TokenStream {
        let name = match self {
            Self::Abbreviation(chars, _) => return quote!(#rt::abbreviation(#chars)),
            Self::Verb | Self::Unsigned(..) => NAMES[0],
            Self::Prefix(name) => name,
        };
        let name = Ident::new(name, Span::call_site());
        let rt = rt.in_full();
        quote!(#rt::#name)
    }
}

//! Finds a range that is empty, or that lacks its parameter's default, as early as each can be known:
//! here for literals, in a constant for named numbers, and at load for the rest.

use std::cmp::Ordering;

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::{Error, Expr, ExprLit, ExprUnary, Lit, RangeLimits, Result, Type, UnOp, parse_quote};

use super::param::Param;
use crate::syntax::types::{argument_of, display};
use crate::syntax::{Runtime, over};

const UNSIGNED: [&str; 6] = ["u8", "u16", "u32", "u64", "u128", "usize"];
const OTHER_NUMBERS: [&str; 9] = ["i8", "i16", "i32", "i64", "i128", "isize", "f32", "f64", "char"];

/// `low` must come before `high`.
struct Rule<'a> {
    low: Expr,
    high: Expr,
    may_be_equal: bool,
    culprit: &'a Expr,
    message: String,
}

#[derive(PartialEq, PartialOrd)]
enum Number {
    Whole(i128),
    Float(f64),
    Char(char),
}

pub fn check_literals(param: &Param) -> Result<()> {
    for Rule { low, high, may_be_equal, culprit, message } in rules(param) {
        // Values of different types are rustc's to report.
        let order = number(&low).zip(number(&high)).and_then(|(low, high)| {
            let is_alike = std::mem::discriminant(&low) == std::mem::discriminant(&high);
            low.partial_cmp(&high).filter(|_| is_alike)
        });
        if order == Some(Ordering::Greater) || order == Some(Ordering::Equal) && !may_be_equal {
            return Err(Error::new_spanned(culprit, message));
        }
    }
    Ok(())
}

/// Only primitive numbers can be compared in a constant.
pub fn assertions(param: &Param, rt: &Runtime) -> TokenStream {
    let mut assertions = TokenStream::new();
    for Rule { low, high, may_be_equal, culprit, message } in rules(param) {
        let is_known = |end| is_named_constant(end) || number(end).is_some();
        let has_constant = is_named_constant(&low) || is_named_constant(&high);
        if is_number(&value_type(param)) && is_known(&low) && is_known(&high) && has_constant {
            let order =
                if may_be_equal { quote!((#low) <= (#high)) } else { quote!((#low) < (#high)) };
            let (first, last) = over(culprit);
            let (rt, arguments) =
                (rt.starting_at(first), quote_spanned!(last=> (#order, #message)));
            assertions.extend(quote!(#rt::require #arguments;));
        }
    }
    assertions
}

/// Whether working it out early can have no effect, and needs no variable.
pub fn is_constant(expr: &Expr) -> bool {
    match bare(expr) {
        Expr::Lit(literal) => !matches!(literal.lit, Lit::Str(_)),
        Expr::Unary(it) => is_constant(&it.expr),
        Expr::Cast(it) => is_constant(&it.expr),
        Expr::Binary(it) => is_constant(&it.left) && is_constant(&it.right),
        Expr::Struct(it) => it.rest.is_none() && it.fields.iter().all(|it| is_constant(&it.expr)),
        Expr::Call(it) => {
            let is_pure = is_named_constant(&it.func) || display(&it.func).contains("Duration::");
            is_pure && it.args.iter().all(is_constant)
        }
        other => is_named_constant(other),
    }
}

fn rules(param: &Param) -> Vec<Rule<'_>> {
    let Some(written) = &param.range else { return Vec::new() };
    let Expr::Range(range) = bare(written) else { return Vec::new() };
    let is_closed = matches!(range.limits, RangeLimits::Closed(_));
    let ty = value_type(param);
    let is_unsigned = UNSIGNED.contains(&ty.as_str());
    let lowest = is_unsigned.then(|| parse_quote!(0));
    let (start, end) = (range.start.as_deref(), range.end.as_deref());
    let (text, mut rules) = (display(written), Vec::new());
    if let Some((low, high)) = start.cloned().or(lowest).zip(end.cloned()) {
        let advice = "write the lower end first, and `..=` to include the upper one";
        let message = format!("no value is in `{text}`, so no line could fit; {advice}");
        rules.push(Rule { low, high, may_be_equal: is_closed, culprit: written, message });
    }
    // No player can type infinity, or anything below the type's `MIN`.
    if is_number(&ty) {
        let ty = format_ident!("{ty}");
        let message = format!("no value that a player can type is in `{text}`; widen it");
        let mut add = |low, high, may_be_equal| {
            rules.push(Rule {
                low,
                high,
                may_be_equal,
                culprit: written,
                message: message.clone(),
            });
        };
        match (start, end) {
            (Some(low), None) if is_named_constant(low) => {
                add(low.clone(), parse_quote!(#ty::MAX), true);
            }
            (None, Some(high)) if is_named_constant(high) && !is_unsigned => {
                add(parse_quote!(#ty::MIN), high.clone(), is_closed);
            }
            _ => {}
        }
    }
    if let Some(default) = &param.default {
        let message = format!(
            "the default `{}` is outside `{text}`; choose one inside, or remove `default` and take an `Option`",
            display(default)
        );
        let mut add = |low: &Expr, high: &Expr, may_be_equal| {
            let (low, high, message) = (low.clone(), high.clone(), message.clone());
            rules.push(Rule { low, high, may_be_equal, culprit: default, message });
        };
        start.inspect(|start| add(start, default, true));
        end.inspect(|end| add(default, end, is_closed));
    }
    rules
}

pub fn is_number(ty: &str) -> bool {
    UNSIGNED.contains(&ty) || OTHER_NUMBERS.contains(&ty)
}

/// The type of one value, as it is spelled.
fn value_type(param: &Param) -> String {
    let Ok(ty) = syn::parse2::<Type>(param.ty.clone()) else { return String::new() };
    display(argument_of(&ty, "Option").or(argument_of(&ty, "Vec")).unwrap_or(&ty))
}

fn bare(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => bare(&group.expr),
        Expr::Paren(paren) => bare(&paren.expr),
        _ => expr,
    }
}

fn is_named_constant(expr: &Expr) -> bool {
    let Expr::Path(path) = bare(expr) else { return false };
    path.path.segments.last().is_some_and(|it| it.ident.to_string().starts_with(char::is_uppercase))
}

fn number(expr: &Expr) -> Option<Number> {
    match bare(expr) {
        Expr::Lit(ExprLit { lit, .. }) => match lit {
            Lit::Int(int) => int.base10_parse().ok().map(Number::Whole),
            Lit::Float(float) => float.base10_parse().ok().map(Number::Float),
            Lit::Char(letter) => Some(Number::Char(letter.value())),
            _ => None,
        },
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => match number(expr)? {
            Number::Whole(whole) => whole.checked_neg().map(Number::Whole),
            Number::Float(float) => Some(Number::Float(-float)),
            Number::Char(_) => None,
        },
        _ => None,
    }
}

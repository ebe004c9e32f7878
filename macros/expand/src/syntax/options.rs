//! `key = value, word, ..`, with recovery after each mistake.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{
    Attribute, Error, Expr, ExprLit, Lit, LitStr, Meta, Result, Token, bracketed, parse_quote,
    token,
};

use super::{Errors, Runtime, near};

/// Reads options to the end of `input`. Each of `known` is an example, which starts with its key.
///
/// `read` gets the key and reads any value. A failed option is recorded and skipped.
pub fn parse_options(
    input: ParseStream,
    known: &[&str],
    errors: &mut Errors,
    mut read: impl FnMut(&Ident, ParseStream) -> Result<()>,
) {
    parse_each(input, known, errors, &mut read);
}

/// Reads one option's value.
type Read<'a> = &'a mut dyn FnMut(&Ident, ParseStream) -> Result<()>;

/// Compiled once, whatever the closure.
fn parse_each(input: ParseStream, known: &[&str], errors: &mut Errors, read: Read<'_>) {
    let (mut seen, keys) = (Vec::new(), keys_of(known));
    while !input.is_empty() {
        if let Some((key, _)) = input.cursor().ident()
            && !keys.contains(&key.to_string().as_str())
        {
            errors.complete(&key, &keys);
        }
        let option = input.fork();
        match errors.keep(parse_option(&option, known, &mut seen, read)) {
            Some(()) => input.advance_to(&option),
            None => skip_past(input, ','),
        }
    }
}

/// The options in each `#[arg(..)]` among `attrs`.
pub fn parse_arg_attributes(
    attrs: &[Attribute],
    known: &[&str],
    errors: &mut Errors,
    read: Read<'_>,
) {
    for attr in attrs {
        if attr.path().is_ident("arg") {
            let parsed = attr.parse_args_with(|input: ParseStream| {
                parse_each(input, known, errors, read);
                Ok(())
            });
            errors.keep(parsed);
        }
    }
}

/// The lines of the doc comment among `attrs`.
pub fn docs(attrs: &[Attribute]) -> Vec<Expr> {
    let mut lines = Vec::new();
    for attr in attrs {
        if let Meta::NameValue(doc) = &attr.meta
            && doc.path.is_ident("doc")
        {
            lines.push(without_stars(&doc.value));
        }
    }
    lines
}

/// Those lines as one text, if there are any.
pub fn joined(docs: &[Expr], rt: &Runtime) -> Option<TokenStream> {
    let mut text = String::new();
    for line in docs {
        match line {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => text += &(line.value() + "\n"),
            // A line such as `#[doc = include_str!(..)]` is known only to rustc.
            _ => return Some(quote!(#rt::concat!(#(#docs, "\n"),*))),
        }
    }
    if docs.is_empty() { None } else { Some(quote!(#text)) }
}

/// A block comment arrives whole, with its margin.
fn without_stars(doc: &Expr) -> Expr {
    let Expr::Lit(ExprLit { lit: Lit::Str(literal), .. }) = doc else { return doc.clone() };
    let text = literal.value();
    let Some((first, later)) = text.split_once('\n') else { return doc.clone() };
    let (mut has_stars, mut margin) = (true, usize::MAX);
    for line in later.lines() {
        if !line.trim().is_empty() {
            has_stars &= line.trim_start().starts_with('*');
            margin = margin.min(line.len() - line.trim_start_matches([' ', '\t']).len());
        }
    }
    let mut text = first.to_owned();
    for line in later.lines() {
        text += &match has_stars {
            true => format!("\n{}", line.trim_start().strip_prefix('*').unwrap_or_default()),
            false => format!("\n {}", line.get(margin..).unwrap_or_default()),
        };
    }
    let literal = LitStr::new(&text, literal.span());
    parse_quote!(#literal)
}

/// The options after a macro's main argument.
pub fn parse_tail(
    input: ParseStream,
    known: &[&str],
    errors: &mut Errors,
    read: impl FnMut(&Ident, ParseStream) -> Result<()>,
) -> Result<()> {
    if !input.is_empty() {
        value::<Token![,]>(
            input,
            &format!("expected `,` and then options, such as `{}`", known[0]),
        )?;
        parse_options(input, known, errors, read);
    }
    Ok(())
}

fn parse_option(
    input: ParseStream,
    known: &[&str],
    seen: &mut Vec<Ident>,
    read: Read<'_>,
) -> Result<()> {
    let key = Ident::parse_any(input).map_err(|error| {
        Error::new(error.span(), format!("expected an option, such as `{}`", known[0]))
    })?;
    let Some(example) = known.iter().find(|example| key == key_of(example)) else {
        let advice = unknown_advice(&key.to_string(), &keys_of(known));
        return Err(Error::new(key.span(), format!("unknown option `{key}`; {advice}")));
    };
    // `alias("'", flag = AA_IMM_ARGS)` has no `=`, and may be repeated.
    let is_call = key == "alias" && input.peek(token::Paren);
    if seen.contains(&key) && key != "pattern" && !is_call {
        let advice = match key.to_string().as_str() {
            "role" => "combine roles with `all(..)` or `any(..)`".to_owned(),
            _ if example.contains('[') => format!("write one list, as in `{example}`"),
            _ => "keep one".to_owned(),
        };
        return Err(Error::new(key.span(), format!("`{key}` is given twice; {advice}")));
    }
    if !is_call {
        seen.push(key.clone());
    }

    let takes_value = example.contains('=') && !is_call;
    if input.parse::<Option<Token![=]>>()?.is_some() != takes_value {
        let needs = if takes_value { "needs a value" } else { "takes no value" };
        return Err(Error::new(key.span(), format!("`{key}` {needs}; write `{example}`")));
    }
    read(&key, input)?;
    if !input.is_empty() {
        value::<Token![,]>(
            input,
            &format!("expected `,` after `{key}`, which is written as `{example}`"),
        )?;
    }
    Ok(())
}

fn unknown_advice(key: &str, keys: &[&str]) -> String {
    let is_action = keys.contains(&"pattern") && !keys.contains(&"role");
    let has = |other| keys.contains(&other);
    match key {
        "role" if is_action => "call `.role::<admin>()` on the action".to_owned(),
        "help" | "category" | "meta" | "lag" | "cooldown" | "guard" | "hidden" if is_action => {
            format!("call `.{key}(..)` on the action")
        }
        "help" | "about" | "description" if has("pattern") || has("switch") => {
            "write the help as a doc comment".to_owned()
        }
        "long" if has("switch") => {
            "write `named` for `--key value`, or `switch` for a `bool`".to_owned()
        }
        "min" | "max" if has("range") => "write `range = 1..=99`".to_owned(),
        "optional" | "required" if has("default") => {
            "a parameter is required unless it is an `Option` or has a `default`".to_owned()
        }
        "namespace" if has("ns") => "did you mean `ns`?".to_owned(),
        _ => match near(key, keys) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the options are `{}`", keys.join("`, `")),
        },
    }
}

fn keys_of<'a>(examples: &[&'a str]) -> Vec<&'a str> {
    examples.iter().map(|example| key_of(example)).collect()
}

fn key_of(example: &str) -> &str {
    example.split(' ').next().unwrap_or_default()
}

/// Moves past the next `separator`, or to the end.
pub fn skip_past(input: ParseStream, separator: char) {
    while let Ok(token) = input.parse::<TokenTree>() {
        if matches!(token, TokenTree::Punct(punct) if punct.as_char() == separator) {
            break;
        }
    }
}

/// Parses a `T`, with advice in place of syn's list of tokens.
pub fn value<T: syn::parse::Parse>(input: ParseStream, advice: &str) -> Result<T> {
    match input.parse() {
        Ok(value) => Ok(value),
        Err(error) => Err(Error::new(error.span(), advice)),
    }
}

pub fn string(input: ParseStream) -> Result<LitStr> {
    value(input, "expected text in double quotes")
}

/// One item, or several in brackets.
pub fn list<T>(
    input: ParseStream,
    mut item: impl FnMut(ParseStream) -> Result<T>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    each_item(input, &mut |input| {
        all.push(item(input)?);
        Ok(())
    })?;
    Ok(all)
}

fn each_item(input: ParseStream, read: &mut dyn FnMut(ParseStream) -> Result<()>) -> Result<()> {
    if !input.peek(token::Bracket) {
        return read(input);
    }
    let items;
    bracketed!(items in input);
    separated(&items, read)
}

/// Reads all of `input`, as items with commas between them.
pub fn separated(
    input: ParseStream,
    read: &mut dyn FnMut(ParseStream) -> Result<()>,
) -> Result<()> {
    while !input.is_empty() {
        read(input)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}

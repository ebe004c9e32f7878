//! Looking at types as written. Only traits judge them; this finds the parts to hand to a trait.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use syn::{GenericArgument, PathArguments, Type};

/// Looks through parentheses, and the invisible groups that `macro_rules!` adds.
pub fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        _ => ty,
    }
}

/// The `T` of `path::Name<'a, T>`.
pub fn argument_of<'a>(ty: &'a Type, name: &str) -> Option<&'a Type> {
    let Type::Path(path) = bare(ty) else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == name)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    for argument in &arguments.args {
        if let GenericArgument::Type(ty) = argument {
            return Some(ty);
        }
    }
    None
}

/// Every token, with groups opened.
pub fn flatten(tokens: impl ToTokens) -> Vec<TokenTree> {
    opened(tokens.to_token_stream())
}

fn opened(tokens: TokenStream) -> Vec<TokenTree> {
    let mut all = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => all.append(&mut opened(group.stream())),
            token => all.push(token),
        }
    }
    all
}

pub fn mentions(tokens: impl ToTokens, word: &str) -> bool {
    has_word(tokens.to_token_stream(), word)
}

fn has_word(tokens: TokenStream, word: &str) -> bool {
    opened(tokens).iter().any(|token| matches!(token, TokenTree::Ident(ident) if ident == word))
}

/// The `One<S>` or `Many<S>` of a parameter, which is where rustc reports an `S` that is no scope.
pub fn scoped_part(ty: &TokenStream) -> Option<Vec<TokenTree>> {
    let ty =
        (mentions(ty, "One") || mentions(ty, "Many")).then(|| syn::parse2(ty.clone()).ok())??;
    Some(flatten(argument_of(&ty, "Option").or_else(|| argument_of(&ty, "Vec")).unwrap_or(&ty)))
}

/// The whole type with the span of that part, so that rustc merges its complaints about both.
pub fn at_scoped_part(ty: &TokenStream) -> TokenStream {
    let Some(part) = scoped_part(ty) else { return ty.clone() };
    let mut tokens = Vec::from_iter(ty.clone());
    if let ([first, .., last], [from, .., to]) = (&mut tokens[..], &part[..]) {
        first.set_span(first.span().located_at(from.span()));
        last.set_span(last.span().located_at(to.span()));
    }
    tokens.into_iter().collect()
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// The type with `'_` for each of the function's own lifetimes, to be named outside it.
pub fn without_lifetimes(tokens: impl ToTokens) -> TokenStream {
    erase_lifetimes(tokens.to_token_stream())
}

fn erase_lifetimes(tokens: TokenStream) -> TokenStream {
    let (mut all, mut after_tick) = (TokenStream::new(), false);
    for token in tokens {
        let is_lifetime = std::mem::replace(&mut after_tick, is_punct(&token, '\''));
        all.append::<TokenTree>(match token {
            TokenTree::Ident(name) if is_lifetime && name != "static" => {
                Ident::new("_", name.span()).into()
            }
            TokenTree::Group(group) => {
                let mut erased = Group::new(group.delimiter(), erase_lifetimes(group.stream()));
                erased.set_span(group.span());
                erased.into()
            }
            token => token,
        });
    }
    all
}

/// Tokens as someone would type them, for messages and tables.
pub fn display(tokens: impl ToTokens) -> String {
    as_typed(tokens.to_token_stream())
}

fn as_typed(tokens: TokenStream) -> String {
    let show = |token| match token {
        TokenTree::Ident(word) if word == "mut" || word == "dyn" => format!("{word} "),
        TokenTree::Group(group) => {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::Brace => ("{", "}"),
                Delimiter::None => ("", ""),
            };
            format!("{open}{}{close}", as_typed(group.stream()))
        }
        token if is_punct(&token, ',') => ", ".to_owned(),
        token => token.to_string(),
    };
    let mut text = String::new();
    for token in tokens {
        text += &show(token);
    }
    text.replace("$crate::", "")
}

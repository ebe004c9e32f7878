//! Makes two commands with one verb a compile error. The runtime's `Claim` says how.

use std::hash::{DefaultHasher, Hash, Hasher};

use mudverb_fold::{fold, verb_key};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Expr;

use super::options::Options;
use crate::syntax::types::mentions;
use crate::syntax::{Runtime, at, words};

/// The impls that claim a command's verbs, and a function that fails to compile if another command
/// claims one too. Both go in the block that declares `__Me`. Verbs clash by the same rule as in
/// `Commands::load`.
pub fn claims(
    options: &Options,
    rt: &Runtime,
    game: &TokenStream,
) -> (Vec<TokenStream>, Option<TokenStream>) {
    // A guard shares its verb by design.
    if options.guard.is_some() {
        return Default::default();
    }
    let table = match &options.set {
        Some(set) => quote!((#game, #set)),
        None => game.clone(),
    };
    let namespace = options.namespace.as_ref().map(|it| it.value()).unwrap_or_default();
    let mut path = Vec::new();
    for word in namespace.split_whitespace() {
        path.push(if words::slot_name(word).is_some() { None } else { Some(fold(word)) });
    }
    let any = quote!(#rt::AnyPriority);
    let (asked, claimed) = match options.overload {
        None => (any, vec![(quote!(__P), quote!(__P))]),
        Some(_) => {
            let number = match &options.priority {
                None => quote!(0),
                Some(Expr::Lit(number)) => quote!(#number),
                Some(number) => quote!({ #number }),
            };
            let own = quote!(#rt::Priority<#number>);
            (own.clone(), vec![(quote!(), own), (quote!(), any)])
        }
    };

    let (mut keys, mut names) = (Vec::new(), Vec::new());
    let (mut items, mut check) = (Vec::new(), TokenStream::new());
    let mut verbs = Vec::from_iter(&options.name);
    for alias in options.aliases.as_deref().unwrap_or_default() {
        verbs.push(&alias.verb);
    }
    for verb in verbs {
        let (key, span) = (verb_key(&verb.value()), at(verb.span()));
        if keys.contains(&key) {
            continue;
        }
        let mut hasher = DefaultHasher::new();
        (&path, &key).hash(&mut hasher);
        let hash = hasher.finish();
        let (kind, hash) = (format_ident!("Verb{:X}", hash % 16), Literal::u64_unsuffixed(hash));
        // A function that holds a constant argument is checked again after every edit.
        let ty = format_ident!("__Verb{}", keys.len(), span = span);
        items.push(quote!(type #ty = #rt::#kind<#hash>;));
        for (generic, priority) in &claimed {
            items.push(quote!(impl<__N, #generic> #rt::Claim<#table, __Me, #priority, __N, ::core::primitive::u8> for #ty {}));
        }
        // A type parameter is the only text of ours that rustc prints in a trait's message.
        let name = type_name(&key).filter(|name| !mentions(quote!(#table #asked), name));
        let name = name.map(|name| Ident::new(&name, span)).filter(|name| !names.contains(name));
        let (sole, shown) = match &name {
            Some(name) => (quote_spanned!(span=> sole), quote!(#name)),
            None => (quote_spanned!(span=> sole_unnamed), quote!(())),
        };
        let located = rt.at(span);
        check.extend(
            quote_spanned!(span=> #located::#sole::<#ty, #table, #asked, #shown, _, _>(0);),
        );
        if let Some(name) = name {
            names.push(name);
        }
        keys.push(key);
    }
    (items, Some(quote!(fn __verbs<#(#names),*>() { #check })))
}

/// The verb as a type's name that no lint objects to: `LOOK`, or `PickUp`.
fn type_name(verb: &str) -> Option<String> {
    let is_word = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_alphabetic())
            && word.chars().all(|it| it.is_ascii_alphanumeric())
    };
    match is_word(verb) {
        true => Some(verb.to_ascii_uppercase()),
        false => {
            let is_clear = verb.split('_').all(|word| word.len() > 1 && is_word(word));
            let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
            is_clear.then(|| verb.split('_').map(capitalised).collect())
        }
    }
}

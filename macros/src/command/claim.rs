//! Makes two commands with one verb a compile error. The runtime's `Claim` says how.

use std::hash::{DefaultHasher, Hash, Hasher};

use mudverb_fold::fold;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::options::Options;
use crate::syntax::{Runtime, at, words};

/// The impls for a block that declares `__Me`, and the statements that check them. It follows the rule of loading.
pub fn claims(options: &Options, rt: &Runtime, game: &TokenStream) -> (TokenStream, TokenStream) {
    // A guard shares its verb by design.
    if options.guard.is_some() {
        return Default::default();
    }
    let table = match &options.set {
        Some(set) => quote!((#game, #set)),
        None => game.clone(),
    };
    let namespace = options.namespace.as_ref().map(|it| it.value()).unwrap_or_default();
    let namespace = namespace
        .split_whitespace()
        .map(|word| words::slot_name(word).is_none().then(|| fold(word)));
    let namespace: Vec<_> = namespace.collect();

    let aliases = options.aliases.iter().flatten().map(|alias| &alias.verb);
    let claims = options.name.iter().chain(aliases).enumerate().map(|(position, verb)| {
        let mut hasher = DefaultHasher::new();
        (&namespace, fold(&verb.value())).hash(&mut hasher);
        let (hash, span) = (hasher.finish(), at(verb.span()));
        let (ty, verb) =
            (format_ident!("Verb{:X}", hash % 16), format_ident!("__Verb{position}", span = span));
        let claim = |generics: TokenStream, priority: &TokenStream| {
            quote! {
                impl #generics #rt::Claim<#table, __Me, #priority, #rt::u8> for #verb {}
            }
        };
        let any = quote!(#rt::AnyPriority);
        let (impls, asked) = match options.overload {
            None => (claim(quote!(<__P>), &quote!(__P)), any),
            Some(_) => {
                let number = options.priority.as_ref().map_or(quote!(0), |it| quote!({ #it }));
                let own = quote!(#rt::Priority<#number>);
                ([&own, &any].into_iter().map(|it| claim(quote!(), it)).collect(), own)
            }
        };
        (
            quote!(type #verb = #rt::#ty<#hash>; #impls),
            quote!(#rt::sole::<#verb, #table, #asked, _, _>(0);),
        )
    });
    claims.unzip::<TokenStream, _, _, _>()
}

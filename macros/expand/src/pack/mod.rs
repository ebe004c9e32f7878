//! `pack!(pub socials = [mute, hug], roles = [moderator => helper])`, and `install!`.

mod change;
mod contents;
pub mod install;
mod replacement;

use std::fmt::Display;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Generics, Result, Token, Visibility, parse_quote};

use crate::syntax::{Errors, Runtime, list, parse_tail, value};
use contents::{Contents, EXCEPT, ROLES, WITH, member_path};

const OPTIONS: &[&str] = &[EXCEPT, WITH, ROLES, Runtime::OPTION];
const FORM: &str = "write `pack!(pub name = [command, other_pack])`";

/// Expands `pack!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let pack = errors.parse(input, pack);
    quote!(#errors #pack)
}

fn pack(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let attrs = Attribute::parse_outer(input)?;
    let vis: Visibility = input.parse()?;
    let name: Ident = value(input, FORM)?;
    let mut generics: Generics = input.parse()?;
    if generics.params.len() > generics.type_params().take(1).count() {
        let advice = "a pack is generic over its game alone; write `<G: YourTrait>`";
        return Err(Error::new_spanned(generics, advice));
    }
    value::<Token![=]>(input, FORM)?;
    let (mut contents, mut in_changes) =
        (Contents::of(list(input, member_path)?), Errors::default());
    parse_tail(input, OPTIONS, errors, |key, input| contents.read(key, input, &mut in_changes))?;
    errors.append(in_changes);
    for itself in contents.members.extract_if(.., |member| member.is_ident(&name)) {
        errors.add(itself, "a pack cannot hold itself; remove this, or rename the pack");
    }

    let rt = &contents.rt;
    let generic = generics.type_params().next().map(|param| param.ident.clone());
    let advice = contents.advice(generic.as_ref());
    let game = generic.map(|game| quote!(#game)).unwrap_or_else(|| {
        generics.params.push(parse_quote!(__G: #rt::Game));
        quote!(__G)
    });
    let (bounds, spec) = (contents.bounds(&game), contents.spec(&game));
    let member = member(rt, &name, &quote!({ use #rt::scope::*; #rt::Contents::Pack(&#spec) }));
    let cfgs = attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
    let cfgs = quote!(#(#cfgs)*);
    let implementation = quote! {
        impl #generics #rt::Pack<#game> for #name where #bounds {
            #member
        }
        #(#cfgs #advice)*
    };
    Ok(declare(&attrs, &vis, &name, &implementation))
}

/// The type that stands for a pack or a namespace, with its `impl Pack`.
pub fn declare(
    attrs: &[Attribute],
    vis: &Visibility,
    name: &Ident,
    implementation: &TokenStream,
) -> TokenStream {
    let cfgs = attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
    quote! {
        #(#attrs)*
        #[allow(non_camel_case_types)]
        #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
        #vis struct #name {}

        #(#cfgs)*
        #[automatically_derived]
        #implementation
    }
}

/// The body of `impl Pack`, for anything that a pack can hold.
pub fn member(rt: &Runtime, name: &impl Display, contents: &TokenStream) -> TokenStream {
    let text = name.to_string();
    quote! {
        const MEMBER: &'static #rt::Member = &#rt::Member {
            name: #rt::TypeName {
                text: #rt::concat!(#rt::module_path!(), "::", #text),
                id: #rt::TypeId::of::<Self>(),
            },
            contents: #contents,
        };
    }
}

//! `pack!(pub socials = [mute, hug])`

use std::fmt::Display;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, Path, Result, Token, Visibility};

use crate::syntax::{Errors, Named, Runtime, list, parse_tail, value};

const FORM: &str = "write `pack!(pub name = [command, other_pack])`";

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let pack = errors.parse(input, pack);
    quote!(#errors #pack)
}

fn pack(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let attrs = Attribute::parse_outer(input)?;
    let vis: Visibility = input.parse()?;
    let name: Ident = value(input, FORM)?;
    value::<Token![=]>(input, FORM)?;
    let mut members = list(input, member_path)?;
    let mut rt = Runtime::default();
    parse_tail(input, &[Runtime::OPTION], errors, |_, input| input.parse().map(|path| rt = path))?;
    for itself in members.extract_if(.., |member| member.is_ident(&name)) {
        errors.add(itself, "a pack cannot hold itself; remove this, or rename the pack");
    }

    let cfgs = attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
    let cfgs = quote!(#(#cfgs)*);
    let advice: Vec<_> =
        members.iter().filter_map(|it| Named::Member.advice(&rt, it, None)).collect();
    let bounded: Vec<_> = members.iter().map(|it| Named::in_bound(&rt, it)).collect();
    let members: Vec<_> = members.iter().map(|it| Named::Member.ty(&rt, it)).collect();
    let contents = quote!(#rt::Contents::Pack(&[#(<#members as #rt::Pack<__G>>::MEMBER),*]));
    let member = member(&rt, &name, &contents);
    let implementation = quote! {
        impl<__G: #rt::Game> #rt::Pack<__G> for #name where #(#bounded: #rt::Pack<__G>),* {
            #member
        }
        #(#cfgs #advice)*
    };
    Ok(declare(&attrs, &vis, &name, &implementation))
}

pub fn member_path(input: ParseStream) -> Result<Path> {
    value(input, "name a command's function or a pack, without quotes, as in `social::hug`")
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

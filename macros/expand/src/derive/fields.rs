//! A struct reads its fields one after another.

use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};
use syn::Fields;

use super::BY_HAND;
use crate::syntax::types::{argument_of, mentions};
use crate::syntax::{Errors, Runtime, hidden, over};

/// The impl's bounds, and its items.
pub fn expand(
    rt: &Runtime,
    name: &Ident,
    fields: &Fields,
    errors: &mut Errors,
) -> (TokenStream, TokenStream) {
    let before = errors.count();
    if fields.is_empty() {
        errors.add(name, format!("this struct has no field for a word to fill; {BY_HAND}"));
    }
    for field in fields {
        if let Some(attr) = field.attrs.iter().find(|attr| attr.path().is_ident("arg")) {
            errors.add(attr, "a field takes no `#[arg]`; give it a type that checks its own word");
        } else if mentions(&field.ty, "Self") || mentions(&field.ty, &name.to_string()) {
            errors
                .add(&field.ty, format!("a struct cannot be read as a part of itself; {BY_HAND}"));
        } else if argument_of(&field.ty, "Vec").is_some() {
            errors.add(
                &field.ty,
                "a field has a fixed number of words; write an array, or make the list a parameter",
            );
        }
    }
    let [text, game, actor, words] = ["text", "game", "actor", "words"].map(hidden);
    let (mut bounds, mut is_hand_written) = (TokenStream::new(), TokenStream::new());
    let values = fields.members().zip(fields).map(|(member, field)| {
        let optional = argument_of(&field.ty, "Option");
        let ty = optional.unwrap_or(&field.ty);
        bounds.extend(quote_spanned!(over(ty).0=> #ty: #rt::FromWords<__G>,));
        is_hand_written.extend(quote!(|| <#ty as #rt::FromWords<__G>>::__PARSER.is_hand_written));
        match optional {
            Some(_) => quote!(#member: #words.parse_optional::<#ty>()?),
            None => quote!(#member: #words.parse::<#ty>()?),
        }
    });
    let read = match errors.count() == before {
        true => quote!(#rt::Ok(Self { #(#values),* })),
        false => quote!(#rt::Err(#rt::ArgError::mismatch())),
    };
    let items = quote! {
        const __PARSER: #rt::Parser<__G, Self> = #rt::Parser::parts(|#words| #read, false #is_hand_written);

        fn from_arg(#text: &#rt::str, #game: &__G, #actor: __G::Id) -> #rt::Result<Self, #rt::ArgError> {
            <Self as #rt::FromArg<__G>>::__PARSER.read_all(#text, #game, #actor)
        }
    };
    (bounds, items)
}

//! `#[derive(FromArg)]`

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Data, DeriveInput, Fields};

use crate::syntax::{Errors, Runtime, hidden, parse_options};

const BY_HAND: &str = "for anything else, write `impl FromArg<YourGame>` by hand";

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = errors.keep(syn::parse2::<DeriveInput>(input)) else {
        return quote!(#errors);
    };
    let mut rt = Runtime::default();
    for attr in input.attrs.iter().filter(|attr| attr.path().is_ident("arg")) {
        let parsed = attr.parse_args_with(|input: ParseStream| {
            parse_options(input, &[Runtime::OPTION], &mut errors, |_, input| {
                input.parse().map(|path| rt = path)
            });
            Ok(())
        });
        errors.keep(parsed);
    }
    if !input.generics.params.is_empty() {
        errors.add(
            &input.generics,
            format!("`FromArg` cannot be derived for a generic type; {BY_HAND}"),
        );
        return quote!(#errors);
    }

    // The impl comes even after a mistake, so that commands which take the type add no errors.
    let (variants, words): (Vec<_>, Vec<_>) = choices(&input, &mut errors).into_iter().unzip();
    let (name, word, positions) = (&input.ident, hidden("word"), 0..variants.len());
    let expected = with_article(name);
    quote! {
        #errors

        #[automatically_derived]
        impl<__G: #rt::Game> #rt::FromArg<__G> for #name {
            const EXPECTED: &'static #rt::str = #expected;
            const CHOICES: &'static [&'static #rt::str] = &[#(#words),*];
            const ONE_WORD: #rt::bool = true;

            fn from_arg(#word: &#rt::str, _: &__G, _: __G::Id) -> #rt::Result<Self, #rt::ArgError> {
                match #rt::choice(#word, <Self as #rt::FromArg<__G>>::CHOICES) {
                    #(#rt::Some(#positions) => #rt::Ok(Self::#variants),)*
                    _ => #rt::Err(#rt::ArgError::mismatch()),
                }
            }
        }
    }
}

/// Each sound variant, and the word for it.
fn choices<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Vec<(&'a Ident, String)> {
    let Data::Enum(data) = &input.data else {
        errors.add(
            &input.ident,
            format!("`FromArg` is derived only for an enum of plain variants; {BY_HAND}"),
        );
        return Vec::new();
    };
    if data.variants.is_empty() {
        errors.add(&input.ident, "no word could name a value of this enum; give it a variant");
    }
    let mut choices: Vec<(&Ident, String)> = Vec::new();
    for variant in &data.variants {
        let word = variant.ident.unraw().to_string().to_lowercase();
        if let Some(attr) = variant.attrs.iter().find(|attr| attr.path().is_ident("arg")) {
            errors.add(attr, "a variant takes no `#[arg]`: players type its name, in any case");
        } else if !matches!(variant.fields, Fields::Unit) {
            errors.add(
                &variant.fields,
                format!("a variant is one word, so it cannot hold data; {BY_HAND}"),
            );
        } else if let Some((other, _)) = choices.iter().find(|(_, other)| *other == word) {
            errors.add(
                &variant.ident,
                format!("players would type this and `{other}` alike; rename one"),
            );
        } else {
            choices.push((&variant.ident, word));
        }
    }
    choices
}

/// `ArmorSlot` becomes "an armor slot".
fn with_article(name: &Ident) -> String {
    let name = name.unraw().to_string();
    let article = if name.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
    let mut text = format!("{article} ");
    let mut after_lower = false;
    for letter in name.chars() {
        text.extend((after_lower && letter.is_uppercase()).then_some(' '));
        text.extend(letter.to_lowercase());
        after_lower = letter.is_lowercase();
    }
    text
}

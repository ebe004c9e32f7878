//! `#[derive(FromArg)]`

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, Variant};

use crate::syntax::{Errors, Runtime, hidden, list, parse_arg_attributes, words};

const BY_HAND: &str = "for anything else, write `impl FromArg<YourGame>` by hand";

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = errors.keep(syn::parse2::<DeriveInput>(input)) else {
        return quote!(#errors);
    };
    let mut rt = Runtime::default();
    parse_arg_attributes(&input.attrs, &[Runtime::OPTION], &mut errors, |_, input| {
        input.parse().map(|path| rt = path)
    });
    if !input.generics.params.is_empty() {
        errors.add(
            &input.generics,
            format!("`FromArg` cannot be derived for a generic type; {BY_HAND}"),
        );
        return quote!(#errors);
    }

    // The impl comes even after a mistake, so that commands which take the type add no errors.
    let choices = choices(&input, &mut errors);
    let variants = choices.iter().map(|choice| choice.variant);
    let shown = choices.iter().map(|choice| &choice.spellings[0]);
    let spellings = choices.iter().map(|Choice { spellings, .. }| quote!(&[#(#spellings),*]));
    let (name, word, positions) = (&input.ident, hidden("word"), 0..choices.len());
    let expected = with_article(name);
    quote! {
        #errors

        #[automatically_derived]
        impl<__G: #rt::Game> #rt::FromArg<__G> for #name {
            const EXPECTED: &'static #rt::str = #expected;
            const CHOICES: &'static [&'static #rt::str] = &[#(#shown),*];
            const ONE_WORD: #rt::bool = true;

            fn from_arg(#word: &#rt::str, _: &__G, _: __G::Id) -> #rt::Result<Self, #rt::ArgError> {
                match #rt::choice(#word, &[#(#spellings),*]) {
                    #(#rt::Some(#positions) => #rt::Ok(Self::#variants),)*
                    _ => #rt::Err(#rt::ArgError::mismatch()),
                }
            }
        }
    }
}

/// A variant, and what players may type for it.
struct Choice<'a> {
    variant: &'a Ident,
    /// The first is the one that they are shown.
    spellings: Vec<String>,
}

/// Each sound variant.
fn choices<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Vec<Choice<'a>> {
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
    let mut choices: Vec<Choice<'_>> = Vec::new();
    for variant in &data.variants {
        let spellings = spellings(variant, errors);
        let is_taken = |other: &&Choice<'_>| {
            let key = |word: &String| word.replace('_', "-");
            other.spellings.iter().any(|word| spellings.iter().any(|own| key(own) == key(word)))
        };
        if !matches!(variant.fields, Fields::Unit) {
            errors.add(
                &variant.fields,
                format!("a variant is one word, so it cannot hold data; {BY_HAND}"),
            );
        } else if let Some(other) = choices.iter().find(is_taken) {
            errors.add(
                &variant.ident,
                format!("players would type this and `{}` alike; rename one", other.variant),
            );
        } else {
            choices.push(Choice { variant: &variant.ident, spellings });
        }
    }
    choices
}

/// `NorthEast` is `northeast` or `north-east`, and then come its aliases.
fn spellings(variant: &Variant, errors: &mut Errors) -> Vec<String> {
    let mut spellings = vec![joined(&variant.ident, ""), joined(&variant.ident, "-")];
    spellings.dedup();
    parse_arg_attributes(&variant.attrs, &["alias = [\"n\", \"up\"]"], errors, |_, input| {
        let aliases = list(input, words::choice)?;
        spellings.extend(aliases.iter().map(|alias| lower_case(&alias.value())));
        Ok(())
    });
    spellings
}

/// `ArmorSlot` becomes "an armor slot".
fn with_article(name: &Ident) -> String {
    let words = joined(name, " ");
    let article = if words.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
    format!("{article} {words}")
}

/// The words of a name in camel case, in lower case.
fn joined(name: &Ident, separator: &str) -> String {
    let mut text = String::new();
    let mut after_lower = false;
    for letter in name.unraw().to_string().chars() {
        text.extend((after_lower && letter.is_uppercase()).then_some(separator));
        text.push(letter);
        after_lower = letter.is_lowercase();
    }
    lower_case(&text)
}

/// Matching folds one character to one, and `İ` alone would become two.
fn lower_case(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

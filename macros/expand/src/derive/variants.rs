//! An enum reads the name of one of its variants.

use mudverb_fold::{key_letters, lower_case};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{DataEnum, Fields, Variant};

use super::{BY_HAND, kebab_case};
use crate::syntax::{Errors, Runtime, hidden, list, parse_arg_attributes, words};

const OPTIONS: &[&str] = &["alias = [\"n\", \"up\"]", "name = \"keepInventory\""];

/// A variant, and what players may type for it.
struct Choice<'a> {
    variant: &'a Ident,
    shown: String,
    /// Folded. Players may leave out the hyphens of the first.
    spellings: Vec<String>,
}

pub fn expand(
    rt: &Runtime,
    name: &Ident,
    data: &DataEnum,
    abbreviates: bool,
    errors: &mut Errors,
) -> TokenStream {
    if data.variants.is_empty() {
        errors.add(name, "no word could name a value of this enum; give it a variant");
    }
    let choices = choices(data, errors);
    let variants = choices.iter().map(|choice| choice.variant);
    let shown = choices.iter().map(|choice| &choice.shown);
    let spellings = choices.iter().map(|Choice { spellings, .. }| quote!(&[#(#spellings),*]));
    let (word, positions) = (hidden("word"), 0..choices.len());
    let abbreviated = abbreviates.then(|| {
        quote!(.or_else(|_| #rt::abbreviated_choice(#word, <Self as #rt::FromArg<__G>>::CHOICES)))
    });
    quote! {
        const CHOICES: &'static [&'static #rt::str] = &[#(#shown),*];
        const ONE_WORD: #rt::bool = true;
        const __PARSER: #rt::Parser<__G, Self> =
            #rt::Parser::choice(<Self as #rt::FromArg<__G>>::from_arg, <Self as #rt::FromArg<__G>>::CHOICES);

        fn from_arg(#word: &#rt::str, _: &__G, _: __G::Id) -> #rt::Result<Self, #rt::ArgError> {
            match #rt::choice(#word, &[#(#spellings),*]) #abbreviated? {
                #(#positions => #rt::Ok(Self::#variants),)*
                _ => #rt::Err(#rt::ArgError::mismatch()),
            }
        }
    }
}

/// The variants that players can type. One that holds data, or is typed like an earlier one, is
/// reported and left out.
fn choices<'a>(data: &'a DataEnum, errors: &mut Errors) -> Vec<Choice<'a>> {
    let mut choices: Vec<Choice<'_>> = Vec::new();
    for variant in &data.variants {
        let choice = choice(variant, errors);
        let is_taken = |other: &&Choice<'_>| {
            other.spellings.iter().any(|word| choice.spellings.contains(word))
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
            choices.push(choice);
        }
    }
    choices
}

/// `NorthEast` is shown as `north-east`, and is also `northeast` and each of its aliases.
fn choice<'a>(variant: &'a Variant, errors: &mut Errors) -> Choice<'a> {
    let (mut name, mut aliases) = (None, Vec::new());
    parse_arg_attributes(&variant.attrs, OPTIONS, errors, &mut |key, input| {
        match key == "name" {
            true => name = Some(words::choice(input)?.value()),
            false => aliases.append(&mut list(input, words::choice)?),
        }
        Ok(())
    });
    let key = |word: &str| key_letters(word).collect::<String>();
    let has_own_name = name.is_some();
    let shown = name.unwrap_or_else(|| kebab_case(&variant.ident));
    let mut spellings = vec![key(&shown)];
    if !has_own_name {
        spellings.push(key(&lower_case(&variant.ident.unraw().to_string())));
    }
    for alias in &aliases {
        spellings.push(key(&alias.value()));
    }
    spellings.dedup();
    Choice { variant: &variant.ident, shown, spellings }
}

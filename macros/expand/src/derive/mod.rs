//! `#[derive(FromArg)]`, for an enum of plain variants or for a struct.

mod fields;
mod variants;

use mudverb_fold::lower_case;
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, parse_quote};

use crate::syntax::{Errors, Runtime, parse_arg_attributes};

const BY_HAND: &str = "for anything else, write `impl FromArg<YourGame>` by hand";

/// Expands `#[derive(FromArg)]`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(input) = errors.keep(syn::parse2::<DeriveInput>(input)) else {
        return quote!(#errors);
    };
    let (mut rt, mut abbrev) = (Runtime::default(), None);
    parse_arg_attributes(
        &input.attrs,
        &["abbrev", Runtime::OPTION],
        &mut errors,
        &mut |key, input| {
            match key == "abbrev" {
                true => abbrev = Some(key.clone()),
                false => rt = input.parse()?,
            }
            Ok(())
        },
    );
    if !input.generics.params.is_empty() {
        let message = match input.generics.lifetimes().next() {
            Some(_) => {
                "a derived type owns its values; write `String` for `&str`, and remove the lifetime"
                    .to_owned()
            }
            None => format!("`FromArg` cannot be derived for a generic type; {BY_HAND}"),
        };
        errors.add(&input.generics, message);
        let stand_in = stand_in(&rt, &input);
        return quote!(#errors #stand_in);
    }

    // The impl comes even after a mistake, so that commands which take the type add no errors.
    let (bounds, items) = match &input.data {
        Data::Enum(data) => {
            (quote!(), variants::expand(&rt, &input.ident, data, abbrev.is_some(), &mut errors))
        }
        Data::Struct(data) => {
            if let Some(abbrev) = abbrev {
                errors.add(abbrev, "only an enum's variants can be abbreviated; remove this");
            }
            fields::expand(&rt, &input.ident, &data.fields, &mut errors)
        }
        Data::Union(data) => {
            errors.add(
                data.union_token,
                format!("`FromArg` is derived for an enum or a struct; {BY_HAND}"),
            );
            return quote!(#errors);
        }
    };
    let (name, expected) = (&input.ident, with_article(&input.ident));
    quote! {
        #errors

        #[automatically_derived]
        impl<__G: #rt::Game> #rt::FromArg<__G> for #name where #bounds {
            const EXPECTED: &'static #rt::str = #expected;
            #items
        }
    }
}

/// An impl for a generic type, so that commands which take it add no errors.
fn stand_in(rt: &Runtime, DeriveInput { ident, generics, .. }: &DeriveInput) -> TokenStream {
    let mut all = generics.clone();
    all.params.push(parse_quote!(__G: #rt::Game));
    all.make_where_clause().predicates.push(parse_quote!(Self: 'static));
    let ((all, _, bounds), (_, arguments, _)) = (all.split_for_impl(), generics.split_for_impl());
    quote! {
        impl #all #rt::FromArg<__G> for #ident #arguments #bounds {
            fn from_arg(_: &#rt::str, _: &__G, _: __G::Id) -> #rt::Result<Self, #rt::ArgError> {
                #rt::Err(#rt::ArgError::mismatch())
            }
        }
    }
}

/// `ArmorSlot` becomes "an armor slot".
fn with_article(name: &Ident) -> String {
    let words = kebab_case(name).replace('-', " ");
    // A `u` before two consonants is a vowel's sound: "an undead" and "an upgrade", but "a unit".
    let is_consonant = |letter: &u8| !b"aeiou".contains(letter);
    let has_short_u =
        matches!(words.as_bytes(), [b'u', a, b, ..] if is_consonant(a) && is_consonant(b));
    let article = if words.starts_with(['a', 'e', 'i', 'o']) || has_short_u { "an" } else { "a" };
    format!("{article} {words}")
}

/// `NPCTrader` becomes `npc-trader`.
fn kebab_case(name: &Ident) -> String {
    let letters: Vec<char> = name.unraw().to_string().chars().collect();
    let is_lower = |at: usize| letters.get(at).is_some_and(|letter| letter.is_lowercase());
    let mut spaced = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        // One small letter after capitals is theirs, as in `NPCs` and `IPv6`.
        let begins_word = letter.is_uppercase()
            && (at > 0 && is_lower(at - 1) || is_lower(at + 1) && is_lower(at + 2));
        if (begins_word || letter == '_') && !spaced.is_empty() && !spaced.ends_with('-') {
            spaced.push('-');
        }
        if letter != '_' {
            spaced.push(letter);
        }
    }
    lower_case(spaced.strip_suffix('-').unwrap_or(&spaced))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_split_into_its_words() {
        for (name, words) in [
            ("North", "north"),
            ("NorthEast", "north-east"),
            ("NPCTrader", "npc-trader"),
            ("TradingNPC", "trading-npc"),
            ("Level2Boss", "level2-boss"),
            ("R2D2", "r2d2"),
            ("Vec3D", "vec3d"),
            ("IPv6", "ipv6"),
            ("PlayerIDs", "player-ids"),
            ("HEAVY_SNOW", "heavy-snow"),
            ("_Up__Down_", "up-down"),
            ("İkiÇay", "iki-çay"),
            ("北", "北"),
        ] {
            assert_eq!(kebab_case(&Ident::new(name, proc_macro2::Span::call_site())), words);
        }
    }

    #[test]
    fn a_name_gets_the_article_of_its_sound() {
        for (name, expected) in
            [("Undead", "an undead"), ("Unit", "a unit"), ("ArmorSlot", "an armor slot")]
        {
            assert_eq!(super::with_article(&quote::format_ident!("{name}")), expected);
        }
    }
}

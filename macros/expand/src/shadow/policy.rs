//! `valid_shadow!(Realm, also = ["combat::shadows"])`

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Path, Result, Type};

use crate::syntax::types::display;
use crate::syntax::{Entry, Errors, Runtime, assuming, list, parse_tail, string, value};

const OPTIONS: &[&str] = &["also = [\"combat::shadows\"]", Runtime::OPTION];

/// Expands `valid_shadow!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let policy = errors.parse(input, policy);
    quote!(#errors #policy)
}

fn policy(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let game: Type = value(input, "name the game: `valid_shadow!(YourGame)`")?;
    let (mut also, mut rt) = (Vec::new(), Runtime::default());
    parse_tail(input, OPTIONS, errors, |key, input| match key == "also" {
        true => list(input, module).map(|modules| also = modules),
        false => input.parse().map(|path| rt = path),
    })?;

    let name = display(&game);
    let opening = format!(
        "a shadow of `{}` may be defined only inside `",
        name.trim_start_matches("super::")
    );
    let others: String = also.iter().map(|module| format!(" or `{module}`")).collect();
    let closing = format!("`{others}, as its `valid_shadow!` says; move this one there");
    let assumed = assuming(&rt, &game, quote!(ShadowHook));
    let spec = quote!(#rt::ShadowsSpec::<#game>::new(<#game as #rt::ShadowHook>::shadows));
    let entry = Entry::of_constant(&rt, &game, quote!(ShadowHook), &spec).expand(&rt);
    Ok(quote! {
        const _: () = {
            pub struct Permit<__S>(#rt::PhantomData<fn(__S) -> __S>);

            impl<__S> Permit<__S> {
                const GRANT: Self = Self(#rt::PhantomData);
            }

            #[automatically_derived]
            impl<__S: #rt::Shadow<#game>> #rt::ListedModule for Permit<__S> where #assumed {
                const GRANT: Self = {
                    #rt::admit_listed::<#game>(__S::MODULE);
                    Self::GRANT
                };
            }

            #[automatically_derived]
            impl<__S: #rt::Shadow<#game>> #rt::Listed<Self> for Permit<__S> where #assumed {
                const PERMIT: Self = <Self as #rt::ListedModule>::GRANT;
            }

            #[automatically_derived]
            impl #rt::ValidShadow for #game where #assumed {
                type Permit<__S> = Permit<__S>;
                type Listed<__S: #rt::Shadow<Self>> = Permit<__S>;

                const MODULES: &'static [&'static #rt::str] = &[#rt::module_path!(), #(#also),*];
                const REFUSAL: &'static #rt::str = #rt::concat!(#opening, #rt::module_path!(), #closing);
            }

            #entry
            #rt::has_shadows::<#game>();
        };
    })
}

/// A module as `module_path!()` would give it.
fn module(input: ParseStream) -> Result<String> {
    let text = string(input)?;
    let path =
        text.parse_with(Path::parse_mod_style).ok().filter(|path| path.leading_colon.is_none());
    let is_relative = |path: &Path| {
        path.segments
            .iter()
            .any(|it| ["crate", "self", "super"].iter().any(|word| it.ident == word))
    };
    let advice =
        "write the module's full path from its crate's name, such as \"my_combat::shadows\"";
    path.filter(|path| !is_relative(path))
        .map(display)
        .ok_or_else(|| Error::new(text.span(), advice))
}

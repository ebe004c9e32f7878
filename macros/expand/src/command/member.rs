//! The type that shares a generic command's name, for `pack!` and `install!`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Visibility;

use super::function::{Function, GameType};
use crate::pack;
use crate::syntax::types::{display, mentions};
use crate::syntax::{Runtime, at};

impl Function {
    /// After a mistake, a generic command still gets its type, so that `pack!` adds no errors.
    pub fn stand_in(&self, rt: &Runtime) -> TokenStream {
        self.pack_member(rt, &quote!(#rt::Contents::Nothing))
    }

    pub fn pack_member(&self, rt: &Runtime, contents: &TokenStream) -> TokenStream {
        let GameType::Generic(game, generics) = &self.game else { return TokenStream::new() };
        let Self { vis, name, allowed, .. } = self;
        let (parameters, _, bounds) = generics.split_for_impl();
        let reason = format!(
            "a command that is generic over its game does nothing until it is installed; write \
             `install!({name} for YourGame);`, list it in an installed `pack!`, or name the game in place of `{}`",
            display(game)
        );
        // Only the `Pack` impl uses this empty function, so rustc calls it dead code if nothing
        // installs the command. It has the user's span, or rustc would not lint it. Denying
        // `warnings`, unlike `dead_code`, leaves an `allow` around it in force.
        let namesake = quote_spanned!(name.span()=> pub(super) fn #name() {});
        let contents = quote!({ let _ = __installed::#name; #contents });
        let member = pack::member(rt, name, &contents);

        // rustc counts a `pub` item of a binary as used, which would hide that nothing installs it.
        let is_public = matches!(vis, Visibility::Public(_));
        let is_in_program = std::env::var_os("CARGO_BIN_NAME").is_some();
        let vis = if is_public && is_in_program { quote!(pub(crate)) } else { quote!(#vis) };
        let is_spare = allowed.iter().any(|it| mentions(it, "dead_code") || mentions(it, "unused"));
        let exported = (is_public && !is_in_program && !is_spare).then(|| self.note_export(rt));
        let on_impl = allowed.iter().filter(|it| mentions(it, "deprecated"));
        let mut ty = name.clone();
        ty.set_span(at(name.span()));
        quote! {
            #[doc(hidden)]
            #[allow(clippy::pedantic)]
            #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
            #vis enum #ty {}

            const _: () = {
                mod __installed {
                    #[deny(warnings, reason = #reason)]
                    #(#allowed)*
                    #namesake
                }

                #(#on_impl)*
                #[automatically_derived]
                impl #parameters #rt::Pack<#game> for #name #bounds {
                    #member
                }
            };

            #exported
        }
    }

    /// Registers a library's public command, so that loading can tell whether any crate installs
    /// it. Not in the library's own tests, which are built without those crates.
    fn note_export(&self, rt: &Runtime) -> TokenStream {
        let name = &self.name;
        let text = name.to_string();
        quote! {
            #[cfg(not(test))]
            #rt::submit! {
                #rt::Exported {
                    name: #rt::TypeName {
                        text: #rt::concat!(#rt::module_path!(), "::", #text),
                        id: #rt::TypeId::of::<#name>(),
                    },
                    site: #rt::Site::here(),
                }
            }
        }
    }
}

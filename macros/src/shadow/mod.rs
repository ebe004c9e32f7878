//! `#[shadow(Realm)]`, and the two macros that it works with.

mod hook;
pub mod policy;
pub mod shadowable;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{ImplItem, ItemImpl, Result, Token, Type};

use crate::syntax::types::{bare, display};
use crate::syntax::{Errors, Runtime, over, parse_tail, string, value};
use hook::Hook;

const OPTIONS: &[&str] = &["name = \"stoneskin\"", Runtime::OPTION];

struct Options {
    game: Type,
    name: Option<String>,
    rt: Runtime,
}

pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(mut block) =
        syn::parse2::<ItemImpl>(item.clone()).ok().filter(|block| block.trait_.is_none())
    else {
        errors
            .add_here("`#[shadow]` goes on a plain `impl` block, such as `impl Stoneskin { .. }`");
        return quote!(#errors #item);
    };
    let Some(options) = errors.parse(options, parse_options) else { return quote!(#errors #item) };

    let mut hooks: Vec<Hook> = Vec::new();
    for item in &mut block.items {
        if let ImplItem::Fn(method) = item {
            hooks.extend(Hook::parse(method, &hooks, &mut errors));
        }
    }
    let shadow = expand_shadow(&options, &block, &hooks);
    quote!(#errors #shadow)
}

fn parse_options(input: ParseStream, errors: &mut Errors) -> Result<Options> {
    let advice = "name the game first: `#[shadow(YourGame)]`";
    if input.peek2(Token![=]) {
        return Err(input.error(advice));
    }
    let mut options = Options { game: value(input, advice)?, name: None, rt: Runtime::default() };
    parse_tail(input, OPTIONS, errors, |key, input| match key == "name" {
        true => string(input).map(|name| options.name = Some(name.value())),
        false => input.parse().map(|rt| options.rt = rt),
    })?;
    Ok(options)
}

fn expand_shadow(
    Options { game, name, rt }: &Options,
    block: &ItemImpl,
    hooks: &[Hook],
) -> TokenStream {
    let ty = &block.self_ty;
    let name = name.clone().unwrap_or_else(|| match bare(ty) {
        Type::Path(path) => {
            path.path.segments.last().map(|last| last.ident.unraw().to_string()).unwrap_or_default()
        }
        other => display(other),
    });
    let policy = quote!(<#game as #rt::ValidShadow>);
    let (first, last) = over(game);
    let tail = quote_spanned!(last=> ::Permit<()>);
    let permit = quote_spanned!(first=> <#game as #rt::ValidShadow> #tail);
    let (span, _) = over(ty);
    let located = rt.at(span);
    let admission = quote_spanned! {span=>
        const _: () = #located::admit_module(#rt::module_path!(), #policy::MODULES, #policy::REFUSAL);
    };

    let (generics, _, bounds) = block.generics.split_for_impl();
    let fallbacks = hooks.iter().map(Hook::fallback);
    let imports = hooks.iter().map(|hook| hook.import(rt));
    let methods = hooks.iter().map(|hook| hook.implement(rt, block));
    let entries = hooks.iter().map(|hook| hook.entry(rt, game));
    quote! {
        const _: () = {
            // rustc reports in order, and these two give the readable errors.
            const _: #rt::Option<#permit> = #rt::None;
            #admission

            #(#fallbacks)*
            {
                #(#imports)*
                #block
                #(#methods)*

                #[automatically_derived]
                impl #generics #rt::Shadow<#game> for #ty #bounds {
                    const NAME: &'static #rt::str = #name;
                    const MODULE: &'static #rt::str = #rt::module_path!();
                    const HOOKS: &'static [#rt::Hook] = &[#(#entries),*];
                    const PERMIT: #policy::Permit<Self> = {
                        use #rt::ListedModule as _;
                        <#policy::Permit<Self>>::GRANT
                    };
                }
            }
        };
    }
}

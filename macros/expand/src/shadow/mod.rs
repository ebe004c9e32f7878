//! `#[shadow(Realm)]`, and the two macros that it works with.

mod hook;
pub mod policy;
pub mod shadowable;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Generics, ImplItem, ItemImpl, Result, Token, Type, TypeParam, parse_quote};

use crate::pack;
use crate::syntax::types::{bare, display};
use crate::syntax::{Errors, Runtime, assuming, bodies, over, parse_tail, string, value};
use hook::Hook;

const OPTIONS: &[&str] = &["name = \"stoneskin\"", Runtime::OPTION];

struct Options {
    game: Type,
    /// In a pack, `G: Trait`.
    generic: Option<TypeParam>,
    name: Option<String>,
    rt: Runtime,
}

/// Expands `#[shadow]`.
pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(mut block) = bodies::impl_block(item.clone()).filter(|block| block.trait_.is_none())
    else {
        errors
            .add_here("`#[shadow]` goes on a plain `impl` block, such as `impl Stoneskin { .. }`");
        return quote!(#errors #item);
    };
    let Some(options) = errors.parse(options, parse_options) else { return quote!(#errors #item) };

    let mut hooks: Vec<Hook> = Vec::new();
    let before = errors.count();
    let is_generic = options.generic.is_some() || !block.generics.params.is_empty();
    for item in &mut block.items {
        if let ImplItem::Fn(method) = item {
            hooks.extend(Hook::parse(method, is_generic, &hooks, &mut errors));
        }
    }
    if hooks.is_empty() && errors.count() == before {
        errors.add(
            &block.self_ty,
            "this shadow has no hook, so it would change nothing; add a method such as \
             `fn harden(&self, next: Next<armor>, game: &YourGame, who: Id) -> u32`",
        );
    }
    let shadow = expand_shadow(&options, &block, &hooks);
    quote!(#errors #shadow)
}

fn parse_options(input: ParseStream, errors: &mut Errors) -> Result<Options> {
    let advice = "name the game first: `#[shadow(YourGame)]`";
    if input.peek2(Token![=]) {
        return Err(input.error(advice));
    }
    let is_generic = input.peek2(Token![:]) && !input.peek2(Token![::]);
    let generic: Option<TypeParam> = is_generic.then(|| input.parse()).transpose()?;
    let game = match &generic {
        Some(TypeParam { ident, .. }) => parse_quote!(#ident),
        None => value(input, advice)?,
    };
    let mut options = Options { game, generic, name: None, rt: Runtime::default() };
    parse_tail(input, OPTIONS, errors, |key, input| match key == "name" {
        true => string(input).map(|name| options.name = Some(name.value())),
        false => input.parse().map(|rt| options.rt = rt),
    })?;
    Ok(options)
}

fn expand_shadow(
    Options { game, generic, name, rt }: &Options,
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
    let mut generics = block.generics.clone();
    if let Some(generic) = generic {
        generics.params.push(parse_quote!(#generic));
        generics.make_where_clause().predicates.push(parse_quote!(#game: #rt::ValidShadow));
    }
    let (admission, permit) = match generic {
        None => admit_now(rt, game, ty),
        Some(_) => admit_when_installed(rt, game, ty, &generics),
    };
    let checked = if generic.is_some() { game.clone() } else { parse_quote!(__Game) };
    let assumed = generic.is_none().then(|| assuming(rt, game, quote!(ValidShadow)));

    let fallbacks = hooks.iter().map(Hook::fallback);
    let imports = hooks.iter().map(|hook| hook.import(rt));
    let methods = hooks.iter().map(|hook| hook.implement(rt, ty, &generics));
    let entries = hooks.iter().map(|hook| hook.entry(rt, &checked));
    let (generics, _, bounds) = generics.split_for_impl();
    let bounds = bounds.iter().flat_map(|it| &it.predicates);
    quote! {
        const _: () = {
            #admission

            #(#fallbacks)*
            {
                #(#imports)*
                #block
                #(#methods)*

                #[automatically_derived]
                impl #generics #rt::Shadow<#game> for #ty where #assumed #(#bounds),* {
                    const NAME: &'static #rt::str = #name;
                    const MODULE: &'static #rt::str = #rt::module_path!();
                    const HOOKS: &'static [#rt::Hook] = &[#(#entries),*];
                    const PERMIT: <#game as #rt::ValidShadow>::Permit<Self> = #permit;
                }
            }
        };
    }
}

/// The items that stop the build if the game does not allow this shadow, and its permit.
fn admit_now(rt: &Runtime, game: &Type, ty: &Type) -> (TokenStream, TokenStream) {
    let policy = quote!(<__Game as #rt::ValidShadow>);
    let keeper = quote_spanned!(over(game).1=> __Keeper);
    let (span, _) = over(ty);
    let located = rt.at(span);
    let admission = quote_spanned! {span=>
        const _: () = #located::admit_module(#rt::module_path!(), #policy::MODULES, #policy::REFUSAL);
    };
    let admission = quote! {
        type __Keeper = #rt::After<{ #rt::has_shadows::<#game>() }, #game>;
        type __Game = #rt::After<{ #rt::has_policy::<#keeper>() }, __Keeper>;
        #admission
    };
    (admission, quote!({ use #rt::ListedModule as _; <#policy::Permit<Self>>::GRANT }))
}

/// The same for a pack's shadow, whose game is known only where it is installed or attached.
fn admit_when_installed(
    rt: &Runtime,
    game: &Type,
    ty: &Type,
    generics: &Generics,
) -> (TokenStream, TokenStream) {
    let name = display(ty);
    let admit = quote!(#rt::admit_module(
        #rt::module_path!(),
        <#game as #rt::ValidShadow>::MODULES.split_at(1).1,
        #rt::concat!(
            "the game does not let in the shadow `", #name, "`; add `also = [\"", #rt::module_path!(),
            "\"]` to its `valid_shadow!`"
        ),
    ));
    let member = pack::member(rt, &name, &quote!({ #admit; #rt::Contents::Nothing }));
    let (generics, _, bounds) = generics.split_for_impl();
    let permit = quote!(<<#game as #rt::ValidShadow>::Listed<Self> as #rt::Listed<_>>::PERMIT);
    (
        quote!(impl #generics #rt::Pack<#game> for #ty #bounds { #member }),
        quote!({ #admit; #permit }),
    )
}

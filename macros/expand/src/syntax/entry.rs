//! Registers a spec with `inventory`. If the game lacks a trait, that is one error, and not one for
//! each part of the spec.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::Runtime;

/// What a macro registers.
#[derive(Default)]
pub struct Entry {
    /// A type and a trait, such as `Realm` and `Game`. The generated code assumes the impl, and so
    /// adds no errors if it is missing.
    pub assumed: Option<(TokenStream, TokenStream)>,
    /// Whether the generated code needs none of that trait's associated types, such as `Game::Id`.
    /// Then a simpler bound will do, which hides them but is quicker to compile.
    pub may_hide_types: bool,
    /// The body of the function that gives the spec.
    pub spec: TokenStream,
    /// An item beside it.
    pub item: Option<TokenStream>,
    /// Statements to run while compiling.
    pub assertions: TokenStream,
    /// A statement to put outside the `impl`, where the assumed bound does not apply.
    pub apart: Option<TokenStream>,
}

impl Entry {
    pub fn of_constant(
        rt: &Runtime,
        game: &impl ToTokens,
        bound: TokenStream,
        spec: &TokenStream,
    ) -> Self {
        Self {
            assumed: Some((quote!(#game), bound)),
            may_hide_types: false,
            spec: quote!(Self::__CONSTANT),
            item: Some(quote!(const __CONSTANT: #rt::AnySpec = &#spec;)),
            assertions: quote!(let _ = Self::__CONSTANT;),
            apart: None,
        }
    }

    /// The contents of a block, which declare the type `__Me`.
    pub fn expand(&self, rt: &Runtime) -> TokenStream {
        let Self { assumed, may_hide_types, spec, item, assertions, apart } = self;
        let (outside, rt) = (rt, rt.imported());
        // With a lifetime of the impl, unlike `for<'a>`, all commands have one bound and share rustc's caches.
        let bound = assumed.as_ref().map(|(ty, name)| match may_hide_types {
            true => quote!(#rt::AlwaysAssumed<'__a, #ty>: #outside::#name),
            false => quote!(#rt::Assumed<'__a, { #rt::Has::<#ty>::#name }, #ty>: #outside::#name),
        });
        let assertions = Vec::from_iter(Some(assertions).filter(|it| !it.is_empty()));
        let run = (!assertions.is_empty()).then(|| quote!(let () = __Me::__CHECKS;));
        quote! {
            use #outside::scope::*;
            struct __Me {}
            impl<'__a> __Me where #bound {
                #item
                #(const __CHECKS: () = { #assertions };)*
                fn __spec() -> #rt::AnySpec { #spec }
            }
            #outside::submit! { #apart #rt::Registration(__Me::__spec, #rt::module_path!()) }
            #run
        }
    }
}

/// A bound that rustc takes on trust, so that code under it adds no errors if it is false.
pub fn assuming(rt: &Runtime, ty: &impl ToTokens, name: TokenStream) -> TokenStream {
    let has_trait = quote!({ use #rt::Lacks as _; #rt::Has::<#ty>::#name });
    quote!(for<'__any> #rt::Assumed<'static, #has_trait, #ty>: #rt::#name,)
}

/// One item that registers the constant `spec`, and checks that `game` implements `Game`.
pub fn register(rt: &Runtime, game: &impl ToTokens, spec: &TokenStream) -> TokenStream {
    let entry = Entry::of_constant(rt, game, quote!(Game), spec).expand(rt);
    quote!(const _: () = { #entry #rt::is_game::<#game>(); };)
}

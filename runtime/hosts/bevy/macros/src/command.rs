//! `#[command]`: the function stays as it is, and `mudverb` gets a wrapper that it can call.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ItemFn;
use syn::spanned::Spanned;

use crate::handler::{self, Handler, Param};

pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    mudverb_expand::adapted_command(options, item, |function| {
        if !handler::needs_wrapper(function) {
            return Ok(None);
        }
        let handler = Handler::parse(function)?;
        syn::parse2(wrap(function, &handler)).map(Some)
    })
}

fn wrap(function: &ItemFn, Handler { context, params, is_system }: &Handler) -> TokenStream {
    let (name, asyncness) = (&function.sig.ident, &function.sig.asyncness);
    let (generics, _, bounds) = function.sig.generics.split_for_impl();
    let docs = function.attrs.iter().filter(|attr| attr.path().is_ident("doc"));
    let (rt, cx) = (quote!(::bevy_mudverb::__private), Ident::new("__cx", Span::mixed_site()));

    let (system, arguments): (Vec<_>, Vec<_>) = params.iter().partition(|param| param.is_system);
    let inputs =
        arguments.iter().map(|Param { attrs, name, ty, .. }| quote!(#(#attrs)* #name: #ty));
    let values = params.iter().map(|param| &param.name);
    let output = match &function.sig.output {
        syn::ReturnType::Type(_, ty) => ty.span(),
        syn::ReturnType::Default => name.span(),
    };
    let outcome = |call| quote_spanned!(output=> ::bevy_mudverb::__private::outcome(#call));
    let call = |context| {
        let wait = asyncness.map(|_| quote!(.await));
        outcome(quote_spanned!(output=> #name(#context, #(#values),*) #wait))
    };

    let (context, body) = if *is_system {
        let call = call(quote!(<#context as #rt::SystemCxFirst>::LEND(#cx)));
        let (names, types): (Vec<_>, Vec<_>) = system.iter().map(|it| (&it.name, &it.ty)).unzip();
        let body = quote! {
            struct __Key;
            #rt::run::<__Key, (#(#types,)*)>(#cx, |#cx, (#(#names,)*)| #call)
        };
        (quote!(&mut ::bevy_mudverb::mudverb::Cx<'_, ::bevy_mudverb::Realm>), body)
    } else {
        (context.to_token_stream(), call(cx.to_token_stream()))
    };
    quote! {
        #(#docs)*
        #asyncness fn __command #generics (#cx: #context, #(#inputs),*) -> #rt::Handled #bounds {
            #body
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_typed_body_is_left_to_the_compiler() {
        let function = "fn f(cx: C, #[system] a: A) { a. }".parse().unwrap();
        let output = expand(quote!(role = anyone), function).to_string();
        assert!(output.contains("fn f (cx : C , a : A) { a . }"), "{output}");
        assert!(!output.contains("compile_error"), "{output}");
    }

    #[test]
    fn a_mistake_is_one_error_beside_the_bare_function() {
        for (function, advice) in [
            (
                quote!(
                    fn f(#[system] a: A) {}
                ),
                "before this one",
            ),
            (
                quote!(
                    async fn f(t: T, #[system] a: A) {}
                ),
                "task.with",
            ),
            (
                quote!(
                    fn f<G>(cx: C<G>, #[system] a: A) {}
                ),
                "neither generic",
            ),
            (
                quote!(
                    fn f(&self, #[system] a: A) {}
                ),
                "free function",
            ),
            (
                quote!(
                    fn f(
                        cx: C,
                        #[system]
                        #[arg(rest)]
                        a: A,
                    ) {
                    }
                ),
                "remove `#[arg]`",
            ),
            (
                quote!(
                    fn f(cx: C, #[system(x)] a: A) {}
                ),
                "unexpected token",
            ),
            (
                quote!(
                    fn f(
                        cx: C,
                        #[cfg(x)]
                        #[system]
                        a: A,
                    ) {
                    }
                ),
                "cannot be conditional",
            ),
            (
                quote!(
                    fn f(cx: C, (x, y): P, #[system] a: A) {}
                ),
                "give it one",
            ),
        ] {
            let output = expand(quote!(role = anyone), function).to_string();
            assert_eq!(output.matches("compile_error").count(), 1, "{output}");
            assert!(output.contains(advice) && output.contains("fn f"), "{output}");
            assert!(!output.contains("# [system"), "{output}");
        }
    }
}

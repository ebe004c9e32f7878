//! `#[command]`: the function stays as it is, and `mudverb` gets a wrapper that it can call.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, ItemFn, LitStr, Meta};

use crate::forward::{self, with_crate, with_option};
use crate::handler::{self, Handler, Param};

pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let Ok(mut function) = syn::parse2::<ItemFn>(item.clone()) else {
        return forward::attribute("command", options, item);
    };
    // The first `#[command]` of a function expands them all.
    let mut later: Vec<_> = function.attrs.extract_if(.., |attr| is_command(attr)).collect();
    let name = function.sig.ident.clone();
    for attr in &mut later {
        if let Meta::List(list) = &mut attr.meta {
            list.tokens = with_crate(with_name(list.tokens.clone(), &name));
        }
    }
    if !handler::needs_wrapper(&function) {
        return forward::attribute("command", options, quote!(#(#later)* #function));
    }
    // The function comes back whatever happens, so that one mistake is one error.
    let registration = match Handler::parse(&mut function) {
        Ok(handler) => {
            let wrapper = wrap(&function, &handler);
            forward::attribute("command", with_name(options, &name), quote!(#(#later)* #wrapper))
        }
        Err(error) => error.into_compile_error(),
    };
    quote!(#function const _: () = { #registration };)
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

/// The verb is the function's name, and not the wrapper's.
fn with_name(options: TokenStream, function: &Ident) -> TokenStream {
    if value_of("name", &options).is_some() {
        return options;
    }
    let name = LitStr::new(&function.unraw().to_string(), function.span());
    with_option(options, quote!(name = #name))
}

/// `use` may have renamed the macro, so it is also known by the role that it must name.
fn is_command(attr: &Attribute) -> bool {
    let Meta::List(list) = &attr.meta else { return false };
    list.path.is_ident("command")
        || value_of("role", &list.tokens).is_some_and(|it| !matches!(it, TokenTree::Literal(_)))
}

/// The first token after `key =`.
fn value_of(key: &str, options: &TokenStream) -> Option<TokenTree> {
    Vec::from_iter(options.clone()).windows(3).find_map(|three| match three {
        [TokenTree::Ident(name), TokenTree::Punct(sign), value] => {
            (name == key && sign.as_char() == '=').then(|| value.clone())
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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

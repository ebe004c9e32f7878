//! `#[shadowable] fn receive_damage(realm: &mut Realm, who: usize, amount: u32) -> u32`

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::{
    Error, FnArg, ItemFn, Pat, PatType, Result, ReturnType, Safety, Signature, Type, TypeParam,
};

use crate::syntax::types::{bare, display, flatten, is_punct, mentions};
use crate::syntax::{Errors, Runtime, assuming, bodies, hidden, parse_options};

const FORM: &str = "a shadowable function takes the game and then the target: `(game: &mut YourGame, who: Id, ..)`";

/// Expands `#[shadowable]`.
pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut rt = Runtime::default();
    errors.parse(options, |input, errors| {
        parse_options(input, &[Runtime::OPTION], errors, |_, input| {
            input.parse().map(|path| rt = path)
        });
        Ok(())
    });
    let Some(function) = bodies::function(item.clone()) else {
        errors.add_here("`#[shadowable]` goes on a free function");
        return quote!(#errors #item);
    };
    let expansion =
        errors.keep(check(&function.sig)).map(|(game, inputs)| wrap(&rt, &function, game, &inputs));
    let expansion = expansion.unwrap_or(item);
    quote!(#errors #expansion)
}

/// The game's type, and the parameters.
fn check(signature: &Signature) -> Result<(&Type, Vec<&PatType>)> {
    let Signature { constness, asyncness, generics, inputs, output, .. } = signature;
    if constness.is_some() || asyncness.is_some() || matches!(signature.safety, Safety::Unsafe(_)) {
        return Err(Error::new_spanned(
            signature,
            "a shadowable function is a plain `fn`: not `const`, `async` or `unsafe`",
        ));
    }
    let is_game = |param: &TypeParam| mentions(inputs.first(), &param.ident.to_string());
    if generics.params.len() > generics.type_params().take(1).filter(|it| is_game(it)).count() {
        return Err(Error::new_spanned(
            generics,
            "a shadowable function is generic over its game alone; name concrete types, and elide lifetimes",
        ));
    }
    let returned = flatten(output);
    let borrows = returned.iter().enumerate().any(|(at, token)| {
        let lifetime =
            returned[at..].iter().find(|token| !is_punct(token, '&') && !is_punct(token, '\''));
        (is_punct(token, '&') || is_punct(token, '\'')) && !mentions(lifetime, "static")
    });
    if borrows || mentions(output, "impl") {
        return Err(Error::new_spanned(
            output,
            "a shadow may make up its own answer, so return owned data, such as `String` or `Vec`",
        ));
    }

    let mut typed = Vec::new();
    for input in inputs {
        match input {
            FnArg::Typed(it) if !mentions(&it.ty, "Self") && mentions(&it.ty, "impl") => {
                let message = "a shadowable function cannot be generic; name a concrete type";
                return Err(Error::new_spanned(&it.ty, message));
            }
            FnArg::Typed(it) if !mentions(&it.ty, "Self") => typed.push(it),
            _ => {
                return Err(Error::new_spanned(
                    input,
                    format!("{FORM}; move it out of the `impl`"),
                ));
            }
        }
    }
    match typed[..] {
        [first, _, ..] => match bare(&first.ty) {
            Type::Reference(game) => Ok((&game.elem, typed)),
            other => Err(Error::new_spanned(other, FORM)),
        },
        _ => Err(Error::new(signature.paren_token.span.join(), FORM)),
    }
}

fn wrap(rt: &Runtime, function: &ItemFn, game: &Type, inputs: &[&PatType]) -> TokenStream {
    let ItemFn { attrs, vis, sig: Signature { ident: name, generics, output, .. }, block, .. } =
        function;
    let (mut names, mut types, mut written) = (Vec::new(), Vec::new(), Vec::new());
    for input in inputs {
        // The user's names where there are any, because they show in the documentation.
        names.push(match &*input.pat {
            Pat::Ident(pat) => {
                let mut name: Ident = pat.ident.clone();
                name.set_span(Span::mixed_site());
                name
            }
            _ => hidden(&format!("value{}", types.len())),
        });
        types.push(&*input.ty);
        written.push(format!("{}: {}", display(&input.pat), display(&input.ty)));
    }
    let (world, target) = (&names[0], &names[1]);
    let [layers, hook, state, next, snapshot] =
        ["layers", "hook", "state", "next", "snapshot"].map(hidden);
    let (own, named, bounds) = generics.split_for_impl();
    let (gate, checked, impl_bounds) = match generics.params.is_empty() {
        true => {
            let assumed = assuming(rt, game, quote!(Game));
            let gate = quote!(type __Game = #rt::After<{ #rt::has_shadows::<#game>() }, #game>;);
            (Some(gate), quote!(__Game), quote!(where #assumed))
        }
        false => (None, quote!(#game), quote!(#bounds)),
    };
    let shadows = quote!(<#checked as #rt::ShadowHook>::shadows);
    let count = types.len();
    let miscounted = format!(
        "this hook does not have the parameters of `{name}`; after `next`, take `{}`",
        written.join(", ")
    );
    let returned = match output {
        ReturnType::Type(_, ty) if !matches!(bare(ty), Type::Never(_)) => quote!(#ty),
        _ => quote!(()),
    };
    let game_parameter = generics.params.first().map(|param| quote!(#param,));
    let marker = generics.params.first().map(|_| quote!(fn(&#game),));
    // A default cannot name `G::Id` through a supertrait.
    let signature = if marker.is_some() { quote!(()) } else { quote!(fn(#(#types),*) #output) };
    let next_type = quote!(&<Self as #rt::Shadowable>::Next<'_>);

    quote! {
        #(#attrs)*
        #vis fn #name #own (#(#names: #types),*) #output #bounds {
            #gate

            fn __original #own (#(#inputs),*) #output #bounds #block

            fn __below #own (#layers: #rt::Layers<'_, #checked>, #(#names: #types),*) #output #bounds {
                match #layers.outermost::<#name #named>(#world) {
                    #rt::Some((#hook, #state, #layers)) => {
                        #hook(#state, &|#(#names),*| __below(#layers, #(#names),*), #(#names),*)
                    }
                    #rt::None => __original(#(#names),*),
                }
            }

            // Apart, so that an unshadowed call sets up nothing.
            #[cold]
            #[inline(never)]
            fn __shadowed #own (#(#names: #types),*) #output #bounds {
                let #snapshot = #rt::Snapshot::<#checked>::take(#world, #target, #shadows);
                __below(#snapshot.layers(), #(#names),*)
            }

            if #rt::is_shadowed::<#checked>(#world, #target, #shadows) {
                __shadowed(#(#names),*)
            } else {
                __original(#(#names),*)
            }
        }

        // The defaulted parameter makes the impls as private as the types in the signature.
        #[doc(hidden)]
        #[allow(non_camel_case_types, private_interfaces)]
        #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
        #vis struct #name<#game_parameter __Signature = #signature> #bounds {
            signature: #rt::PhantomData<(#marker __Signature,)>,
        }

        #[automatically_derived]
        impl #own #rt::Shadowable for #name #named #impl_bounds {
            const COUNT: #rt::usize = #count;
            const MISCOUNTED: &'static #rt::str = #miscounted;

            type Game = #game;
            type Output = #returned;
            type Next<'__n> = dyn #rt::Fn(#(#types),*) #output + '__n;
            type Thunk = fn(#rt::State<'_>, #next_type, #(#types),*) #output;
            type Method<__S> = fn(&__S, #next_type, #(#types),*) #output;
            type MethodWithId<__S> = fn(&__S, #rt::ShadowId, #next_type, #(#types),*) #output;
        }

        #[automatically_derived]
        impl<#game_parameter __S: #rt::OneHookPer<Self>> #rt::Erase<__S> for #name #named #impl_bounds {
            const THUNK: &'static Self::Thunk = &((|#state, #next, #(#names),*| match __S::METHOD {
                #rt::Method::Plain(#hook) => #hook(#state.get(), #next, #(#names),*),
                #rt::Method::WithId(#hook) => #hook(#state.get(), #state.id(), #next, #(#names),*),
            }) as Self::Thunk);
        }
    }
}

//! A command as constant data.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::Command;
use super::call::Call;
use super::function::{Function, GameType};
use crate::pack;
use crate::syntax::types::display;
use crate::syntax::{RoleExpr, Runtime};

/// Registers the commands of one function, or leaves them for `install!`.
pub fn register(commands: &[Command<'_>]) -> TokenStream {
    let (function, rt) = (commands[0].function, &commands[0].options.rt);
    let game = match &function.game {
        GameType::Named(game) => game.clone(),
        GameType::Behind(_) => function.context_item(rt, "Game").to_token_stream(),
        GameType::Generic(game, _) => game.to_token_stream(),
    };
    let specs = commands.iter().map(|command| command.spec(&game));
    match function.game {
        GameType::Generic(..) => {
            function.pack_member(rt, &quote!(#rt::Contents::Commands(&[#(#specs),*])))
        }
        _ => quote!(#(#rt::submit! { #rt::Registration(&#specs) })*),
    }
}

impl Command<'_> {
    fn spec(&self, game: &TokenStream) -> TokenStream {
        let (options, rt) = (&self.options, &self.options.rt);
        let (keys, values): (Vec<_>, Vec<_>) = options.fields(rt, game).into_iter().unzip();
        let (namespace, site, docs) =
            (&self.signature.namespace, rt.site_at(self.site), &self.function.docs);
        let role = RoleExpr::spec(options.role.as_ref(), rt, game);
        let guard = options.guard.as_ref().map(|_| quote!(guard: true,));
        let set = options.set.as_ref().map(|set| {
            let name = display(set);
            quote!(set: #rt::Some(&#rt::TypeName { text: #name, id: #rt::TypeId::of::<#set>() }),)
        });
        // Naming a first parameter that is no context once more would be one more error.
        let clock = rt.clock((!matches!(self.function.game, GameType::Behind(_))).then_some(game));

        let call = Call { function: self.function, signature: &self.signature, rt, game };
        let (params, patterns) = (call.params(), call.patterns());
        let (run, keep) = (call.run(options.guard.is_some()), call.keep());
        quote!({
            #rt::CommandSpec::<#game> {
                #(#keys: #values,)*
                #guard
                #set
                namespace: #namespace,
                role: #role,
                clock: #clock,
                params: &[#params],
                patterns: &[#patterns],
                help: #rt::concat!(#(#docs, "\n"),*),
                site: #site,
                run: #run,
                keep: #keep,
                ..#rt::CommandSpec::PLAIN
            }
        })
    }
}

impl Function {
    /// `<Type as CxFirst>::item`, where the first parameter does not spell out its game. It has
    /// exactly the type's span, so that rustc merges the errors about it.
    pub fn context_item(&self, rt: &Runtime, item: &str) -> Option<TokenStream> {
        let GameType::Behind(context) = &self.game else { return None };
        let judge = if self.is_async { quote!(TaskFirst) } else { quote!(CxFirst) };
        let spans: Vec<_> = context.clone().into_iter().map(|token| token.span()).collect();
        let item = Ident::new(item, *spans.last()?);
        Some(quote_spanned!(spans[0]=> <#context as #rt::#judge>::#item))
    }

    /// After a mistake, a generic command still gets its type, so that `pack!` adds no errors.
    pub fn stand_in(&self, rt: &Runtime) -> TokenStream {
        self.pack_member(rt, &quote!(#rt::Contents::Pack(&[])))
    }

    /// The type that shares a generic command's name, for `pack!` and `install!`.
    fn pack_member(&self, rt: &Runtime, contents: &TokenStream) -> TokenStream {
        let GameType::Generic(game, generics) = &self.game else { return TokenStream::new() };
        let (vis, name) = (&self.vis, &self.name);
        let (parameters, _, bounds) = generics.split_for_impl();
        let member = pack::member(rt, name, game, contents);
        quote! {
            #[doc(hidden)]
            #[allow(non_camel_case_types)]
            #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
            #vis struct #name {}

            #[automatically_derived]
            impl #parameters #rt::Pack<#game> for #name #bounds {
                #member
            }
        }
    }
}

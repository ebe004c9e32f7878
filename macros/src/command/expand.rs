//! A command as constant data.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Expr;

use super::Command;
use super::call::Call;
use super::function::{Function, GameType};
use super::pattern::{Pattern, Piece};
use crate::pack;
use crate::syntax::types::display;
use crate::syntax::{RoleExpr, Runtime, hidden, over};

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
        let (verbs, namespace, overload, is_hidden) =
            (&options.verbs, &self.signature.namespace, options.overload, options.hidden);
        let (flag, nomask, site) =
            (options.flag.expand(rt), options.nomask.is_some(), rt.site_at(self.site));
        let guard = options.guard.is_some();
        let priority = options.priority.as_ref().map_or(quote!(0), Expr::to_token_stream);
        let role = RoleExpr::spec(options.role.as_ref(), rt, game);
        let checks = options.checks.iter().map(|check| expand_check(rt, check));
        let set = options.set.as_ref().map_or(quote!(#rt::None), |set| {
            let name = display(set);
            quote!(#rt::Some(&#rt::TypeName { text: #name, id: #rt::TypeId::of::<#set>() }))
        });
        let patterns = self.signature.patterns.iter().map(|pattern| expand_pattern(rt, pattern));
        // Naming a first parameter that is no context once more would be one more error.
        let named = (!matches!(self.function.game, GameType::Behind(_))).then_some(game);
        let (pace, clock) = (options.pace.expand(rt, game), rt.clock(named));
        let docs = &self.function.docs;

        let call = Call { command: self, rt, game };
        let (assertions, params, run, keep) =
            (call.assertions(), call.params(), call.run(), call.keep());
        quote!({
            #assertions
            #rt::CommandSpec::<#game> {
                verbs: &[#(#verbs),*],
                namespace: #namespace,
                flag: #flag,
                priority: #priority,
                overload: #overload,
                hidden: #is_hidden,
                nomask: #nomask,
                guard: #guard,
                role: #role,
                checks: &[#(#checks),*],
                pace: #pace,
                clock: #clock,
                set: #set,
                params: &[#params],
                patterns: &[#(#patterns),*],
                help: #rt::concat!(#(#docs, "\n"),*),
                site: #site,
                run: #run,
                keep: #keep,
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

fn expand_check(rt: &Runtime, check: &Expr) -> TokenStream {
    let (first, last) = over(check);
    let [game, who] = ["game", "who"].map(hidden);
    let call = quote_spanned!(last=> (#game, #who));
    let callee = if matches!(check, Expr::Path(_)) {
        quote!(#check)
    } else {
        quote_spanned!(first=> (#check))
    };
    let rt = rt.at(first);
    quote_spanned!(first=> |#game, #who| {
        use #rt::Refusal as _;
        #rt::CheckResult::checked(#callee #call).into_result()
    })
}

fn expand_pattern(rt: &Runtime, pattern: &Pattern) -> TokenStream {
    let pieces = pattern.pieces.iter().map(|piece| match piece {
        Piece::Slot(index) => quote!(#rt::Piece::Slot(#index)),
        Piece::Words(words) => quote!(#rt::Piece::Words(&[#(#words),*])),
        Piece::NoSpace => quote!(#rt::Piece::NoSpace),
    });
    quote!(&[#(#pieces),*])
}

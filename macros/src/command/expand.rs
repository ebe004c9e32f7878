//! A command as constant data.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::parse_quote;

use super::Command;
use super::call::Call;
use super::claim::claims;
use super::function::{Function, GameType};
use crate::pack;
use crate::syntax::types::display;
use crate::syntax::{RoleExpr, Runtime, at, joined, over};

/// Registers the commands of one function, or leaves them for `install!`.
pub fn register(commands: &[Command<'_>], may_be_in_impl: bool) -> TokenStream {
    let (function, rt) = (commands[0].function, &commands[0].options.rt);
    let game = match &function.game {
        GameType::Named(game) => game.clone(),
        GameType::Behind(_) => function.context_item(rt, "Game").to_token_stream(),
        GameType::Generic(game, _) => {
            let specs = commands.iter().map(|command| command.spec(&game.to_token_stream()));
            let advice = commands.iter().flat_map(|command| command.advice(Some(game)));
            let contents =
                quote!({ use #rt::fallbacks::*; #rt::Contents::Commands(&[#(#specs),*]) });
            let member = function.pack_member(rt, &contents);
            return quote!(#(#advice)* #member);
        }
    };
    // A constant with a name is at home in an `impl` too, so that the error there is ours.
    let name = may_be_in_impl
        .then(|| format_ident!("__command_{}", function.name, span = at(function.name.span())));
    let mut placement = name.as_ref().map(|name| {
        let located = rt.starting_at(name.span());
        quote_spanned!(name.span()=> let #name = #located::outside_impl(0);)
    });
    let mut entries = commands.iter().map(|command| command.entry(&game, placement.take()));
    let entries = match commands {
        [_] => entries.next().to_token_stream(),
        _ => quote!(#({ #entries })*),
    };
    match name {
        Some(name) => {
            quote!(const #name: #rt::PhantomData<#rt::u8> = { #entries #rt::PhantomData };)
        }
        None => quote!(const _: () = { #entries };),
    }
}

impl Command<'_> {
    /// The contents of a block that registers it, and checks what only the whole game can tell.
    fn entry(&self, game: &TokenStream, placement: Option<TokenStream>) -> TokenStream {
        let rt = &self.options.rt;
        // The function's own signature says so if the game is none. An impl cannot name a game that
        // only a trait can see, so loading checks the verbs of such a command.
        let is_named = matches!(self.function.game, GameType::Named(_));
        let bounds = is_named.then(|| (game as _, quote!(Game)));
        let claims = is_named.then(|| claims(&self.options, game));
        let (advice, items) = (self.advice(None), rt.register(&self.spec(game), bounds, placement));
        quote!(#(#advice)* #items #claims)
    }

    fn advice(&self, generic: Option<&Ident>) -> Vec<TokenStream> {
        self.options.role.iter().flat_map(|role| role.advice(&self.options.rt, generic)).collect()
    }

    /// Only what differs from `PLAIN` is written, since each token costs the user's build.
    fn spec(&self, game: &TokenStream) -> TokenStream {
        let (options, rt) = (&self.options, &self.options.rt);
        let (keys, values): (Vec<_>, Vec<_>) = options.fields(rt, game).into_iter().unzip();
        let site = rt.site_at(self.site);
        let namespace = Some(&self.signature.namespace).filter(|it| !it.is_empty()).into_iter();
        let help = joined(&self.function.docs, rt).into_iter();
        let role = RoleExpr::spec(options.role.as_ref(), rt, game);
        let guard = options.guard.as_ref().map(|_| quote!(guard: true,));
        let set = self.set(game).into_iter();
        // Naming a first parameter that is no context once more would be one more error.
        let clock = rt.clock((!matches!(self.function.game, GameType::Behind(_))).then_some(game));

        let call = Call { function: self.function, signature: &self.signature, rt, game };
        let unless_empty = |tokens: TokenStream| (!tokens.is_empty()).then_some(tokens).into_iter();
        let (params, patterns) = (unless_empty(call.params()), unless_empty(call.patterns()));
        let (run, keep) = (call.run(options.guard.is_some()), call.keep().into_iter());
        quote!(#rt::CommandSpec::<#game> {
            #(#keys: #values,)*
            #guard
            #(set: #set,)*
            #(namespace: #namespace,)*
            role: #role,
            clock: #clock,
            #(params: &[#params],)*
            #(patterns: &[#patterns],)*
            #(help: #help,)*
            site: #site,
            run: #run,
            #(keep: #keep,)*
            ..#rt::CommandSpec::PLAIN
        })
    }

    fn set(&self, game: &TokenStream) -> Option<TokenStream> {
        let (set, rt) = (self.options.set.as_ref()?, &self.options.rt);
        let name = display(set);
        // A pack's command may be left out with `except`, so loading checks that one.
        let check = (!matches!(self.function.game, GameType::Generic(..))).then(|| {
            let message = format!(
                "only nearby objects offer `on = {name}`, and the game has none; \
                 implement `Game::vicinity`, or remove `on`"
            );
            let (span, _) = over(set);
            let located = rt.starting_at(span);
            quote_spanned!(span=> #located::require(#rt::has_vicinity::<#game>(), #message);)
        });
        Some(
            quote!({ #check #rt::Some(&#rt::TypeName { text: #name, id: #rt::TypeId::of::<#set>() }) }),
        )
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
        let reason = format!(
            "a command that is generic over its game does nothing until it is installed; write \
             `install!({name} for YourGame);`, list it in an installed `pack!`, or name the game in place of `{game}`"
        );
        let attrs = [&[parse_quote!(#[doc(hidden)])], &self.allowed[..]].concat();
        let implementation =
            quote!(impl #parameters #rt::Pack<#game> for #name #bounds { #member });
        pack::declare(&attrs, vis, name, Some(pack::must_be_used(vis, &reason)), &implementation)
    }
}

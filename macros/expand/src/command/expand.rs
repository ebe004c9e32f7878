//! A command as data.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use super::Command;
use super::call::Call;
use super::claim::claims;
use super::function::{Function, GameType};
use super::options::Options;
use super::param::Param;
use crate::syntax::types::display;
use crate::syntax::{Entry, RoleExpr, Runtime, at, hidden, joined, over};

/// Registers the commands of one function, or leaves them for `install!`.
pub fn register(commands: &[Command<'_>]) -> TokenStream {
    let (function, rt) = (commands[0].function, &commands[0].options.rt);
    let game = match &function.game {
        GameType::Named(game) => game.clone(),
        GameType::Behind => function.context_item(rt, "Game").to_token_stream(),
        GameType::Generic(game, generics) => {
            let specs = commands.iter().map(|command| {
                let (assertions, spec) =
                    (command.call(game).assertions(), command.spec(game, &command.closure(game)));
                quote!(&{ #assertions #spec })
            });
            let generic = generics.type_params().next().map(|param| &param.ident);
            let advice = commands.iter().flat_map(|command| command.advice(generic));
            let contents = quote!({ use #rt::scope::*; #rt::Contents::Commands(&[#(#specs),*]) });
            let member = function.pack_member(rt, &contents);
            return quote!(#(#advice)* #member);
        }
    };
    // `const _` is not allowed in an `impl`. With a name, a `#[command]` that is put there gets our
    // error and not rustc's.
    let name = format_ident!("__command_{}", function.name, span = at(function.name.span()));
    let located = rt.starting_at(name.span());
    let mut placement = Some(quote_spanned!(name.span()=> let #name = #located::outside_impl(0);));
    let mut entries = commands.iter().map(|command| command.entry(&game, placement.take()));
    let entries = match commands {
        [_] => entries.next().to_token_stream(),
        _ => quote!(#({ #entries })*),
    };
    let allowed = &function.allowed;
    quote!(#(#allowed)* const #name: #rt::PhantomData<#rt::u8> = { #entries #rt::PhantomData };)
}

impl Command<'_> {
    /// The contents of a block that registers it, and checks what only the whole game can tell.
    fn entry(&self, game: &TokenStream, placement: Option<TokenStream>) -> TokenStream {
        let rt = &self.rt;
        // If the type is not a `Game`, rustc reports that at the function's signature. Where
        // `Cx<Realm>` is behind an alias, no impl can name the game, so the verbs are checked at
        // load instead.
        let is_named = matches!(self.function.game, GameType::Named(_));
        let (impls, checks) =
            if is_named { claims(&self.options, rt, game) } else { Default::default() };
        // A function is quicker to build than a closure. An `async` command's spec names its types too,
        // and a bad one is a single error only if both are in one body.
        let (run, function) = match is_named && !self.function.is_async {
            true => (quote!(Self::__run), Some(self.run_function(game))),
            false => (self.closure(game), None),
        };
        let (spec, mut assertions) = (self.spec(game, &run), self.call(game).assertions());
        assertions.extend(self.needs_vicinity(game));
        let entry = Entry {
            assumed: is_named.then(|| (game.clone(), quote!(Game))),
            may_hide_types: !self.may_use_id(),
            spec: quote!(#rt::keep_spec(#spec)),
            item: Some(quote!(#checks #function)),
            assertions,
            apart: placement,
        };
        let (advice, entry) = (self.advice(None), entry.expand(&self.options.rt));
        quote!(#(#advice)* #(#impls)* #entry)
    }

    /// Whether the spec may need the game's `Id` type: it has a check, `meta`, a role that is not
    /// one plain name, or a parameter that is not built in.
    fn may_use_id(&self) -> bool {
        let Options { role, checks, meta, .. } = &self.options;
        checks.is_some()
            || meta.is_some()
            || !matches!(role, Some(RoleExpr::Path(_)))
            || !self.signature.params.iter().all(Param::is_built_in)
    }

    fn call<'a>(&'a self, game: &'a TokenStream) -> Call<'a> {
        Call {
            function: self.function,
            signature: &self.signature,
            rt: &self.rt,
            game,
            may_capture: false,
        }
    }

    /// What reads the arguments and calls the user's function.
    fn closure(&self, game: &TokenStream) -> TokenStream {
        let ([cx, args], body) =
            (["cx", "args"].map(hidden), self.call(game).run(self.options.guard.is_some()));
        quote!(|#cx, #args| #body)
    }

    /// The same as an item.
    fn run_function(&self, game: &TokenStream) -> TokenStream {
        let ([cx, args], body) =
            (["cx", "args"].map(hidden), self.call(game).run(self.options.guard.is_some()));
        let rt = &self.rt;
        quote!(fn __run(#cx: &mut #rt::Cx<'_, #game>, #args: &#rt::Args<'_>) -> #rt::Ran { #body })
    }

    fn advice(&self, generic: Option<&Ident>) -> Vec<TokenStream> {
        self.options.role.as_ref().map_or(Vec::new(), |role| role.advice(&self.options.rt, generic))
    }

    /// The expression that builds the command's spec. It is a constant for a generic command, and
    /// runs at load for any other. Only what differs from a plain command is written, since each
    /// token costs the user's build.
    fn spec(&self, game: &TokenStream, run: &TokenStream) -> TokenStream {
        let (options, rt, call) = (&self.options, &self.rt, self.call(game));
        let name = &options.name;
        let help = joined(&self.function.docs, rt).unwrap_or_else(|| quote!(""));
        let role = RoleExpr::optional_spec(options.role.as_ref(), rt, game);
        // The first parameter may not be a `Cx` at all. Naming its game here would repeat that
        // error.
        let clock = rt.clock((!matches!(self.function.game, GameType::Behind)).then_some(game));
        let params = call.params();
        // `#[track_caller]` sees the attribute only if the path both starts and ends at it.
        let end = quote_spanned!(self.site=> >);
        let (make, params) = match self.function.game {
            GameType::Generic(..) => {
                (quote!(constant_command::<#game #end), quote!(const { &[#params] }))
            }
            _ => (quote!(command::<#game, _ #end), quote!([#params])),
        };
        let located = rt.starting_at(self.site);
        let plain =
            quote_spanned!(self.site=> #located::#make(#name, #help, #role, #clock, #params, #run));

        let (namespace, patterns) = (&self.signature.namespace, call.patterns());
        let mut fields = Vec::new();
        for (key, value) in options.fields(rt, game) {
            if key != "name" {
                fields.push(quote!(options.#key = #value));
            }
        }
        if let Some(set) = &options.set {
            let name = display(set);
            fields.push(quote!(options.set = const { ::core::option::Option::Some(&#rt::TypeName { text: #name, id: ::core::any::TypeId::of::<#set>() }) }));
        }
        fields.extend(options.guard.as_ref().map(|_| quote!(options.guard = true)));
        fields.extend((!namespace.is_empty()).then(|| quote!(options.namespace = #namespace)));
        fields.extend((!patterns.is_empty()).then(|| quote!(patterns = &[#patterns])));
        fields.extend(call.keep().map(|keep| quote!(keep = #keep)));
        let spec = hidden("spec");
        match fields.is_empty() {
            true => plain,
            false => quote!({ let mut #spec = #plain; #(#spec.#fields;)* #spec }),
        }
    }

    /// Asserts that a game with `on = Wand` implements `Game::vicinity`. A pack's command is
    /// checked at load instead, since `except` may leave it out.
    fn needs_vicinity(&self, game: &TokenStream) -> Option<TokenStream> {
        let (set, rt) = (self.options.set.as_ref()?, &self.rt);
        let message = format!(
            "only nearby objects offer `on = {}`, and the game has none; \
             implement `Game::vicinity`, or remove `on`",
            display(set)
        );
        let (span, _) = over(set);
        let located = rt.starting_at(span);
        Some(quote_spanned!(span=> #located::require(#rt::has_vicinity::<#game>(), #message);))
    }
}

impl Function {
    /// `<Type as CxFirst>::item`, where the first parameter does not spell out its game. It has
    /// exactly the type's span, so that rustc merges the errors about it.
    pub fn context_item(&self, rt: &Runtime, item: &str) -> Option<TokenStream> {
        let context = self.unspelled_context.as_ref()?;
        let judge = if self.is_async { quote!(TaskFirst) } else { quote!(CxFirst<'_, '_>) };
        let spans: Vec<_> = context.clone().into_iter().map(|token| token.span()).collect();
        let item = Ident::new(item, *spans.last()?);
        Some(quote_spanned!(spans[0]=> <#context as #rt::#judge>::#item))
    }
}

//! The code that depends on the parameters' types.
//!
//! Each type is named only as `<Type as Trait>`, with the user's own span, so that rustc merges
//! its complaints about one bad type into one error.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::LitStr;

use super::Command;
use super::param::{Param, Place};
use super::pattern::Piece;
use crate::syntax::{Runtime, at, hidden, over};

pub struct Glue<'a> {
    pub command: &'a Command,
    pub rt: &'a Runtime,
    pub game: &'a TokenStream,
}

impl Glue<'_> {
    /// The `Param` of each parameter.
    pub fn params(&self) -> TokenStream {
        let rt = self.rt;
        let params = self.command.function.params.iter().map(|param| {
            let (name, judged) = (&param.name, self.judged(param));
            let place = match param.place {
                Place::Next => quote!(Next),
                Place::Rest => quote!(Rest),
                Place::Named => quote!(Named),
                Place::Switch => quote!(Switch),
            };
            let range = param.range.as_ref().map_or(quote!(#rt::None), |range| {
                let (first, last) = over(range);
                let range = quote_spanned!(last=> (#range));
                let range = quote_spanned!(first=> &#range);
                quote!(#rt::Some(&#rt::Within::<#judged::Value> { range: #range }))
            });
            quote!(#rt::Param { name: #name, place: #rt::Place::#place, kind: #judged::KIND, range: #range })
        });
        quote!(#(#params),*)
    }

    /// The closure that reads the arguments and calls the function.
    pub fn run(&self) -> TokenStream {
        let (rt, function) = (self.rt, &self.command.function);
        let [cx, args, task] = ["cx", "args", "task"].map(hidden);
        let values: Vec<_> =
            (0..function.params.len()).map(|index| hidden(&format!("value{index}"))).collect();
        let takes = |positional| {
            let params = function
                .params
                .iter()
                .enumerate()
                .filter(move |(_, param)| param.is_positional() == positional);
            params.map(|(index, param)| self.take(index, param, &values[index]))
        };
        let (positional, options) = (takes(true), takes(false));
        let rules =
            function.params.iter().enumerate().map(|(index, param)| self.rules(index, param));

        let (name, output) = (&function.name, &function.output);
        let outcome = quote!(<#output as #rt::Outcome>::outcome);
        let given = if function.is_async { &task } else { &cx };
        let context =
            function.context_item(rt, "LEND").map_or(quote!(#given), |lend| quote!(#lend(#given)));
        let call = if function.is_async {
            let rt = rt.at(name.span());
            quote_spanned!(at(name.span())=> #rt::start(#cx, move |#task| #name(#context, #(#values),*), #outcome))
        } else {
            quote!(#outcome(#name(#context, #(#values),*)))
        };
        quote!(|#cx, #args| {
            #(#rules)*
            #(#positional)*
            #args.finish()?;
            #(#options)*
            #rt::Some(#call)
        })
    }

    /// What only a constant can decide: whether a slot may have another right behind it.
    pub fn assertions(&self) -> TokenStream {
        let params = &self.command.function.params;
        let mut assertions = TokenStream::new();
        for pattern in &self.command.patterns {
            for pair in pattern.pieces.windows(2) {
                let [Piece::Slot(first), Piece::Slot(second)] = *pair else { continue };
                let (judged, span) = (self.judged(&params[first]), pattern.source.span());
                let message = format!(
                    "nothing tells where slot `{}` ends and `{}` begins; put a word between them, \
                     or give the first a one-word type such as a number",
                    params[first].name, params[second].name
                );
                let rt = self.rt.at(span);
                assertions.extend(
                    quote_spanned!(at(span)=> #rt::require(#judged::KIND.one_word, #message);),
                );
            }
        }
        assertions
    }

    /// `<Type as Argument>`. A parameter with a default is read as an `Option`.
    fn judged(&self, param: &Param) -> TokenStream {
        let (game, ty) = (self.game, &param.ty);
        let (first, last) = over(ty);
        let rt = self.rt.at(first);
        let close = quote_spanned!(last=> >);
        match (param.place, &param.default) {
            (Place::Switch, _) => quote_spanned!(first=> <#ty as #rt::Switch<#game>>),
            (_, None) => quote_spanned!(first=> <#ty as #rt::Argument<#game, _>>),
            (_, Some(_)) => {
                quote_spanned!(first=> <#rt::Option<#ty #close as #rt::Argument<#game, _>>)
            }
        }
    }

    fn take(&self, index: usize, param: &Param, value: &Ident) -> TokenStream {
        let (rt, ty, judged) = (self.rt, &param.ty, self.judged(param));
        let [cx, args] = ["cx", "args"].map(hidden);
        let taken = quote!(#judged::take(#args, #cx, #index)?);
        let default = match &param.default {
            None => return quote!(let #value = #taken;),
            Some(text) if syn::parse2::<LitStr>(text.to_token_stream()).is_ok() => {
                quote!(<#ty as #rt::DefaultText>::from_text(#text))
            }
            Some(default) => quote!({ let #value: #ty = #default; #value }),
        };
        quote!(let #value = #taken.unwrap_or_else(|| #default);)
    }

    /// Asks the traits whether the parameter's type suits its position and its attributes.
    fn rules(&self, index: usize, param: &Param) -> TokenStream {
        let Command { function, patterns, .. } = self.command;
        let leads = match &patterns[..] {
            [] => {
                param.is_positional()
                    && function.params[index + 1..].iter().any(Param::is_positional)
            }
            _ => patterns
                .iter()
                .any(|it| it.has_slot(index) && it.pieces.last() != Some(&Piece::Slot(index))),
        };
        let left_out =
            param.is_positional() && patterns.iter().any(|pattern| !pattern.has_slot(index));
        let rules = [
            (leads, "MayLead"),
            (left_out, "MayOmit"),
            (matches!(param.place, Place::Named | Place::Rest), "MayBeNamed"),
            (param.range.is_some(), "MayHaveRange"),
            (function.is_async && param.place != Place::Switch, "MayOutliveLine"),
        ];
        let (rt, judged, (_, last)) = (self.rt, self.judged(param), over(&param.ty));
        let rules = rules
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, rule)| Ident::new(rule, last));
        let shape = quote_spanned!(last=> #judged::SHAPE);
        quote!(#(#rt::#rules::check(#shape);)*)
    }
}

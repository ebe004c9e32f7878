//! The code that depends on the parameters' types.
//!
//! Each type is named only as `<Type as Trait>`, with the user's own span, so that rustc merges
//! its complaints about one bad type into one error.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{Expr, LitStr};

use super::function::Function;
use super::param::{Param, Place};
use super::pattern::Piece;
use super::range;
use super::signature::Signature;
use crate::syntax::types::{at_scoped_part, display, scoped_part};
use crate::syntax::{Runtime, at, hidden, joined, over};

/// The runtime has a function such as `run2` for each number of parameters up to this.
const MOST_READERS: usize = 6;

pub struct Call<'a> {
    pub function: &'a Function,
    pub signature: &'a Signature,
    pub rt: &'a Runtime,
    pub game: &'a TokenStream,
    /// Whether the handler is an action's closure, and so cannot be passed as a function.
    pub may_capture: bool,
}

impl Call<'_> {
    /// The `Param` of each parameter.
    pub fn params(&self) -> TokenStream {
        let params = self.signature.params.iter().map(|param| self.param(param));
        quote!(#(#params),*)
    }

    /// Only what differs from `param` is written, since each token costs the user's build.
    fn param(&self, param: &Param) -> TokenStream {
        let (rt, Param { name, ident, .. }) = (self.rt, param);
        let place = match param.place {
            Place::Next => None,
            Place::Rest => Some(quote!(Rest)),
            Place::Named => Some(quote!(Named)),
            Place::Switch => Some(quote!(Switch)),
            Place::Path => Some(quote!(Path)),
        };
        let (mut fields, judged) = (TokenStream::new(), self.judged(param));
        let some = quote!(::core::option::Option::Some);
        if name != ident {
            fields.extend(quote!(ident: #ident,));
        }
        if let Some(help) = joined(&param.docs, rt) {
            fields.extend(quote!(help: #help,));
        }
        if let Some(place) = place {
            fields.extend(quote!(place: #rt::Place::#place,));
        }
        if let Some(range) = self.range(param) {
            fields.extend(quote!(range: #some(const { #range }),));
        }
        if let Some(default) = &param.default {
            let text = default_text(default);
            fields.extend(quote!(default: #some(#text),));
        }
        if let Some(short) = &param.short {
            fields.extend(quote!(short: #some(#short),));
        }
        if let Some(separator) = &param.separator {
            let text = separator.value().to_string();
            fields.extend(quote!(separator: #some(#text),));
        }
        if param.abbrev.is_some() {
            fields.extend(quote!(abbreviates: true,));
        }
        let plain = quote!(#rt::param(#name, #judged::KIND));
        if fields.is_empty() { plain } else { quote!(#rt::Param { #fields ..#plain }) }
    }

    fn range(&self, param: &Param) -> Option<TokenStream> {
        let (rt, range, judged) = (self.rt, param.range.as_ref()?, self.judged(param));
        let (first, last) = over(range);
        let range = quote_spanned!(last=> (#range));
        let range = quote_spanned!(first=> &#range);
        let default = match param.default.as_ref().filter(|it| range::is_constant(it)) {
            Some(default) => {
                let default = self.default(param, default);
                quote!(::core::option::Option::Some(|| #default))
            }
            None => quote!(::core::option::Option::None),
        };
        Some(quote!(&#rt::Within::<#judged::Value, _> { range: #range, default: #default }))
    }

    pub fn patterns(&self) -> TokenStream {
        let rt = self.rt;
        let patterns = self.signature.patterns.iter().map(|pattern| {
            let pieces = pattern.pieces.iter().map(|piece| match piece {
                Piece::Slot(index) => quote!(#rt::Piece::Slot(#index)),
                Piece::Words(words) => quote!(#rt::Piece::Words(&[#(#words),*])),
                Piece::NoSpace => quote!(#rt::Piece::NoSpace),
            });
            quote!(&[#(#pieces),*])
        });
        quote!(#(#patterns),*)
    }

    /// A closure's body that reads the arguments, and gives the `outcome` of `handler` for them.
    pub fn read(&self, handler: &TokenStream, outcome: &TokenStream) -> TokenStream {
        let [cx, args] = ["cx", "args"].map(hidden);
        let (rt, params) = (self.rt, &self.signature.params);
        let judged = self.each_judged();
        let run = match &params[..] {
            [only] if !only.is_option() && self.has_runner() => {
                let run = self.runner("run_alone");
                quote!(#run(#cx, #args, #(#judged)*::read_alone, #handler, #outcome))
            }
            _ if self.has_runner() => {
                let run = self.runner(&format!("run{}", params.len()));
                quote!(#run(#cx, #args, #(#judged::READER,)* #handler, #outcome))
            }
            _ => {
                let values = self.values();
                quote! {
                    #(let mut #values = #rt::Holder::EMPTY;)*
                    #rt::bind(#cx, #args, &mut [#(#judged::READER.slot(&mut #values, #cx)),*])?;
                    let (#(#values,)*) = (#(#judged::READER.take(#values, #cx)?,)*);
                    ::core::option::Option::Some(#outcome(#rt::with_cx(#cx, (#(#values,)*), #handler)))
                }
            }
        };
        let rules = params.iter().enumerate().map(|(index, param)| self.rules(index, param));
        quote!({ #(#rules)* #run })
    }

    /// Whether a function such as `run2` can make the call. All commands with the same types share that.
    fn has_runner(&self) -> bool {
        self.signature.params.len() <= MOST_READERS && !self.may_capture
    }

    /// The path of a function that is given the parameters' types. rustc reports `One<NotAScope>`
    /// there too, so the path has that type's span, and the two errors are merged.
    fn runner(&self, name: &str) -> TokenStream {
        let scoped = self.signature.params.iter().find_map(|param| scoped_part(&param.ty));
        let tokens = scoped.unwrap_or_default();
        let [first, .., last] = &tokens[..] else {
            let (rt, name) = (self.rt, format_ident!("{name}"));
            return quote!(#rt::#name);
        };
        let (rt, name) = (self.rt.starting_at(first.span()), Ident::new(name, last.span()));
        quote!(#rt::#name)
    }

    /// A handler for [`read`](Self::read) that fills in the defaults, and gives the values to `call`.
    pub fn adapter(&self, call: &dyn Fn(Vec<TokenStream>) -> TokenStream) -> TokenStream {
        let (cx, params, values) = (hidden("cx"), &self.signature.params, self.values());
        let mut given = Vec::new();
        for (param, value) in params.iter().zip(&values) {
            given.push(match &param.default {
                Some(default) => {
                    let default = self.default(param, default);
                    quote!(::core::option::Option::unwrap_or_else(#value, || #default))
                }
                None => quote!(#value),
            });
        }
        let call = call(given);
        match self.has_runner() {
            true => quote!(|#cx, #(#values),*| #call),
            false => quote!(|#cx, (#(#values,)*)| #call),
        }
    }

    /// Code that reads the arguments and calls the function, given `cx` and `args`. A guard reads none.
    pub fn run(&self, is_guard: bool) -> TokenStream {
        let (rt, function, params) = (self.rt, self.function, &self.signature.params);
        let [cx, task] = ["cx", "task"].map(hidden);
        let (name, output) = (&function.name, &function.output);
        let output = output.clone().unwrap_or_else(|| quote!(#rt::Never));
        let outcome = quote!(<#output as #rt::HandlerReturn>::result);
        let (given, lend) =
            (if function.is_async { &task } else { &cx }, function.context_item(rt, "LEND"));
        let context = lend.as_ref().map_or(quote!(#given), |lend| quote!(#lend(#given)));
        let is_plain = lend.is_none()
            && function.is_ordinary
            && self.has_runner()
            && params.iter().all(|it| it.default.is_none());
        if is_guard {
            quote!(#rt::run_guard(#cx, |#cx| #name(#context), #outcome))
        } else if function.is_async {
            let located = rt.at(name.span());
            let start = self.adapter(&|values| {
                quote_spanned!(at(name.span())=> #located::start(#cx, move |#task| #name(#context, #(#values),*), #outcome))
            });
            self.read(&start, &quote!(::core::convert::identity))
        } else if is_plain {
            self.read(&quote!(#name), &outcome)
        } else {
            self.read(&self.adapter(&|values| quote!(#name(#context, #(#values),*))), &outcome)
        }
    }

    /// For an `async` command, the closure that reads its arguments again, to compare them.
    pub fn keep(&self) -> Option<TokenStream> {
        let (rt, params) = (self.rt, &self.signature.params);
        if !self.function.is_async || params.is_empty() {
            return None;
        }
        let args = hidden("args");
        let values = self.values();
        let judged = self.each_judged();
        Some(quote!(::core::option::Option::Some(|#args| {
            #(let mut #values = #rt::Holder::EMPTY;)*
            #args.bind(&mut [#(#judged::slot(&mut #values)),*]);
            #rt::vec![#(#judged::take(#values).and_then(|#values| #rt::Keep(#values).kept())),*]
        })))
    }

    /// Whether it is an action whose closure does not name its game.
    fn infers_game(&self) -> bool {
        self.game.to_string() == "_"
    }

    fn values(&self) -> Vec<Ident> {
        (0..self.signature.params.len()).map(|index| hidden(&format!("value{index}"))).collect()
    }

    /// The statements that check what only a constant can decide.
    pub fn assertions(&self) -> TokenStream {
        let all = (0..self.signature.params.len()).map(|index| self.assertions_of(index));
        quote!(#(#all)*)
    }

    /// Checks a parameter's range, that its type ends by itself if another slot follows at once,
    /// that an `async` command can compare it, and that `abbrev` has words to abbreviate.
    fn assertions_of(&self, index: usize) -> TokenStream {
        let params = &self.signature.params;
        let param = &params[index];
        let judged = self.judged(param);
        let kind = quote!(#judged::KIND);
        let mut assertions = range::assertions(param, self.rt);
        for pattern in self.signature.patterns.iter().filter(|_| param.separator.is_none()) {
            for pair in pattern.pieces.windows(2) {
                let [Piece::Slot(first), Piece::Slot(second)] = *pair else { continue };
                if first != index {
                    continue;
                }
                let message = format!(
                    "nothing tells where slot `{}` ends and `{}` begins; put a word between them, \
                     or give the first a one-word type such as a number",
                    param.ident, params[second].ident
                );
                let span = pattern.source.span();
                let rt = self.rt.at(span);
                assertions.extend(
                    quote_spanned!(at(span)=> #rt::require(#kind.ends_itself(), #message);),
                );
            }
        }
        if self.function.is_async && param.place != Place::Switch && !param.is_built_in() {
            assertions.extend(self.needs_comparison(param, &kind));
        }
        if let Some(span) = param.abbrev.as_ref().map(|abbrev| abbrev.span()) {
            let rt = self.rt.at(span);
            let message = "this type has no fixed words to abbreviate; remove `abbrev`, or give the type `CHOICES`";
            assertions
                .extend(quote_spanned!(at(span)=> #rt::require(#kind.has_choices(), #message);));
        }
        assertions
    }

    /// A paused command compares what a hand-written type gives now with what it gave at first.
    fn needs_comparison(&self, param: &Param, kind: &TokenStream) -> TokenStream {
        let message = format!(
            "`{}` needs `PartialEq` in an `async` command, which must notice when its words come \
             to mean something else while it is paused; add `#[derive(PartialEq)]` to the type \
             and to each of its parts",
            display(&param.ty).replace(['{', '}'], "")
        );
        let (rt, ty, (first, last)) = (self.rt, at_scoped_part(&param.ty), over(&param.ty));
        let test = quote!(!#kind.is_hand_written() || <#rt::Keep<#ty>>::IS_COMPARABLE);
        let (rt, arguments) = (rt.starting_at(first), quote_spanned!(last=> (#test, #message)));
        quote!(#rt::require #arguments;)
    }

    fn each_judged(&self) -> Vec<TokenStream> {
        self.signature.params.iter().map(|param| self.judged(param)).collect()
    }

    /// `<Type as Argument>`. A parameter with a default is read as an `Option`.
    fn judged(&self, param: &Param) -> TokenStream {
        let (game, ty) = (self.game, at_scoped_part(&param.ty));
        let (first, last) = over(&ty);
        let rt = self.rt.at(first);
        let by =
            if param.from_str.is_some() { quote!(#rt::ByFromStr) } else { quote!(#rt::ByType) };
        let close = quote_spanned!(last=> >);
        match (param.place, &param.default) {
            (Place::Switch, _) => quote_spanned!(first=> <#ty as #rt::SwitchType<'_, #game>>),
            (_, None) => quote_spanned!(first=> <#ty as #rt::Argument<'_, #game, #by, _>>),
            (_, Some(_)) => {
                quote_spanned!(first=> <::core::option::Option<#ty #close as #rt::Argument<'_, #game, #by, _>>)
            }
        }
    }

    fn default(&self, param: &Param, default: &Expr) -> TokenStream {
        let (rt, ty, value) = (self.rt, &param.ty, hidden("default"));
        match syn::parse2::<LitStr>(default.to_token_stream()) {
            Ok(text) => quote!(<#ty as #rt::DefaultText>::from_text(#text)),
            Err(_) => quote!({ let #value: #ty = #default; #value }),
        }
    }

    /// Asks the traits whether the parameter's type suits its position and its attributes.
    fn rules(&self, index: usize, param: &Param) -> TokenStream {
        let Self { function, signature, .. } = self;
        let rules = [
            (signature.leads(index) && !param.is_plainly_one_word(), "MayLead"),
            (signature.omits(index), "MayOmit"),
            (param.place == Place::Named, "MayBeNamed"),
            (param.place == Place::Rest, "MayBeRest"),
            (param.place == Place::Path, "MayStandInPath"),
            (param.separator.is_some(), "MaySeparate"),
            (param.range.is_some(), "MayHaveRange"),
            (function.is_async && param.place != Place::Switch, "MayOutliveLine"),
        ];
        if !rules.iter().any(|&(applies, _)| applies) {
            return TokenStream::new();
        }
        let (rt, judged, (_, last)) = (self.rt, self.judged(param), over(&param.ty));
        let rules = rules
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, rule)| Ident::new(rule, last));
        let cx = hidden("cx");
        let shape = match self.infers_game() {
            true => quote_spanned!(last=> #judged::shape_in(#cx)),
            false => quote_spanned!(last=> #judged::SHAPE),
        };
        quote!(#(#rt::#rules::check(#shape);)*)
    }
}

/// A default as it is written, without the quotes of a string.
fn default_text(default: &Expr) -> String {
    syn::parse2::<LitStr>(default.to_token_stream())
        .map_or_else(|_| display(default), |it| it.value())
}

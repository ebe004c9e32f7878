//! The code that depends on the parameters' types.
//!
//! Each type is named only as `<Type as Trait>`, with the user's own span, so that rustc merges
//! its complaints about one bad type into one error.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::{Expr, LitStr};

use super::function::Function;
use super::param::{Param, Place};
use super::pattern::Piece;
use super::signature::Signature;
use crate::syntax::types::display;
use crate::syntax::{Runtime, at, hidden, over};

pub struct Call<'a> {
    pub function: &'a Function,
    pub signature: &'a Signature,
    pub rt: &'a Runtime,
    pub game: &'a TokenStream,
}

impl Call<'_> {
    /// The `Param` of each parameter.
    pub fn params(&self) -> TokenStream {
        let rt = self.rt;
        let optional = |value: Option<TokenStream>| {
            value.map_or(quote!(#rt::None), |it| quote!(#rt::Some(#it)))
        };
        let params = self.signature.params.iter().enumerate().map(|(index, param)| {
            let (Param { name, ident, docs, .. }, judged) = (param, self.judged(param));
            let kind = self.kind(index);
            let place = match param.place {
                Place::Next => quote!(Next),
                Place::Rest => quote!(Rest),
                Place::Named => quote!(Named),
                Place::Switch => quote!(Switch),
                Place::Path => quote!(Path),
            };
            let range = optional(param.range.as_ref().map(|range| {
                let (first, last) = over(range);
                let range = quote_spanned!(last=> (#range));
                let range = quote_spanned!(first=> &#range);
                quote!(&#rt::Within::<#judged::Value, _> { range: #range })
            }));
            let short = optional(param.short.as_ref().map(ToTokens::to_token_stream));
            let separator = optional(
                param.separator.as_ref().map(|it| it.value().to_string().to_token_stream()),
            );
            let help =
                if docs.is_empty() { quote!("") } else { quote!(#rt::concat!(#(#docs, "\n"),*)) };
            let default =
                optional(param.default.as_ref().map(|it| default_text(it).to_token_stream()));
            let abbreviates = param.abbrev.is_some();
            quote!(#rt::Param {
                name: #name,
                ident: #ident,
                help: #help,
                place: #rt::Place::#place,
                kind: #kind,
                range: #range,
                default: #default,
                short: #short,
                separator: #separator,
                abbreviates: #abbreviates,
            })
        });
        quote!(#(#params),*)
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

    /// The statements that read the arguments into [`values`](Self::values).
    pub fn read(&self) -> TokenStream {
        let [cx, args] = ["cx", "args"].map(hidden);
        let (params, values) = (&self.signature.params, self.values());
        let is_alone = matches!(&params[..], [only] if !only.is_option());
        let bind = (!is_alone).then(|| self.bind(&cx));
        let takes = params.iter().zip(&values).map(|(param, value)| {
            let judged = self.judged(param);
            let taken = match is_alone {
                true => quote!(#judged::read_alone(#args, #cx.game, #cx.actor)?),
                false if self.infers_game() => quote!(#judged::take_in(#value, #args)?),
                false => quote!(#judged::take(#value)?),
            };
            self.or_default(param, value, taken)
        });
        let rules = params.iter().enumerate().map(|(index, param)| self.rules(index, param));
        quote!(#(#rules)* #bind #(#takes)*)
    }

    /// The closure that reads the arguments and calls the function. A guard reads none.
    pub fn run(&self, is_guard: bool) -> TokenStream {
        let (rt, function, values) = (self.rt, self.function, self.values());
        let [cx, args, task] = ["cx", "args", "task"].map(hidden);
        let read = if is_guard { quote!(let _ = #args;) } else { self.read() };
        let (name, output) = (&function.name, &function.output);
        let outcome = quote!(<#output as #rt::HandlerReturn>::result);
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
            #read
            #rt::Some(#call)
        })
    }

    /// For an `async` command, the closure that reads its arguments again, to compare them.
    pub fn keep(&self) -> TokenStream {
        let (rt, params) = (self.rt, &self.signature.params);
        if !self.function.is_async || params.is_empty() {
            return quote!(#rt::None);
        }
        let [game, actor, args] = ["game", "actor", "args"].map(hidden);
        let values = self.values();
        let judged: Vec<_> = params.iter().map(|param| self.judged(param)).collect();
        quote!(#rt::Some(|#game, #actor, #args| {
            use #rt::NotComparable as _;
            #(let mut #values = #rt::Holder::EMPTY;)*
            #args.bind(#game, #actor, &mut [#(#judged::slot(&mut #values)),*]);
            #rt::vec![#(#judged::take(#values).and_then(|#values| #rt::Keep(#values).kept())),*]
        }))
    }

    /// Whether it is an action whose closure does not name its game.
    fn infers_game(&self) -> bool {
        self.game.to_string() == "_"
    }

    pub fn values(&self) -> Vec<Ident> {
        (0..self.signature.params.len()).map(|index| hidden(&format!("value{index}"))).collect()
    }

    /// Makes a slot for each parameter, and has the binder fill them.
    fn bind(&self, cx: &Ident) -> TokenStream {
        let (rt, args, values) = (self.rt, hidden("args"), self.values());
        let judged = self.signature.params.iter().map(|param| self.judged(param));
        let params = &self.signature.params;
        let options = (0..params.len()).filter(|&index| params[index].is_option());
        quote! {
            #(let mut #values = #rt::Holder::EMPTY;)*
            #args.bind(#cx.game, #cx.actor, &[#(#options),*], &mut [#(#judged::slot(&mut #values)),*])?;
        }
    }

    /// A parameter's `Kind`, checked for what only a constant can decide: whether its slot may have
    /// another right behind it, and whether its type has words to abbreviate.
    fn kind(&self, index: usize) -> TokenStream {
        let (params, kind) = (&self.signature.params, hidden("kind"));
        let param = &params[index];
        let mut assertions = TokenStream::new();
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
                assertions
                    .extend(quote_spanned!(at(span)=> #rt::require(#kind.ends_itself, #message);));
            }
        }
        if let Some(span) = param.abbrev.as_ref().map(|abbrev| abbrev.span()) {
            let rt = self.rt.at(span);
            let message = "this type has no fixed words to abbreviate; remove `abbrev`, or give the type `CHOICES`";
            assertions
                .extend(quote_spanned!(at(span)=> #rt::require(#kind.has_choices(), #message);));
        }
        let judged = self.judged(param);
        match assertions.is_empty() {
            true => quote!(#judged::KIND),
            false => quote!({ let #kind = #judged::KIND; #assertions #kind }),
        }
    }

    /// `<Type as Argument>`. A parameter with a default is read as an `Option`.
    fn judged(&self, param: &Param) -> TokenStream {
        let (game, ty) = (self.game, &param.ty);
        let (first, last) = over(ty);
        let rt = self.rt.at(first);
        let by =
            if param.from_str.is_some() { quote!(#rt::ByFromStr) } else { quote!(#rt::ByType) };
        let close = quote_spanned!(last=> >);
        match (param.place, &param.default) {
            (Place::Switch, _) => quote_spanned!(first=> <#ty as #rt::Switch<#game>>),
            (_, None) => quote_spanned!(first=> <#ty as #rt::Argument<#game, #by, _>>),
            (_, Some(_)) => {
                quote_spanned!(first=> <#rt::Option<#ty #close as #rt::Argument<#game, #by, _>>)
            }
        }
    }

    fn or_default(&self, param: &Param, value: &Ident, taken: TokenStream) -> TokenStream {
        let (rt, ty) = (self.rt, &param.ty);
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
        let Self { function, signature, .. } = self;
        let rules = [
            (signature.leads(index), "MayLead"),
            (signature.omits(index), "MayOmit"),
            (param.place == Place::Named, "MayBeNamed"),
            (param.place == Place::Rest, "MayBeRest"),
            (param.place == Place::Path, "MayStandInPath"),
            (param.separator.is_some(), "MaySeparate"),
            (param.range.is_some(), "MayHaveRange"),
            (function.is_async && param.place != Place::Switch, "MayOutliveLine"),
        ];
        let (rt, judged, (_, last)) = (self.rt, self.judged(param), over(&param.ty));
        let rules = rules
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, rule)| Ident::new(rule, last));
        let args = hidden("args");
        let shape = match self.infers_game() {
            true => quote_spanned!(last=> #judged::shape_in(#args)),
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

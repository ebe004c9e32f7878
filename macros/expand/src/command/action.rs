//! `action!("give", AA_VERB, |cx: &mut Cx<Realm>, n: u32, who: Player| ..)`

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Expr, ExprClosure, ItemFn, Pat, Result, Token, parse_quote};

use super::call::Call;
use super::function::{Function, GameType};
use super::options::Options;
use super::signature::Signature;
use crate::syntax::{Errors, Runtime, bodies, hidden, parse_tail, value};

const OPTIONS: &[&str] = &["pattern = \"{item} to {who}\"", Runtime::OPTION];
const FORM: &str = "write `action!(verb, AA_VERB, |cx: &mut Cx<YourGame>, count: u32| { .. })`";

/// Expands `action!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    match errors.parse(input, action).flatten().filter(|_| errors.is_empty()) {
        Some(action) => action,
        None => quote!({ #errors }),
    }
}

fn action(input: ParseStream, errors: &mut Errors) -> Result<Option<TokenStream>> {
    let verb: Expr = value(input, FORM)?;
    value::<Token![,]>(input, FORM)?;
    if input.peek(Token![|]) || input.peek(Token![move]) {
        return Err(input.error("a flag comes before the closure; write `AA_VERB,` here"));
    }
    let flag: Expr = value(input, FORM)?;
    value::<Token![,]>(input, FORM)?;
    let closure = bodies::closure(
        input,
        &format!("the handler is a closure, whose parameters say what to parse; {FORM}"),
    )?;
    let mut options = Options::default();
    parse_tail(input, OPTIONS, errors, |key, input| options.read(key, input))?;

    let mut item = as_function(&closure)?;
    let Some(function) = Function::parse(&mut item, errors) else { return Ok(None) };
    let (signature, rt) = (Signature::check(&options, &function, errors), &options.rt);
    let game = match &function.game {
        GameType::Named(game) => game.clone(),
        _ => quote!(_),
    };
    let call =
        Call { function: &function, signature: &signature, rt, game: &game, may_capture: true };
    let (params, patterns, assertions) = (call.params(), call.patterns(), call.assertions());
    let [cx, args] = ["cx", "args"].map(hidden);

    let ExprClosure { capture, output, body, .. } = &closure;
    let context = &closure.inputs[0];
    let lent = match function.context_item(rt, "LEND").filter(|_| matches!(context, Pat::Type(_))) {
        Some(lend) => quote!(#lend(&mut *#cx)),
        None => quote!(&mut *#cx),
    };
    let handler = call.adapter(&|values| {
        let inputs = item.sig.inputs.iter().skip(1);
        quote!(#rt::call(|| #output {
            let #context = #lent;
            #(let #inputs = #values;)*
            #body
        }))
    });
    let run = call.read(&handler, &quote!(#rt::HandlerReturn::result));
    Ok(Some(quote! {
        #rt::action::<#game>(#verb, #flag, const { #assertions &[#params] }, &[#patterns], #capture |#cx, #args| #run)
    }))
}

/// The closure's parameters as those of a command, to be checked in the same way.
fn as_function(closure: &ExprClosure) -> Result<ItemFn> {
    if let Some(asyncness) = closure.asyncness {
        return Err(Error::new_spanned(
            asyncness,
            "an action cannot be `async`; write a `#[command]`",
        ));
    }
    let mut inputs = closure.inputs.iter();
    let context = match inputs.next() {
        Some(Pat::Type(typed)) => typed.to_token_stream(),
        Some(name) => quote!(#name: _),
        None => return Err(Error::new(Span::call_site(), FORM)),
    };
    if let Some(untyped) = inputs.clone().find(|input| !matches!(input, Pat::Type(_))) {
        let advice = format!("say what to parse, as in `{}: u32`", untyped.to_token_stream());
        return Err(Error::new_spanned(untyped, advice));
    }
    Ok(parse_quote!(fn action(#context, #(#inputs),*) {}))
}

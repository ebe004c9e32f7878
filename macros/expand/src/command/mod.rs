//! `#[command]`: parse the options and the function, check them together, then expand.

pub mod action;
mod call;
mod claim;
mod expand;
mod flag;
mod function;
mod member;
pub mod options;
mod pace;
mod param;
mod pattern;
mod range;
mod signature;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use syn::spanned::Spanned;
use syn::{Attribute, ItemFn, Meta, Result};

use crate::syntax::types::is_punct;
use crate::syntax::{Errors, Runtime, bodies};
use function::{Function, take_attributes};
use options::Options;
use signature::Signature;

/// A command that has passed every check that a macro can make.
struct Command<'a> {
    options: Options,
    function: &'a Function,
    signature: Signature,
    /// The runtime, as its spec names it.
    rt: Runtime,
    /// Where its attribute stands.
    site: Span,
}

/// Expands `#[command]`.
pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    expand_adapted(options, item, |_| Ok(None))
}

/// The same for an engine, whose commands may take or return things of its own.
///
/// `adapt` gets the function, with its body unparsed and without any further `#[command]`s. It may
/// change it, and may give a wrapper, which is then registered under the function's verbs.
pub fn expand_adapted(
    options: TokenStream,
    item: TokenStream,
    adapt: impl FnOnce(&mut ItemFn) -> Result<Option<ItemFn>>,
) -> TokenStream {
    let mut errors = Errors::default();
    let Some(mut item_fn) = bodies::function(item.clone()) else {
        errors.add_here(
            "`#[command]` goes on a function, such as `fn look(cx: &mut Cx<YourGame>) { .. }`",
        );
        return quote!(#errors #item);
    };
    // A function may have several `#[command]`s. The first removes the `#[arg]`s that the others
    // need, so it expands them all.
    let mut all = Vec::new();
    let mut add = |tokens, site| {
        all.push((Options::parse(tokens, &item_fn.sig.ident, site, &mut errors), site));
    };
    add(options, Span::call_site());
    for attr in &take_attributes(&mut item_fn.attrs, is_command) {
        if let Meta::List(list) = &attr.meta {
            add(list.tokens.clone(), attr.span());
        }
    }
    // One `crate = path` serves them all.
    let rt = all[0].0.rt.clone();
    for (options, _) in &mut all {
        options.rt.default_to(&rt);
    }

    let registration = errors.keep(adapt(&mut item_fn)).and_then(|wrapper| match wrapper {
        None => register(all, &mut item_fn, &mut errors),
        Some(mut wrapper) => {
            let registration = register(all, &mut wrapper, &mut errors);
            Some(quote!(const _: () = { #wrapper #registration };))
        }
    });
    // The function comes back whatever happens, so that one mistake is one error.
    quote!(#errors #item_fn #registration)
}

/// `all` has the options of each `#[command]`, and where it stands.
fn register(
    all: Vec<(Options, Span)>,
    item: &mut ItemFn,
    errors: &mut Errors,
) -> Option<TokenStream> {
    let function = Function::parse(item, errors)?;
    let mut commands = Vec::new();
    for (options, site) in all {
        let signature = Signature::check(&options, &function, errors);
        let rt = options.rt.imported();
        commands.push(Command { rt, options, function: &function, signature, site });
    }
    Some(match errors.is_empty() {
        true => expand::register(&commands),
        false => function.stand_in(&commands[0].options.rt),
    })
}

/// `use` may have renamed the macro, so it is also known by the role that it must name.
fn is_command(attr: &Attribute) -> bool {
    let Meta::List(list) = &attr.meta else { return false };
    let tokens: Vec<_> = list.tokens.clone().into_iter().collect();
    let names_role = tokens.windows(3).any(|three| {
        matches!(&three[0], TokenTree::Ident(key) if key == "role")
            && is_punct(&three[1], '=')
            && !matches!(three[2], TokenTree::Literal(_))
    });
    names_role || list.path.is_ident("command")
}

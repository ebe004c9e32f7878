//! What a command's function says about it.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::{
    Attribute, Expr, FnArg, GenericParam, Generics, ItemFn, ReturnType, Safety, Signature, Type,
    Visibility, parse_quote,
};

use super::param::Param;
use crate::syntax::types::{argument_of, bare, mentions, without_lifetimes};
use crate::syntax::{Errors, bodies, docs};

pub struct Function {
    pub vis: Visibility,
    pub name: Ident,
    pub is_async: bool,
    /// Whether it can be passed on as a `fn`. It is not `extern`, and names no lifetimes, which only a call
    /// can shorten to suit one another.
    pub is_ordinary: bool,
    pub game: GameType,
    /// The first parameter's type, unless it is spelled as `&mut Cx<..>` or `Task<..>`.
    pub unspelled_context: Option<TokenStream>,
    pub params: Vec<Param>,
    /// `None` for `!`.
    pub output: Option<TokenStream>,
    pub docs: Vec<Expr>,
    /// The lints that it allows or expects, and its own deprecation, as `#[allow]`s.
    pub allowed: Vec<Attribute>,
}

pub enum GameType {
    /// Read straight from `Cx<Realm>` or `Task<Realm>`.
    Named(TokenStream),
    /// Not spelled out, as when an alias stands for `Cx<Realm>`. A trait finds it from the
    /// function's `unspelled_context`.
    Behind,
    /// `G` or `Mud<T>`, and the function's parameters with their bounds.
    Generic(TokenStream, Generics),
}

impl Function {
    /// Also takes `#[arg]` and doc comments off the parameters, where rustc would refuse them.
    pub fn parse(item: &mut ItemFn, errors: &mut Errors) -> Option<Self> {
        let before = errors.count();
        let (mut params, mut is_first) = (Vec::new(), true);
        for input in &mut item.sig.inputs {
            let FnArg::Typed(typed) = input else { continue };
            let attrs = take_attributes(&mut typed.attrs, is_for_macro);
            if !std::mem::take(&mut is_first) {
                if let Some(param) = Param::parse(&attrs, typed, errors) {
                    params.push(param);
                }
            } else if let Some(attr) = attrs.iter().find(|attr| attr.path().is_ident("arg")) {
                errors.add(
                    attr,
                    "the first parameter is the command's context, not an argument; remove `#[arg]`",
                );
            }
        }

        let first = first_type(&item.sig, errors)?;
        let named = spelled_game(first, item.sig.asyncness.is_some());
        let game = game_type(&item.sig, first, named, errors);

        let function = Self {
            vis: item.vis.clone(),
            name: item.sig.ident.clone(),
            is_async: item.sig.asyncness.is_some(),
            is_ordinary: item.sig.generics.lifetimes().next().is_none() && item.sig.abi.is_none(),
            game: game?,
            unspelled_context: named.is_none().then(|| without_lifetimes(first)),
            params,
            output: match &item.sig.output {
                ReturnType::Default => Some(quote!(())),
                ReturnType::Type(_, ty) if matches!(bare(ty), Type::Never(_)) => None,
                ReturnType::Type(_, ty) if mentions(ty, "impl") => Some(quote!(_)),
                ReturnType::Type(_, ty) => Some(without_lifetimes(ty)),
            },
            docs: docs(&item.attrs),
            allowed: item.attrs.iter().filter_map(allowed).collect(),
        };
        allow_hidden_lifetimes(item);
        // A generic one needs its stand-in, so that a `pack!` of it adds no errors.
        let is_generic = matches!(function.game, GameType::Generic(..));
        (errors.count() == before || is_generic).then_some(function)
    }
}

/// Takes out the attributes that pass `test`.
pub fn take_attributes(attrs: &mut Vec<Attribute>, test: fn(&Attribute) -> bool) -> Vec<Attribute> {
    attrs.extract_if(.., |attr| test(attr)).collect()
}

fn is_for_macro(attr: &Attribute) -> bool {
    attr.path().is_ident("arg") || attr.path().is_ident("doc")
}

fn allowed(attr: &Attribute) -> Option<Attribute> {
    if attr.path().is_ident("deprecated") {
        return Some(parse_quote!(#[allow(deprecated)]));
    }
    let list = attr.meta.require_list().ok()?;
    let lints = &list.tokens;
    let is_allowed = list.path.is_ident("allow") || list.path.is_ident("expect");
    is_allowed.then(|| parse_quote!(#[allow(#lints)]))
}

fn first_type<'a>(signature: &'a Signature, errors: &mut Errors) -> Option<&'a Type> {
    let is_async = signature.asyncness.is_some();
    let context = if is_async { "task: Task<YourGame>" } else { "cx: &mut Cx<YourGame>" };
    if let Safety::Unsafe(token) = &signature.safety {
        errors.add(token, "any player can call a command, so it cannot be `unsafe`; remove this");
    }
    match signature.inputs.first() {
        Some(FnArg::Typed(first)) if !mentions(&first.ty, "Self") => {
            check_pausing(&first.ty, is_async, errors);
            Some(&*first.ty)
        }
        Some(receiver) => {
            errors.add(
                receiver,
                format!(
                    "a command is a free function, not a method; move it out, and take `{context}`"
                ),
            );
            None
        }
        None => {
            let message =
                format!("a command's first parameter must be its context; write `{context}`");
            errors.keep(Err(syn::Error::new(signature.paren_token.span.join(), message)))
        }
    }
}

/// Only an `async` command takes a `Task`, and it takes nothing else. For a `Cx` there, rustc would
/// list every part of it that is not `Send`.
fn check_pausing(first: &Type, is_async: bool, errors: &mut Errors) {
    let is_lent = matches!(bare(first), Type::Reference(_)) || argument_of(first, "Cx").is_some();
    if is_async && is_lent {
        errors.add(
            first,
            "an `async` command's first parameter must be its task; write `task: Task<YourGame>`, \
             and reach the game with `task.with(|cx| ..).await`, or remove `async`",
        );
    } else if !is_async && argument_of(first, "Task").is_some() {
        let advice = "only an `async` command takes a `Task`; write `async fn`, or take `cx: &mut Cx<YourGame>`";
        errors.add(first, advice);
    }
}

fn spelled_game(first: &Type, is_async: bool) -> Option<&Type> {
    match bare(first) {
        _ if is_async => argument_of(first, "Task"),
        Type::Reference(cx) if cx.mutability.is_some() => argument_of(&cx.elem, "Cx"),
        _ => None,
    }
}

fn game_type(
    signature: &Signature,
    first: &Type,
    named: Option<&Type>,
    errors: &mut Errors,
) -> Option<GameType> {
    let mut generics = signature.generics.clone();
    for param in std::mem::take(&mut generics.params) {
        if !matches!(param, GenericParam::Lifetime(_)) {
            generics.params.push(param);
        }
    }
    match (generics.params.first(), generics.params.len()) {
        _ if mentions(first, "impl") => {
            errors.add(
                first,
                "name the game's type parameter: `fn name<G: YourTrait>(cx: &mut Cx<G>)`",
            );
            None
        }
        (None, _) => Some(match named {
            Some(game) => GameType::Named(game.to_token_stream()),
            None => GameType::Behind,
        }),
        _ if named.is_some_and(|game| generics.params.iter().all(|it| is_part_of(game, it))) => {
            Some(GameType::Generic(named.to_token_stream(), generics))
        }
        (Some(GenericParam::Type(game)), 1) if is_only(first, &game.ident) => {
            let game = &game.ident;
            errors.add(first, format!("a command's first parameter must be its context; write `cx: &mut Cx<{game}>`, and reach the game as `cx.game`"));
            Some(GameType::Generic(game.to_token_stream(), generics))
        }
        (Some(GenericParam::Type(game)), 1) if mentions(first, &game.ident.to_string()) => {
            Some(GameType::Generic(game.ident.to_token_stream(), generics))
        }
        _ => {
            errors.add(
                &signature.generics,
                "a command is generic over its game alone: `fn name<G: YourTrait>(cx: &mut Cx<G>)`",
            );
            None
        }
    }
}

/// Whether `ty` is `name`, or a reference to that.
fn is_only(ty: &Type, name: &Ident) -> bool {
    match bare(ty) {
        Type::Reference(reference) => is_only(&reference.elem, name),
        ty => matches!(ty, Type::Path(it) if it.path.is_ident(name)),
    }
}

fn is_part_of(game: &Type, param: &GenericParam) -> bool {
    match param {
        GenericParam::Type(param) => mentions(game, &param.ident.to_string()),
        GenericParam::Const(param) => mentions(game, &param.ident.to_string()),
        GenericParam::Lifetime(_) => false,
    }
}

/// rustc rejects `Rest` in an `async fn` by asking for `Rest<'_>`, which would not help. Written as
/// a function that returns a future, it gets as far as the trait that says what would.
fn allow_hidden_lifetimes(item: &mut ItemFn) {
    let is_suspect = |name: &&str| mentions(&item.sig.inputs, name);
    if item.sig.asyncness.is_some() && ["Rest", "Line", "Noun", "Cx"].iter().any(is_suspect) {
        item.sig.asyncness = None;
        let output = match &item.sig.output {
            ReturnType::Default => quote!(()),
            ReturnType::Type(_, ty) => ty.to_token_stream(),
        };
        let block = &item.block;
        item.block.stmts = bodies::verbatim(quote!(async move #block));
        item.sig.output = parse_quote!(-> impl ::core::future::Future<Output = #output>);
    }
}

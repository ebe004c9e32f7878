//! What a command's function says about its parameters.

use proc_macro2::{Ident, Span};
use quote::format_ident;
use syn::{Attribute, Error, FnArg, ItemFn, Pat, PatType, Result, ReturnType, Safety, Type};

pub struct Handler {
    /// The first parameter's type.
    pub context: Type,
    pub params: Vec<Param>,
    /// Whether it runs as a system, and so takes a `SystemCx`.
    pub is_system: bool,
}

pub struct Param {
    /// Its `#[arg]`s and its doc comment.
    pub attrs: Vec<Attribute>,
    /// Its name in the wrapper, where it cannot hide a function of the same name.
    pub name: Ident,
    pub ty: Type,
    pub is_system: bool,
}

/// Whether it runs as a system or may return Bevy's `Result`. `mudverb` takes any other function as
/// it is, or says what is wrong with it.
pub fn needs_wrapper(function: &ItemFn) -> bool {
    let signature = &function.sig;
    let returns =
        matches!(&signature.output, ReturnType::Type(_, ty) if !matches!(**ty, Type::Never(_)));
    let has_context = matches!(signature.inputs.first(), Some(FnArg::Typed(_)));
    is_system(function) || returns && has_context && is_plain(function)
}

impl Handler {
    /// Also takes the attributes off the parameters, where rustc would refuse them.
    pub fn parse(function: &mut ItemFn) -> Result<Self> {
        let (is_system, checked) = (is_system(function), check(function));
        let inputs = function.sig.inputs.iter_mut().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(typed),
            FnArg::Receiver(_) => None,
        });
        let is_ours = |attr: &mut Attribute| ["system", "arg", "doc"].iter().any(|it| is(attr, it));
        let inputs = inputs.map(|typed| (typed.attrs.extract_if(.., is_ours).collect(), &*typed));
        let mut inputs = Vec::<(Vec<_>, _)>::from_iter(inputs).into_iter();
        checked?;

        let advice = "a command's first parameter must be its context";
        let (_, context) = inputs.next().ok_or_else(|| Error::new(Span::call_site(), advice))?;
        let params = inputs.enumerate().map(|(at, (attrs, typed))| Param::parse(at, attrs, typed));
        Ok(Self {
            context: (*context.ty).clone(),
            params: params.collect::<Result<_>>()?,
            is_system,
        })
    }
}

impl Param {
    fn parse(position: usize, attrs: Vec<Attribute>, typed: &PatType) -> Result<Self> {
        if let Some(cfg) = typed.attrs.iter().find(|attr| is(attr, "cfg")) {
            let advice = "a parameter cannot be conditional; put `#[cfg]` on the whole command";
            return Err(Error::new_spanned(cfg, advice));
        }
        let marker = attrs.iter().find(|attr| is(attr, "system"));
        if let Some(marker) = marker {
            marker.meta.require_path_only()?;
            if let Some(arg) = attrs.iter().find(|attr| is(attr, "arg")) {
                let advice = "nobody types a `#[system]` parameter; remove `#[arg]`";
                return Err(Error::new_spanned(arg, advice));
            }
        }
        let is_system = marker.is_some();
        let mut name = if is_system {
            format_ident!("__system{position}")
        } else {
            binding(&typed.pat, position)?
        };
        name.set_span(Span::mixed_site().located_at(name.span()));
        Ok(Self { attrs, name, ty: (*typed.ty).clone(), is_system })
    }
}

fn check(function: &ItemFn) -> Result<()> {
    let signature = &function.sig;
    let context = match signature.inputs.first() {
        Some(FnArg::Typed(first)) if is_plain(function) => Some(first),
        _ => None,
    };
    let Some(context) = context else {
        let advice = "a command with `#[system]` parameters is a free function that is neither generic nor `unsafe`";
        return Err(Error::new_spanned(&signature.ident, advice));
    };
    if let Some(attr) = context.attrs.iter().find(|attr| is(attr, "system") || is(attr, "arg")) {
        let advice = "the first parameter is the command's context; write `cx: &mut SystemCx` before this one";
        return Err(Error::new_spanned(attr, advice));
    }
    match signature.asyncness.filter(|_| is_system(function)) {
        Some(token) => Err(Error::new_spanned(
            token,
            "a paused command cannot keep `#[system]` parameters; remove them, and reach the world in `task.with`",
        )),
        None => Ok(()),
    }
}

fn is_plain(function: &ItemFn) -> bool {
    let generics = &function.sig.generics;
    generics.params.len() == generics.lifetimes().count()
        && !matches!(function.sig.safety, Safety::Unsafe(_))
}

/// A `SystemCx` counts too, so that a command still builds when its last `#[system]` is removed.
fn is_system(function: &ItemFn) -> bool {
    function.sig.inputs.iter().any(|input| {
        let FnArg::Typed(typed) = input else { return false };
        typed.attrs.iter().any(|attr| is(attr, "system")) || names_system_cx(&typed.ty)
    })
}

fn names_system_cx(ty: &Type) -> bool {
    match ty {
        Type::Group(group) => names_system_cx(&group.elem),
        Type::Reference(reference) => names_system_cx(&reference.elem),
        Type::Path(path) => path.path.segments.last().is_some_and(|it| it.ident == "SystemCx"),
        _ => false,
    }
}

fn is(attr: &Attribute, name: &str) -> bool {
    attr.path().is_ident(name)
}

/// The one name that a pattern binds, as in `mut who` or `Player(who)`.
fn binding(pat: &Pat, position: usize) -> Result<Ident> {
    match pat {
        Pat::Ident(pat) => Ok(pat.ident.clone()),
        Pat::TupleStruct(pat) if pat.elems.len() == 1 => binding(&pat.elems[0], position),
        // Usage lines leave the underscores out.
        Pat::Wild(_) => Ok(format_ident!("{}value", "_".repeat(position + 1))),
        _ => Err(Error::new_spanned(
            pat,
            "usage lines show a parameter by its name; give it one, as in `who: Player`",
        )),
    }
}

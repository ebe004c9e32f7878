//! A parameter and its `#[arg(..)]`.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Expr, Pat, PatType, Result, Type};

use crate::syntax::types::{argument_of, bare, display, mentions, without_lifetimes};
use crate::syntax::{Errors, parse_arg_attributes};

const OPTIONS: &[&str] = &["named", "switch", "rest", "default = 1", "range = 1..=99"];

pub struct Param {
    /// As players see it.
    pub name: String,
    pub binding: Ident,
    pub ty: TokenStream,
    pub place: Place,
    pub default: Option<Expr>,
    pub range: Option<Expr>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Next,
    Rest,
    Named,
    Switch,
}

impl Param {
    pub fn parse(attrs: &[Attribute], typed: &PatType, errors: &mut Errors) -> Option<Self> {
        errors.keep(check_form(typed))?;
        let binding = errors.keep(binding(&typed.pat))?;
        let name = binding.unraw().to_string();
        let mut param = Self {
            name: Some(name.trim_start_matches('_'))
                .filter(|name| !name.is_empty())
                .unwrap_or("value")
                .to_owned(),
            binding,
            ty: without_lifetimes(&typed.ty),
            place: Place::Next,
            default: None,
            range: None,
        };
        parse_arg_attributes(attrs, OPTIONS, errors, |key, input| param.read(key, input));
        if let (Place::Switch, Some(value)) =
            (param.place, param.default.as_ref().or(param.range.as_ref()))
        {
            errors.add(value, "a switch is `true` when given and `false` when not; remove this");
        } else if let (Some(_), Some(inner)) = (&param.default, argument_of(&typed.ty, "Option")) {
            let advice = format!("write `{}`, or remove `default`", display(inner));
            errors.add(&typed.ty, format!("with a default, this is never `None`; {advice}"));
        }
        Some(param)
    }

    fn read(&mut self, key: &Ident, input: ParseStream) -> Result<()> {
        let set = |slot: &mut Option<Expr>| match slot.replace(input.parse()?) {
            Some(_) => Err(Error::new(key.span(), format!("`{key}` is given twice; keep one"))),
            None => Ok(()),
        };
        let place = match key.to_string().as_str() {
            "default" => return set(&mut self.default),
            "range" => return set(&mut self.range),
            "named" => Place::Named,
            "switch" => Place::Switch,
            _ => Place::Rest,
        };
        if std::mem::replace(&mut self.place, place) != Place::Next {
            return Err(Error::new(key.span(), "choose one of `named`, `switch` and `rest`"));
        }
        Ok(())
    }

    pub fn is_positional(&self) -> bool {
        matches!(self.place, Place::Next | Place::Rest)
    }
}

fn check_form(typed: &PatType) -> Result<()> {
    if let Some(cfg) = typed.attrs.iter().find(|attr| attr.path().is_ident("cfg")) {
        return Err(Error::new_spanned(
            cfg,
            "a parameter cannot be conditional; put `#[cfg]` on the whole command",
        ));
    }
    if mentions(&typed.ty, "impl") {
        return Err(Error::new_spanned(
            &typed.ty,
            "a command must know what to parse; name a concrete type",
        ));
    }
    match bare(&typed.ty) {
        Type::Reference(reference) if mentions(&reference.lifetime, "static") => {
            Err(Error::new_spanned(
                &reference.lifetime,
                "a word lives only as long as its line; remove `'static`",
            ))
        }
        _ => Ok(()),
    }
}

/// The one name that a pattern binds, as in `mut who` or `Player(who)`.
fn binding(pat: &Pat) -> Result<Ident> {
    let name = match pat {
        Pat::Ident(pat) => Some(pat.ident.clone()),
        Pat::TupleStruct(pat) if pat.elems.len() == 1 => binding(&pat.elems[0]).ok(),
        Pat::Wild(wild) => Some(Ident::new("_", wild.underscore_token.span)),
        _ => None,
    };
    name.ok_or_else(|| {
        Error::new_spanned(
            pat,
            "usage lines show a parameter by its name; give it one, as in `who: Player`",
        )
    })
}

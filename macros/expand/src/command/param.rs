//! A parameter and its `#[arg(..)]`.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Expr, LitChar, LitStr, Pat, PatType, Result, Type};

use super::range;
use crate::syntax::types::{argument_of, bare, display, mentions, without_lifetimes};
use crate::syntax::{Errors, docs, parse_arg_attributes, value, words};

const OPTIONS: &[&str] = &[
    "named",
    "switch",
    "rest",
    "default = 1",
    "range = 1..=99",
    "short = 'q'",
    "name = \"player\"",
    "sep = ','",
    "abbrev",
    "from_str",
];

#[derive(Clone)]
pub struct Param {
    /// As players see it.
    pub name: String,
    /// As the function names it, without a leading `_`.
    pub ident: String,
    pub binding: Ident,
    pub ty: TokenStream,
    pub docs: Vec<Expr>,
    pub place: Place,
    pub default: Option<Expr>,
    pub range: Option<Expr>,
    pub short: Option<LitChar>,
    pub separator: Option<LitChar>,
    pub abbrev: Option<Ident>,
    pub from_str: Option<Ident>,
    renamed: Option<LitStr>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Next,
    Rest,
    Named,
    Switch,
    /// Among the words of the namespace.
    Path,
}

impl Param {
    pub fn parse(attrs: &[Attribute], typed: &PatType, errors: &mut Errors) -> Option<Self> {
        errors.keep(check_form(typed))?;
        let binding = errors.keep(binding(&typed.pat))?;
        let ident = binding.unraw().to_string();
        let ident =
            Some(ident.trim_start_matches('_')).filter(|it| !it.is_empty()).unwrap_or("value");
        let mut param = Self {
            name: ident.to_owned(),
            ident: ident.to_owned(),
            binding,
            ty: without_lifetimes(&typed.ty),
            docs: docs(attrs),
            place: Place::Next,
            default: None,
            range: None,
            short: None,
            separator: None,
            abbrev: None,
            from_str: None,
            renamed: None,
        };
        parse_arg_attributes(attrs, OPTIONS, errors, &mut |key, input| param.read(key, input));
        errors.keep(param.check(&typed.ty).and_then(|()| range::check_literals(&param)));
        Some(param)
    }

    fn read(&mut self, key: &Ident, input: ParseStream) -> Result<()> {
        fn set<T>(key: &Ident, slot: &mut Option<T>, value: T) -> Result<()> {
            match slot.replace(value) {
                Some(_) => Err(Error::new(key.span(), format!("`{key}` is given twice; keep one"))),
                None => Ok(()),
            }
        }
        let place = match key.to_string().as_str() {
            "default" => return set(key, &mut self.default, input.parse()?),
            "range" => return set(key, &mut self.range, input.parse()?),
            "short" => return set(key, &mut self.short, short(input)?),
            "sep" => return set(key, &mut self.separator, separator(input)?),
            "abbrev" => return set(key, &mut self.abbrev, key.clone()),
            "from_str" => return set(key, &mut self.from_str, key.clone()),
            "name" => {
                let name = words::parameter_name(input)?;
                self.name = name.value();
                return set(key, &mut self.renamed, name);
            }
            "named" => Place::Named,
            "switch" => Place::Switch,
            _ => Place::Rest,
        };
        if std::mem::replace(&mut self.place, place) != Place::Next {
            return Err(Error::new(key.span(), "choose one of `named`, `switch` and `rest`"));
        }
        Ok(())
    }

    /// Whether the options suit one another.
    fn check(&self, ty: &Type) -> Result<()> {
        let of_values = [
            self.default.as_ref().map(|it| it as &dyn ToTokens),
            self.range.as_ref().map(|it| it as _),
            self.separator.as_ref().map(|it| it as _),
            self.abbrev.as_ref().map(|it| it as _),
            self.from_str.as_ref().map(|it| it as _),
        ];
        let is_key =
            |name: &str| name.starts_with(char::is_alphabetic) && !name.contains([' ', '=', '/']);
        let (tokens, message): (&dyn ToTokens, String) = if let Some(option) =
            of_values.into_iter().flatten().next().filter(|_| self.place == Place::Switch)
        {
            (option, "a switch is `true` when given and `false` when not; remove this".into())
        } else if let Some(inner) = argument_of(ty, "Option").filter(|_| self.default.is_some()) {
            let advice = format!("write `{}`, or remove `default`", display(inner));
            (ty, format!("with a default, this is never `None`; {advice}"))
        } else if let Some(short) = self.short.as_ref().filter(|_| !self.is_option()) {
            (short, "only an option has a short form; add `switch` or `named`".into())
        } else if let Some(separator) =
            self.separator.as_ref().filter(|_| self.place == Place::Rest)
        {
            (separator, "a list with `sep` already takes all that it can; remove `rest`".into())
        } else if let (Some(abbrev), Some(_)) = (&self.abbrev, &self.from_str) {
            (
                abbrev,
                "`FromStr` has no list of words to abbreviate; derive `FromArg` for the enum"
                    .into(),
            )
        } else if let Some(name) =
            self.renamed.as_ref().filter(|it| self.is_option() && !is_key(&it.value()))
        {
            (name, "players type an option's name; write one word that starts with a letter".into())
        } else {
            return Ok(());
        };
        Err(Error::new_spanned(tokens, message))
    }

    pub fn is_positional(&self) -> bool {
        matches!(self.place, Place::Next | Place::Rest)
    }

    pub fn is_option(&self) -> bool {
        matches!(self.place, Place::Named | Place::Switch)
    }

    /// Whether its type is spelled as a number, `char`, `bool`, `&str` or `String`. Another
    /// parameter may follow those, so the `MayLead` check is left out.
    pub fn is_plainly_one_word(&self) -> bool {
        let ty = display(&self.ty);
        range::is_number(&ty) || ["&str", "String", "bool"].contains(&ty.as_str())
    }

    /// Whether its type, as it is spelled, is none of the game's own, and it has no default.
    pub fn is_built_in(&self) -> bool {
        const NAMES: [&str; 9] =
            ["str", "String", "bool", "Duration", "Option", "Vec", "Rest", "Line", "Noun"];
        let is_known =
            |word: &str| word.is_empty() || NAMES.contains(&word) || range::is_number(word);
        self.default.is_none()
            && display(&self.ty).split(|c: char| !c.is_alphanumeric()).all(is_known)
    }

    /// Whether both are free text that must be given, and so accept the same phrases.
    pub fn reads_like(&self, other: &Self) -> bool {
        [self, other].iter().all(|it| {
            let is_plain = it.place == Place::Next && it.default.is_none() && it.range.is_none();
            is_plain && ["&str", "String"].contains(&display(&it.ty).as_str())
        })
    }

    /// Whether a slot's `name` means this parameter.
    pub fn is_called(&self, name: &str) -> bool {
        self.ident == name || self.binding == name || self.name == name
    }
}

fn short(input: ParseStream) -> Result<LitChar> {
    let advice = "a short option is one letter in single quotes, such as `'q'`";
    let letter: LitChar = value(input, advice)?;
    if letter.value().is_alphabetic() { Ok(letter) } else { Err(Error::new(letter.span(), advice)) }
}

fn separator(input: ParseStream) -> Result<LitChar> {
    let advice = "a separator is one punctuation mark in single quotes, such as `','`";
    let mark: LitChar = value(input, advice)?;
    let is_mark =
        !mark.value().is_alphanumeric() && !mark.value().is_whitespace() && mark.value() != '"';
    if is_mark && !mark.value().is_control() {
        Ok(mark)
    } else {
        Err(Error::new(mark.span(), advice))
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
        _ if is_group_of_references(
            argument_of(&typed.ty, "Option").or(argument_of(&typed.ty, "Vec")).unwrap_or(&typed.ty),
        ) =>
        {
            Err(Error::new_spanned(
                &typed.ty,
                "a tuple or an array owns its values; write `String` for `&str`",
            ))
        }
        _ => Ok(()),
    }
}

fn is_group_of_references(ty: &Type) -> bool {
    let is_text = |ty: &Type| display(ty) == "&str";
    match bare(ty) {
        Type::Tuple(tuple) => tuple.elems.iter().any(is_text),
        Type::Array(array) => is_text(&array.elem),
        _ => false,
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

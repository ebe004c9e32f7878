//! Checks a command's parameters against its options: the namespace's arguments, the patterns, and
//! the order of the rest.

use mudverb_fold::{key_letters, same};
use syn::Type;

use super::function::Function;
use super::options::Options;
use super::param::{Param, Place};
use super::pattern::{Pattern, find_slot};
use crate::syntax::{Errors, words};

pub struct Signature {
    pub params: Vec<Param>,
    pub patterns: Vec<Pattern>,
    /// With `<name>` for each argument.
    pub namespace: String,
}

impl Signature {
    pub fn check(options: &Options, function: &Function, errors: &mut Errors) -> Self {
        let mut signature = Self {
            params: function.params.clone(),
            patterns: Vec::new(),
            namespace: String::new(),
        };
        if let Some(guard) = &options.guard {
            if let Some(param) = function.params.first() {
                errors.add(&param.binding, "a guard sees the line whatever its arguments, so it takes none; remove this, and read `cx.arg()`");
            } else if function.is_async {
                errors.add(guard, "a guard must answer at once, so it cannot be `async`");
            }
            signature.namespace = words::with_placeholders(
                &options.namespace.as_ref().map(|it| it.value()).unwrap_or_default(),
            );
            return signature;
        }
        let before = errors.count();
        signature.read_namespace(options, errors);
        let name = options.name.as_ref().map(|name| name.value()).unwrap_or_default();
        for source in &options.patterns {
            match Pattern::parse(source, &name, &signature.params) {
                Ok(pattern)
                    if signature
                        .patterns
                        .iter()
                        .any(|it| it.hides(&pattern, &signature.params)) =>
                {
                    errors.add(source, "an earlier pattern takes every line that this one could; change its words, or remove it");
                }
                Ok(pattern) => signature.patterns.push(pattern),
                Err(message) => errors.add(source, message),
            }
        }
        if errors.count() == before {
            signature.check_order(errors);
        }
        signature.check_options(errors);
        signature
    }

    fn read_namespace(&mut self, options: &Options, errors: &mut Errors) {
        let Some(source) = &options.namespace else { return };
        let mut path = Vec::new();
        for word in source.value().split(' ') {
            match words::slot_name(word).map(|name| find_slot(name, &self.params)) {
                None => path.push(word.to_owned()),
                Some(Err(message)) => errors.add(source, message),
                Some(Ok(index)) => {
                    let param = &mut self.params[index];
                    if param.place == Place::Rest || param.name.contains(' ') {
                        errors.add(source, format!("`{word}` is one word of the line; remove `rest` from its parameter, and any space from its name"));
                    }
                    if matches!(syn::parse2(param.ty.clone()), Ok(Type::Tuple(_) | Type::Array(_)))
                    {
                        errors.add(
                            &param.ty,
                            format!(
                                "`{word}` is one word of the line, but this type needs several"
                            ),
                        );
                    }
                    param.place = Place::Path;
                    path.push(format!("<{}>", param.name));
                }
            }
        }
        self.namespace = path.join(" ");
    }

    fn check_order(&self, errors: &mut Errors) {
        for (index, param) in self.params.iter().enumerate() {
            let name = &param.ident;
            let has_slot = self.patterns.iter().any(|pattern| pattern.has_slot(index));
            if self.patterns.is_empty() && param.place == Place::Rest && self.leads(index) {
                errors.add(&param.binding, "`#[arg(rest)]` takes the rest of the line, so it must come last; move it to the end");
            } else if !self.patterns.is_empty() && param.is_positional() && !has_slot {
                errors.add(
                    &param.binding,
                    format!("no pattern has a slot for `{name}`; add `{{{name}}}` to one"),
                );
            }
        }
    }

    fn check_options(&self, errors: &mut Errors) {
        let options: Vec<_> = self.params.iter().filter(|param| param.is_option()).collect();
        for (position, param) in options.iter().enumerate() {
            let (name, mut earlier) = (&param.name, options[..position].iter());
            let short = |param: &Param| param.short.as_ref().map(|short| short.value().to_string());
            let has_short =
                |other: &&&Param| short(other).zip(short(param)).is_some_and(|(a, b)| same(&a, &b));
            if earlier.clone().any(|other| key_letters(&other.name).eq(key_letters(name))) {
                errors.add(
                    &param.binding,
                    format!("another option is also called `{name}`; rename one"),
                );
            } else if let Some(other) = earlier.find(has_short) {
                errors.add(
                    &param.short,
                    format!(
                        "`{}` has this letter already, in some case; choose another",
                        other.name
                    ),
                );
            }
        }
    }

    /// Whether something follows the parameter in the line.
    pub fn leads(&self, index: usize) -> bool {
        match &self.patterns[..] {
            [] => {
                self.params[index].is_positional()
                    && self.params[index + 1..].iter().any(Param::is_positional)
            }
            patterns => patterns.iter().any(|it| it.has_slot(index) && !it.ends_with_slot(index)),
        }
    }

    /// Whether some pattern has no slot for the parameter.
    pub fn omits(&self, index: usize) -> bool {
        self.params[index].is_positional() && self.patterns.iter().any(|it| !it.has_slot(index))
    }
}

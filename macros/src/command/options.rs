use mudverb_fold::{fold, same};
use proc_macro2::{Ident, Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, LitStr, Result, Type};

use super::flag::Flag;
use super::pace::{Length, Pace};
use crate::syntax::{Errors, RoleExpr, Runtime, list, parse_options, string, words};

const OPTIONS: &[&str] = &[
    "role = admin",
    "ns = \"area\"",
    "flag = AA_SHORT",
    "name = \"'\"",
    "alias = [\"i\", \"inv\"]",
    "priority = 1",
    "overload",
    "check = [awake, standing]",
    "lag = \"2s\"",
    "cooldown = \"30s\"",
    "hidden",
    "nomask",
    "on = Wand",
    "guard",
    "pattern = \"{item} to {who}\"",
    Runtime::OPTION,
];

#[derive(Default)]
pub struct Options {
    pub role: Option<RoleExpr>,
    pub namespace: Option<LitStr>,
    pub flag: Flag,
    /// The name, then the aliases.
    pub verbs: Vec<LitStr>,
    pub priority: Option<Expr>,
    pub overload: bool,
    pub checks: Vec<Expr>,
    pub pace: Pace,
    pub hidden: bool,
    pub nomask: Option<Ident>,
    pub set: Option<Type>,
    pub guard: Option<Ident>,
    pub patterns: Vec<LitStr>,
    pub rt: Runtime,
}

impl Options {
    pub fn parse(tokens: TokenStream, function: &Ident, site: Span, errors: &mut Errors) -> Self {
        let name = LitStr::new(&function.unraw().to_string(), function.span());
        let mut options = Self { verbs: vec![name], ..Self::default() };
        let before = errors.count();
        errors.parse(tokens, |input, errors| {
            parse_options(input, OPTIONS, errors, |key, input| options.read(key, input));
            Ok(())
        });
        // After a mistake, what seems to be missing may only be misspelled.
        if errors.count() == before {
            options.check(site, errors);
        }
        options
    }

    fn read(&mut self, key: &Ident, input: ParseStream) -> Result<()> {
        match key.to_string().as_str() {
            "role" => self.role = Some(RoleExpr::parse_option(input)?),
            "ns" => self.namespace = Some(words::namespace(input)?),
            "flag" => self.flag = input.parse()?,
            "name" => self.verbs[0] = words::verb(input)?,
            "alias" => self.verbs.extend(list(input, words::verb)?),
            "priority" => self.priority = Some(input.parse()?),
            "overload" => self.overload = true,
            "check" => self.checks = list(input, Expr::parse)?,
            "lag" => self.pace.lag = Some(Length::parse(key, input)?),
            "cooldown" => self.pace.cooldown = Some(Length::parse(key, input)?),
            "hidden" => self.hidden = true,
            "nomask" => self.nomask = Some(key.clone()),
            "guard" => self.guard = Some(key.clone()),
            "on" => self.set = Some(input.parse()?),
            "pattern" => self.patterns.extend(list(input, string)?),
            _ => self.rt = input.parse()?,
        }
        Ok(())
    }

    fn check(&self, site: Span, errors: &mut Errors) {
        if self.role.is_none() {
            errors.add(Ident::new("role", site), "a command needs a role, so that none is public by accident; add `role = anyone` or name one");
        }
        if let Some(guard) = &self.guard
            && (self.nomask.is_some() || self.overload || !self.patterns.is_empty())
        {
            errors.add(guard, "a guard takes no line for itself, so `nomask`, `overload` and `pattern` mean nothing on it; remove them");
        }
        if let (Some(cooldown), Some(_)) = (&self.pace.cooldown, &self.guard) {
            errors.add(&cooldown.key, "a guard sees every line that it stands before, so it cannot have a cooldown; remove it, or put it on the command");
        }
        if let (Some(nomask), Some(_)) = (&self.nomask, &self.set) {
            errors.add(nomask, "`nomask` keeps a line from all objects, so only a global command can have it; remove it or `on`");
        }
        for (position, verb) in self.verbs.iter().enumerate() {
            let text = verb.value();
            if text.is_empty() && (position > 0 || !matches!(self.flag, Flag::Prefix(_))) {
                errors.add(verb, "a verb cannot be empty; to catch every line, write `name = \"\", flag = AA_SHORT`");
            } else if self.verbs[..position].iter().any(|other| same(&other.value(), &text)) {
                errors
                    .add(verb, "the command has this verb already, in some letter case; remove it");
            }
        }
        let name = self.verbs[0].value();
        if let Flag::Abbreviation(fewest, tokens) = &self.flag
            && let chars @ 1.. = fold(&name).chars().count()
            && usize::from(*fewest) >= chars
        {
            let advice = match chars {
                1 => "remove the flag".to_owned(),
                _ => format!("write at most `-{}`, or remove the flag", chars - 1),
            };
            errors.add(tokens, format!("`-{fewest}` does not shorten `{name}`; {advice}"));
        }
    }
}

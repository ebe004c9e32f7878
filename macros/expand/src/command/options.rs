//! The options of `#[command]`, which `install!` can also replace.

use mudverb_fold::same;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, LitBool, LitStr, Result, Token, Type, parenthesized, token};

use super::flag::Flag;
use super::pace::Length;
use crate::syntax::{
    Errors, RoleExpr, Runtime, hidden, list, over, parse_options, string, value, words,
};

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
    "category = \"Combat\"",
    "meta = [Cost(5)]",
    "hidden",
    "nomask",
    "on = Wand",
    "guard",
    "pattern = \"{item} to {who}\"",
    Runtime::OPTION,
];

/// Each is `None` where it is not given.
#[derive(Default)]
pub struct Options {
    pub role: Option<RoleExpr>,
    pub namespace: Option<LitStr>,
    pub flag: Option<Flag>,
    pub name: Option<LitStr>,
    pub aliases: Option<Vec<Alias>>,
    pub priority: Option<Expr>,
    pub overload: Option<Switch>,
    pub checks: Option<Vec<Expr>>,
    pub lag: Option<Length>,
    pub cooldown: Option<Length>,
    pub category: Option<Expr>,
    pub meta: Option<Vec<Expr>>,
    pub hidden: Option<Switch>,
    pub nomask: Option<Switch>,
    pub set: Option<Type>,
    pub guard: Option<Ident>,
    pub patterns: Vec<LitStr>,
    pub rt: Runtime,
}

pub struct Alias {
    pub verb: LitStr,
    /// Its own, in place of the command's.
    pub flag: Option<Flag>,
}

/// An option without a value. Only `install!` can turn one off.
pub struct Switch {
    pub key: Ident,
    is_on: bool,
}

impl Options {
    pub fn parse(tokens: TokenStream, function: &Ident, site: Span, errors: &mut Errors) -> Self {
        let name = LitStr::new(&function.unraw().to_string(), function.span());
        let mut options = Self { name: Some(name), ..Self::default() };
        let before = errors.count();
        errors.parse(tokens, |input, errors| {
            parse_options(input, OPTIONS, errors, |key, input| options.read(key, input));
            Ok(())
        });
        // After a mistake, what seems to be missing may only be misspelled.
        if errors.count() == before {
            options.check(site, errors);
            options.check_flags(errors);
        }
        options
    }

    pub fn read(&mut self, key: &Ident, input: ParseStream) -> Result<()> {
        let switch = || {
            let is_on = input.parse::<Option<LitBool>>()?.is_none_or(|it| it.value);
            Result::Ok(Some(Switch { key: key.clone(), is_on }))
        };
        match key.to_string().as_str() {
            "role" => self.role = Some(RoleExpr::parse_option(input)?),
            "ns" => self.namespace = Some(words::namespace(input)?),
            "flag" => self.flag = Some(input.parse()?),
            "name" => self.name = Some(words::verb(input)?),
            "alias" => self.aliases.get_or_insert_default().extend(list(input, Alias::parse)?),
            "priority" => self.priority = Some(input.parse()?),
            "overload" => self.overload = switch()?,
            "check" => self.checks = Some(list(input, check)?),
            "lag" => self.lag = Some(Length::parse(key, input)?),
            "cooldown" => self.cooldown = Some(Length::parse(key, input)?),
            "category" => self.category = Some(input.parse()?),
            "meta" => self.meta = Some(list(input, Expr::parse)?),
            "hidden" => self.hidden = switch()?,
            "nomask" => self.nomask = switch()?,
            "guard" => self.guard = Some(key.clone()),
            "on" => {
                self.set = Some(value(
                    input,
                    "a set is a type, such as `struct Wand;`; write `on = Wand`",
                )?)
            }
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
            && (self.nomask.is_some() || self.overload.is_some() || !self.patterns.is_empty())
        {
            errors.add(guard, "a guard takes no line for itself, so `nomask`, `overload` and `pattern` mean nothing on it; remove them");
        }
        if let (Some(cooldown), Some(_)) = (&self.cooldown, &self.guard) {
            errors.add(&cooldown.key, "a guard sees every line that it stands before, so it cannot have a cooldown; remove it, or put it on the command");
        }
        if let (Some(nomask), Some(_)) = (&self.nomask, &self.set) {
            errors.add(&nomask.key, "`nomask` keeps a line from all objects, so only a global command can have it; remove it or `on`");
        }
        let aliases = self.aliases.iter().flatten();
        let verbs: Vec<_> = self.name.iter().chain(aliases.map(|it| &it.verb)).collect();
        for (position, verb) in verbs.iter().enumerate() {
            let text = verb.value();
            if text.is_empty() && (position > 0 || !matches!(self.flag, Some(Flag::Prefix(_)))) {
                errors.add(verb, "a verb cannot be empty; to catch every line, write `name = \"\", flag = AA_SHORT`");
            } else if verbs[..position].iter().any(|other| same(&other.value(), &text)) {
                errors
                    .add(verb, "the command has this verb already, in some letter case; remove it");
            }
        }
    }

    pub fn check_flags(&self, errors: &mut Errors) {
        let own_flags = self.aliases.iter().flatten().map(|it| (Some(&it.verb), &it.flag));
        for (verb, flag) in [(self.name.as_ref(), &self.flag)].into_iter().chain(own_flags) {
            if let Some(flag) = flag {
                flag.check(verb.map(LitStr::value).as_deref(), errors);
            }
        }
    }

    /// The fields of the runtime's `Options` that the given options set, besides its role and namespace.
    pub fn fields(&self, rt: &Runtime, game: &impl ToTokens) -> Vec<(Ident, TokenStream)> {
        let mut fields = Vec::new();
        let mut add = |name, value: Option<TokenStream>| {
            fields.extend(value.map(|value| (Ident::new(name, Span::call_site()), value)));
        };
        add("name", self.name.as_ref().map(ToTokens::to_token_stream));
        add("flag", self.flag.as_ref().map(|flag| flag.expand(rt)));
        add("priority", self.priority.as_ref().map(constant));
        add(
            "category",
            self.category
                .as_ref()
                .map(constant)
                .map(|text| quote!(::core::option::Option::Some(#text))),
        );
        add("meta", self.meta.as_ref().map(|values| quote!(const { &[#(&(#values)),*] })));
        for (name, switch) in
            [("overload", &self.overload), ("hidden", &self.hidden), ("nomask", &self.nomask)]
        {
            add(name, switch.as_ref().map(|switch| switch.is_on.to_token_stream()));
        }
        if let Some(aliases) = &self.aliases {
            let verbs = aliases.iter().map(|alias| &alias.verb);
            let own_flags = aliases.iter().filter_map(|Alias { verb, flag }| {
                flag.as_ref().map(|flag| flag.expand(rt)).map(|flag| quote!((#verb, #flag)))
            });
            add("aliases", Some(quote!(&[#(#verbs),*])));
            add("own_flags", Some(quote!(const { &[#(#own_flags),*] })));
        }
        if let Some(checks) = &self.checks {
            let checks = checks.iter().map(|check| expand_check(rt, game, check));
            add(
                "checks",
                Some(
                    quote!(::core::option::Option::Some(const { &#rt::Checks::<#game>(&[#(#checks),*]) })),
                ),
            );
        }
        add("lag", self.lag.as_ref().map(|lag| lag.needing_clock(rt, game)));
        add("cooldown", self.cooldown.as_ref().map(|cooldown| cooldown.needing_clock(rt, game)));
        fields
    }
}

impl Parse for Alias {
    fn parse(input: ParseStream) -> Result<Self> {
        if !input.peek(token::Paren) {
            return Ok(Self { verb: words::alias(input)?, flag: None });
        }
        let inside;
        let parentheses = parenthesized!(inside in input).span.join();
        let verb = words::alias(&inside)?;
        let has_key = inside.parse::<Token![,]>().is_ok()
            && inside.parse::<Ident>().is_ok_and(|key| key == "flag")
            && inside.parse::<Token![=]>().is_ok();
        if !has_key {
            let advice = format!(
                "write `alias({0:?}, flag = AA_VERB)` to give it a flag of its own, or else `alias = {0:?}`",
                verb.value()
            );
            inside.parse::<TokenStream>()?;
            return Err(Error::new(parentheses, advice));
        }
        let flag = Some(inside.parse()?);
        inside.parse::<Option<Token![,]>>()?;
        Ok(Self { verb, flag })
    }
}

/// Wraps `value` in `const { .. }` unless it is a literal, so that none of the game's code runs
/// when the spec is built.
pub fn constant(value: &Expr) -> TokenStream {
    if matches!(value, Expr::Lit(_)) { quote!(#value) } else { quote!(const { #value }) }
}

fn check(input: ParseStream) -> Result<Expr> {
    match input.parse()? {
        Expr::Closure(closure) if closure.inputs.len() != 2 => Err(Error::new_spanned(
            closure,
            "a check takes the game and who is asking; write `|game: &YourGame, who| ..`",
        )),
        check => Ok(check),
    }
}

fn expand_check(rt: &Runtime, game: &impl ToTokens, check: &Expr) -> TokenStream {
    let (first, last) = over(check);
    let [world, who] = ["game", "who"].map(hidden);
    let rt = rt.at(first);
    // A closure takes the types of its parameters from a direct call.
    let call = match check {
        Expr::Closure(_) => {
            let arguments = quote_spanned!(last=> (#world, #who));
            quote_spanned!(first=> (#check) #arguments)
        }
        _ => {
            let arguments = quote_spanned!(last=> (#check, #world, #who));
            quote_spanned!(first=> #rt::ask_check::<#game, _, _, _> #arguments)
        }
    };
    quote_spanned!(first=> |#world, #who| #rt::CheckResult::checked(#call).into_result())
}

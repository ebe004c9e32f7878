use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, ExprClosure, LitStr, Path, Result, Token, parenthesized, token};

use super::types::display;
use super::{Named, Runtime, bodies, hidden, near, separated, value};

const COMBINATIONS: [&str; 3] = ["any", "all", "not"];

/// A role, or a combination of roles.
pub enum RoleExpr {
    Path(Path),
    /// A role with parameters, such as `level(31)`.
    Call(Path, Vec<Expr>),
    /// Only in `role!`.
    Closure(ExprClosure),
    Any(Vec<Self>),
    All(Vec<Self>),
    Not(Box<Self>),
}

impl Parse for RoleExpr {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.peek(Token![|]) || input.peek(Token![move]) {
            return bodies::closure(input, "write `|game: &YourGame, who| ..`").map(Self::Closure);
        }
        if let Ok(text) = input.fork().parse::<LitStr>() {
            return Err(
                input.error(format!("a role is a name, not text; {}", unquoted(&text.value())))
            );
        }
        let advice = "expected a role: its name, `anyone`, or `any(..)`, `all(..)` or `not(..)` of roles; `role!` declares one";
        let path: Path = value(input, advice)?;
        if input.peek(Token![|]) || input.peek(Token![&]) {
            return Err(input.error("combine roles with `any(a, b)` or `all(a, b)`"));
        }
        if input.peek(Token![>]) || input.peek(Token![==]) || input.peek(Token![.]) {
            return Err(input.error(
                "a role is a name, not a test; declare `role! { level(min: u32) = |game: &YourGame, who| ..; }`, and write `level(31)`",
            ));
        }
        if !input.peek(token::Paren) {
            return Ok(Self::Path(path));
        }
        let inside;
        let parentheses = parenthesized!(inside in input).span.join();
        if !COMBINATIONS.iter().any(|name| path.is_ident(name)) {
            let mut arguments = Vec::new();
            separated(&inside, &mut |input| input.parse().map(|it| arguments.push(it)))?;
            return Ok(Self::Call(path, arguments));
        }
        let mut roles = Vec::new();
        separated(&inside, &mut |input| input.parse().map(|it| roles.push(it)))?;
        match (display(&path).as_str(), roles.len()) {
            ("any" | "all", 0) => {
                Err(Error::new(parentheses, "list at least one role; for everyone, write `anyone`"))
            }
            ("any", _) => Ok(Self::Any(roles)),
            ("all", _) => Ok(Self::All(roles)),
            ("not", 1) => Ok(Self::Not(Box::new(roles.remove(0)))),
            _ => Err(Error::new(
                parentheses,
                "`not` takes one role; for several, write `not(any(a, b))`",
            )),
        }
    }
}

/// What to write in place of `role = "text"`.
fn unquoted(text: &str) -> String {
    let text = text.trim();
    match (text.to_lowercase().as_str(), syn::parse_str::<RoleExpr>(text)) {
        (name @ ("anyone" | "inherit"), _) => format!("write `{name}` without quotes"),
        ("" | "*" | "all" | "any" | "anybody" | "everybody" | "everyone" | "public", _) => {
            "for everyone, write `anyone` without quotes".to_owned()
        }
        (_, Ok(RoleExpr::Path(path))) if path.get_ident().is_some() => format!(
            "write `{text}` without quotes, and declare it with \
             `role! {{ pub {text} = |game: &YourGame, who| ..; }}`"
        ),
        (_, Ok(_)) => format!("write `{text}` without quotes"),
        (_, Err(_)) => "write `anyone`, or a name that `role!` declares, without quotes".to_owned(),
    }
}

fn is_lower_case_name(expr: &Expr) -> bool {
    let Expr::Path(path) = expr else { return false };
    path.path.get_ident().is_some_and(|name| name.to_string().starts_with(char::is_lowercase))
}

impl RoleExpr {
    /// The value of a `role = ..` option.
    pub fn parse_option(input: ParseStream) -> Result<Self> {
        let role: Self = input.parse()?;
        for leaf in role.leaves() {
            match leaf {
                Self::Closure(closure) => {
                    let message = "name this role first, with `role! { name = |..| ..; }`, and write the name here";
                    return Err(Error::new_spanned(closure, message));
                }
                Self::Path(path) if leaf.is_inherit() && !role.is_inherit() => {
                    let message =
                        "a namespace's role always applies; leave `inherit` out of the combination";
                    return Err(Error::new_spanned(path, message));
                }
                _ => {}
            }
        }
        role.check_arguments(&[])?;
        Ok(role)
    }

    /// Rejects a call such as `either(admin, builder)`. Only `parameters` are in scope, so any
    /// other lower-case argument must be meant as a role.
    pub fn check_arguments(&self, parameters: &[String]) -> Result<()> {
        let is_stray = |it: &Expr| is_lower_case_name(it) && !parameters.contains(&display(it));
        for leaf in self.leaves() {
            if let Self::Call(path, arguments) = leaf
                && arguments.iter().any(is_stray)
            {
                let name = display(path);
                let is_asked = arguments.get(1).is_some_and(|it| {
                    ["who", "actor", "id", "player"].contains(&display(it).as_str())
                });
                let message = match near(&name, &COMBINATIONS) {
                    _ if is_asked => format!(
                        "a role is given the game and who is asking; write `{name}` alone, or call `{name}::allows(game, who)` in a closure"
                    ),
                    Some(near) => format!(
                        "roles combine only with `any`, `all` and `not`; did you mean `{near}`?"
                    ),
                    None => "roles combine only with `any`, `all` and `not`".to_owned(),
                };
                return Err(Error::new_spanned(path, message));
            }
        }
        Ok(())
    }

    /// As `parse_option`, but rejects `inherit`, which only a command may say.
    pub fn parse_own(input: ParseStream) -> Result<Self> {
        match Self::parse_option(input)? {
            Self::Path(path) if path.is_ident("inherit") => Err(Error::new_spanned(
                path,
                "only a command says `inherit`; name a role, or leave `role` out",
            )),
            role => Ok(role),
        }
    }

    pub fn is_inherit(&self) -> bool {
        matches!(self, Self::Path(path) if path.is_ident("inherit"))
    }

    /// All but the combinations.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Path(_) | Self::Call(..) | Self::Closure(_) => vec![self],
            Self::Any(roles) | Self::All(roles) => {
                let mut all = Vec::new();
                for role in roles {
                    all.append(&mut role.leaves());
                }
                all
            }
            Self::Not(role) => role.leaves(),
        }
    }

    /// Lends `change` each of its closures.
    pub fn change_closures(&mut self, change: &dyn Fn(&mut ExprClosure)) {
        match self {
            Self::Path(_) | Self::Call(..) => {}
            Self::Closure(closure) => change(closure),
            Self::Any(roles) | Self::All(roles) => {
                for role in roles {
                    role.change_closures(change);
                }
            }
            Self::Not(role) => role.change_closures(change),
        }
    }

    /// The items that say so if one of its paths names no role.
    pub fn advice(&self, rt: &Runtime, generic: Option<&Ident>) -> Vec<TokenStream> {
        let mut items = Vec::new();
        for leaf in self.leaves() {
            if let Self::Path(path) | Self::Call(path, _) = leaf {
                items.extend(Named::Role.advice(rt, path, generic));
            }
        }
        items
    }

    /// A `bool` expression over the hidden names `game` and `who`.
    pub fn test(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let (world, who) = (hidden("game"), hidden("who"));
        let tests =
            |roles: &[Self]| roles.iter().map(|role| role.operand(rt, game)).collect::<Vec<_>>();
        match self {
            Self::Path(path) => {
                let (role, rt) = (Named::Role.ty(rt, path), rt.in_full());
                quote!(<#role as #rt::Role<#game>>::__test(#world, #who))
            }
            Self::Call(path, arguments) => {
                let role = Named::Role.ty(rt, path);
                quote!((<#role as #rt::RoleWith<#game>>::TEST)(#world, #who, #(#arguments),*))
            }
            Self::Closure(closure) => {
                quote!(#rt::ask::<#game>(#closure, #world, #who))
            }
            Self::Any(roles) => {
                let tests = tests(roles);
                quote!(#(#tests)||*)
            }
            Self::All(roles) => {
                let tests = tests(roles);
                quote!(#(#tests)&&*)
            }
            Self::Not(role) => {
                let test = role.operand(rt, game);
                quote!(!#test)
            }
        }
    }

    fn operand(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let test = self.test(rt, game);
        if matches!(self, Self::Any(_) | Self::All(_)) { quote!((#test)) } else { test }
    }

    /// The bounds that a generic item needs, such as `admin: Role<G>`, one for each role named.
    pub fn bounds(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let mut bounds = TokenStream::new();
        for leaf in self.leaves() {
            let (path, kind) = match leaf {
                Self::Path(path) if !leaf.is_inherit() => (path, quote!(Role)),
                Self::Call(path, _) => (path, quote!(RoleWith)),
                _ => continue,
            };
            let role = Named::in_bound(rt, path);
            bounds.extend(quote!(#role: #rt::#kind<#game>,));
        }
        bounds
    }

    /// An `Option<RoleSpec>`.
    pub fn optional_spec(role: Option<&Self>, rt: &Runtime, game: &TokenStream) -> TokenStream {
        match role.filter(|role| !role.is_inherit()).map(|role| role.spec(rt, game)) {
            Some(spec) => quote!(::core::option::Option::Some(#spec)),
            None => quote!(::core::option::Option::None),
        }
    }

    /// A `RoleSpec`.
    pub fn spec(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        if let Self::Path(path) = self {
            let (text, role, full) = (display(path), Named::Role.ty(rt, path), rt.in_full());
            return quote!(#rt::role(#text, <#role as #full::Role<#game>>::__INFO));
        }
        let (world, who) = (hidden("game"), hidden("who"));
        let (written, test) = (self.written(rt, game), self.test(rt, game));
        quote!(#rt::RoleSpec {
            written: const { #written },
            test: &((|#world, #who| #test) as #rt::RoleFn<#game>),
        })
    }

    fn written(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let combined = |how: &str, roles: &[Self]| {
            let roles = roles.iter().map(|role| role.written(rt, game));
            quote!(#rt::Written::Combined(#how, const { &[#(#roles),*] }))
        };
        match self {
            Self::Path(_) => {
                let spec = self.spec(rt, game);
                quote!(#spec.written)
            }
            Self::Call(path, arguments) => {
                let (text, role) = (display(path), Named::Role.ty(rt, path));
                let arguments = Vec::from_iter(arguments.iter().map(display)).join(", ");
                let (role, arguments) =
                    (quote!(#rt::RoleId::of::<#role>()), format!("({arguments})"));
                quote!(#rt::Written::Role { text: #text, role: #role, arguments: #arguments })
            }
            // Only `role!` takes one, and that makes no spec.
            Self::Closure(_) => TokenStream::new(),
            Self::Any(roles) => combined("any", roles),
            Self::All(roles) => combined("all", roles),
            Self::Not(role) => combined("not", std::slice::from_ref(role)),
        }
    }
}

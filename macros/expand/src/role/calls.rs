//! Advice for `admin(realm, who)` in a role's closure, where `admin::allows(realm, who)` was meant.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Expr, ExprClosure, Pat};

use crate::syntax::types::is_punct;
use crate::syntax::{Runtime, at};

/// Rewrites each call that is given the game first. `variables` are the role's parameters.
pub fn explain(closure: &mut ExprClosure, variables: &[String], rt: &Runtime) {
    let Some(Pat::Type(first)) = closure.inputs.first() else { return };
    let Pat::Ident(game) = &*first.pat else { return };
    let mut variables = variables.to_vec();
    add_variables(closure.to_token_stream(), &mut variables);
    let calls = Calls { game: game.ident.clone(), variables, rt };
    *closure.body = Expr::Verbatim(calls.rewrite(closure.body.to_token_stream()));
}

/// Any word that is not being called may be a variable, which no `use` could name.
fn add_variables(tokens: TokenStream, variables: &mut Vec<String>) {
    let trees: Vec<_> = tokens.into_iter().collect();
    for (position, tree) in trees.iter().enumerate() {
        match tree {
            TokenTree::Group(group) => add_variables(group.stream(), variables),
            TokenTree::Ident(word) if arguments(trees.get(position + 1)).is_none() => {
                variables.push(word.to_string());
            }
            _ => {}
        }
    }
}

fn arguments(tree: Option<&TokenTree>) -> Option<&Group> {
    match tree? {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => Some(group),
        _ => None,
    }
}

fn is_group(tree: &TokenTree) -> bool {
    matches!(tree, TokenTree::Group(_))
}

/// The `roles::` that comes `before` a called name. `None` for a method, and for what may be a
/// type's function, which no `use` could name.
fn modules<'a>(before: &'a [TokenTree], name: &Ident) -> Option<&'a [TokenTree]> {
    let mut rest = before;
    while let [earlier @ .., TokenTree::Ident(module), first, second] = rest
        && is_punct(first, ':')
        && is_punct(second, ':')
        && module.to_string().starts_with(char::is_lowercase)
        && name != "allows"
    {
        rest = earlier;
    }
    let is_part = rest.last().is_some_and(|it| is_punct(it, '.') || is_punct(it, ':'));
    (!is_part).then(|| &before[rest.len()..])
}

struct Calls<'a> {
    game: Ident,
    variables: Vec<String>,
    rt: &'a Runtime,
}

impl Calls<'_> {
    fn rewrite(&self, tokens: TokenStream) -> TokenStream {
        let trees: Vec<_> = tokens.into_iter().collect();
        let mut rewritten = Vec::new();
        for (position, tree) in trees.iter().enumerate() {
            let mut tree = tree.clone();
            match (&trees[..position], &tree) {
                ([.., TokenTree::Ident(_), bang], _) if is_punct(bang, '!') && is_group(&tree) => {}
                (_, TokenTree::Group(group)) if group.delimiter() != Delimiter::None => {
                    let mut inside = Group::new(group.delimiter(), self.rewrite(group.stream()));
                    inside.set_span(group.span());
                    tree = inside.into();
                }
                (before, TokenTree::Ident(name)) => {
                    if let Some(arguments) = arguments(trees.get(position + 1))
                        && let Some(modules) = modules(before, name)
                        && let Some(callee) = self.callee(modules, name, arguments)
                    {
                        rewritten.truncate(rewritten.len() - modules.len());
                        tree = callee;
                    }
                }
                _ => {}
            }
            rewritten.push(tree);
        }
        rewritten.into_iter().collect()
    }

    /// The function `name` if there is one, and else one that cannot be called. The import finds the
    /// struct in either case, and hides the outer `__callee` only if it finds a function too.
    fn callee(&self, modules: &[TokenTree], name: &Ident, arguments: &Group) -> Option<TokenTree> {
        let given: Vec<_> = arguments.stream().into_iter().collect();
        let [TokenTree::Ident(first), comma, ..] = &given[..] else { return None };
        let is_name = syn::parse2::<Ident>(name.to_token_stream()).is_ok();
        if *first != self.game
            || !is_punct(comma, ',')
            || !is_name
            || modules.is_empty() && self.variables.contains(&name.to_string())
        {
            return None;
        }
        let rt = self.rt;
        let parameters = given.split(|it| is_punct(it, ',')).filter(|it| !it.is_empty());
        let parameters = parameters.map(|_| quote!(_: impl #rt::Sized));
        let mut namesake = name.clone();
        namesake.set_span(Span::call_site());
        let callee = Ident::new("__callee", at(name.span()));
        let block = quote!({
            fn __callee(#(#parameters),*) -> #rt::bool where for<'__any> (): #rt::FunctionName { false }
            {
                #[allow(non_camel_case_types)]
                struct #namesake {}
                use #(#modules)* #name as __callee;
                #callee
            }
        });
        Some(Group::new(Delimiter::Parenthesis, block).into())
    }
}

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

struct Calls<'a> {
    game: Ident,
    variables: Vec<String>,
    rt: &'a Runtime,
}

impl Calls<'_> {
    fn rewrite(&self, tokens: TokenStream) -> TokenStream {
        let trees: Vec<_> = tokens.into_iter().collect();
        let rewritten =
            trees.iter().enumerate().map(|(position, tree)| match (&trees[..position], tree) {
                ([.., TokenTree::Ident(_), bang], _)
                    if is_punct(bang, '!') && matches!(tree, TokenTree::Group(_)) =>
                {
                    tree.clone()
                }
                (_, TokenTree::Group(group)) if group.delimiter() != Delimiter::None => {
                    let mut inside = Group::new(group.delimiter(), self.rewrite(group.stream()));
                    inside.set_span(group.span());
                    inside.into()
                }
                ([.., before], _) if is_punct(before, '.') || is_punct(before, ':') => tree.clone(),
                (_, TokenTree::Ident(name)) => {
                    let callee =
                        arguments(trees.get(position + 1)).and_then(|it| self.callee(name, it));
                    callee.unwrap_or_else(|| tree.clone())
                }
                _ => tree.clone(),
            });
        rewritten.collect()
    }

    /// The function `name` if there is one, and else one that cannot be called. The import finds the
    /// struct in either case, and hides the outer `__callee` only if it finds a function too.
    fn callee(&self, name: &Ident, arguments: &Group) -> Option<TokenTree> {
        let given: Vec<_> = arguments.stream().into_iter().collect();
        let [TokenTree::Ident(first), comma, ..] = &given[..] else { return None };
        let is_name = syn::parse2::<Ident>(name.to_token_stream()).is_ok();
        if *first != self.game
            || !is_punct(comma, ',')
            || !is_name
            || self.variables.contains(&name.to_string())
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
                use #name as __callee;
                #callee
            }
        });
        Some(Group::new(Delimiter::Parenthesis, block).into())
    }
}

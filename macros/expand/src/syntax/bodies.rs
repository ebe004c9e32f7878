//! Parses functions, `impl` blocks and closures, but not their bodies.
//!
//! A body goes back to rustc as it came, so a syntax error in it is reported once, and an editor can
//! work in it while it is half typed.

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{
    Block, Error, Expr, ExprClosure, ImplItem, ItemFn, ItemImpl, Result, Stmt, Token, token,
};

use super::types::is_punct;

pub fn function(item: TokenStream) -> Option<ItemFn> {
    let (head, body) = split_braces(item)?;
    let mut function: ItemFn = syn::parse2(quote!(#head {})).ok()?;
    *function.block = block(&body);
    Some(function)
}

pub fn impl_block(item: TokenStream) -> Option<ItemImpl> {
    let (head, items) = split_braces(item)?;
    let mut hidden = Group::new(Delimiter::Brace, hide_bodies(items.stream()));
    hidden.set_span(items.span());
    let mut parsed: ItemImpl = syn::parse2(quote!(#head #hidden)).ok()?;
    for item in &mut parsed.items {
        if let ImplItem::Fn(method) = item
            && let [Stmt::Macro(call)] = &method.block.stmts[..]
            && call.mac.path.is_ident("__body")
        {
            method.block.stmts = verbatim(call.mac.tokens.clone());
        }
    }
    Some(parsed)
}

/// A closure that ends at a `,`, a `;` or the end of `input`. Its body comes back in braces.
pub fn closure(input: ParseStream, advice: &str) -> Result<ExprClosure> {
    // It came through `macro_rules!`, so rustc has parsed it.
    if input.cursor().group(Delimiter::None).is_some() {
        return input.parse();
    }
    let (start, mut head, mut bars) = (input.span(), TokenStream::new(), 0);
    while bars < 2 && !input.is_empty() && (bars == 1 || !input.peek(Token![,])) {
        let token: TokenTree = input.parse()?;
        bars += usize::from(is_punct(&token, '|'));
        head.extend([token]);
    }
    if bars < 2 {
        return Err(Error::new(start, advice));
    }
    input.parse::<syn::ReturnType>()?.to_tokens(&mut head);
    let mut closure: ExprClosure = syn::parse2(quote!(#head {}))?;
    let body = expression(input)?;
    *closure.body = Expr::Verbatim(match split_braces(body.clone()) {
        // As the macro's own braces, they are not called needless where the body is put in a block.
        Some((before, mut braces)) if before.is_empty() => {
            braces.set_span(Span::call_site().located_at(braces.span()));
            braces.into_token_stream()
        }
        _ => quote!({ #body }),
    });
    Ok(closure)
}

fn expression(input: ParseStream) -> Result<TokenStream> {
    let is_over =
        |input: ParseStream| input.is_empty() || input.peek(Token![,]) || input.peek(Token![;]);
    let ahead = input.fork();
    let is_block =
        input.peek(token::Brace) && ahead.parse::<TokenTree>().is_ok() && is_over(&ahead);
    // Only syn can tell the end of an expression from the comma in `f::<A, B>()`.
    let ahead = input.fork();
    if !is_block && let Ok(expr) = ahead.parse::<Expr>() {
        input.advance_to(&ahead);
        return Ok(expr.into_token_stream());
    }
    let mut tokens = TokenStream::new();
    while !is_over(input) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

/// What comes before the last pair of braces, and those.
fn split_braces(tokens: TokenStream) -> Option<(TokenStream, Group)> {
    let mut trees: Vec<_> = tokens.into_iter().collect();
    loop {
        let TokenTree::Group(last) = trees.pop()? else { return None };
        match last.delimiter() {
            Delimiter::Brace => return Some((trees.into_iter().collect(), last)),
            Delimiter::None => trees.extend(last.stream()),
            _ => return None,
        }
    }
}

/// Puts each method's body inside a macro call, where syn does not look.
fn hide_bodies(items: TokenStream) -> TokenStream {
    let mut trees: Vec<_> = items.into_iter().collect();
    let mut is_in_head = false;
    for at in 0..trees.len() {
        let next = trees.get(at + 1);
        match &trees[at] {
            TokenTree::Ident(word) if word == "fn" => {
                is_in_head = matches!(next, Some(TokenTree::Ident(_)));
            }
            token if is_punct(token, ';') => is_in_head = false,
            TokenTree::Group(body) if body.delimiter() == Delimiter::None => {
                is_in_head &= split_braces(body.stream()).is_none()
            }
            // Braces before `>` or `,` are a constant among generic arguments.
            TokenTree::Group(body)
                if is_in_head
                    && body.delimiter() == Delimiter::Brace
                    && !next.is_some_and(|next| is_punct(next, '>') || is_punct(next, ',')) =>
            {
                let mut hidden = Group::new(Delimiter::Brace, quote!(__body! #body));
                hidden.set_span(body.span());
                (trees[at], is_in_head) = (hidden.into(), false);
            }
            _ => {}
        }
    }
    trees.into_iter().collect()
}

fn block(body: &Group) -> Block {
    Block { brace_token: token::Brace { span: body.delim_span() }, stmts: verbatim(body.stream()) }
}

pub fn verbatim(tokens: TokenStream) -> Vec<Stmt> {
    vec![Stmt::Expr(Expr::Verbatim(tokens), None)]
}

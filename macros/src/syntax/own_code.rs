//! Lets incremental compilation keep what it knows of a generated function.
//!
//! A macro's tokens carry the line of its call, so an edit above it has rustc check them all again.
//! The user's own tokens count from the start of their item. The price is that the user's lints
//! apply to the function, so it must be free of them.

// Every token passes through here, and in a debug build `proc_macro2` would double the cost.
use proc_macro::{Delimiter, Group, Span, TokenTree};
use proc_macro2::TokenStream;

/// The first and last spans of an item that the user wrote.
#[derive(Clone, Copy)]
pub struct OwnCode {
    first: Span,
    last: Span,
}

/// The same item, stretched over the user's and with the hygiene of that, if there is one.
pub fn adopt(own_code: Option<OwnCode>, item: TokenStream) -> TokenStream {
    let Some(own_code) = own_code else { return item };
    let mut tokens = own_code.tokens(item.into());
    if let [keyword, .., end] = &mut tokens[..] {
        keyword.set_span(own_code.first);
        end.set_span(own_code.last);
    }
    proc_macro::TokenStream::from_iter(tokens).into()
}

impl OwnCode {
    /// `None` under clippy, which has too many lints to be free of.
    pub fn between(first: proc_macro2::Span, last: proc_macro2::Span) -> Option<Self> {
        let is_wanted = proc_macro::is_available() && std::env::var_os("CLIPPY_ARGS").is_none();
        is_wanted.then(|| Self { first: first.resolved_at(last).unwrap(), last: last.unwrap() })
    }

    /// As [`adopt`], for an `impl` whose `items` stay as they are.
    pub fn enclose(self, head: TokenStream, items: TokenStream) -> TokenStream {
        let mut body = Group::new(Delimiter::Brace, items.into());
        body.set_span(self.last);
        let mut tokens = self.tokens(head.into());
        tokens.push(body.into());
        proc_macro::TokenStream::from_iter(tokens).into()
    }

    fn tokens(self, stream: proc_macro::TokenStream) -> Vec<TokenTree> {
        let mut tokens = Vec::from_iter(stream);
        for token in &mut tokens {
            // Its hygiene says which crate it is.
            if matches!(token, TokenTree::Ident(name) if name.to_string() == "$crate") {
                continue;
            }
            let span = token.span().resolved_at(self.last);
            if let TokenTree::Group(group) = token {
                let inside = self.tokens(group.stream()).into_iter().collect();
                *group = Group::new(group.delimiter(), inside);
            }
            token.set_span(span);
        }
        tokens
    }
}

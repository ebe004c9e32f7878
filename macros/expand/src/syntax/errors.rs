use std::fmt::Display;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result};

/// Every mistake found so far, so that one run shows them all.
#[derive(Default)]
pub struct Errors {
    found: Vec<Error>,
    /// Items that only an editor reads.
    for_editors: TokenStream,
}

impl Errors {
    pub fn add(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.found.push(Error::new_spanned(tokens.to_token_stream(), &message as &dyn Display));
    }

    /// An error on the macro call as a whole.
    pub fn add_here(&mut self, message: impl Display) {
        self.add(TokenStream::new(), message);
    }

    /// Lets rust-analyzer complete a half-typed `key`, as a name to import from a module of those `known`.
    pub fn complete(&mut self, key: &Ident, known: &[&str]) {
        // rustc would not parse the import of a keyword.
        if syn::parse2::<Ident>(key.to_token_stream()).is_err() {
            return;
        }
        let mut keys = Vec::new();
        for &key in known {
            if key != "crate" {
                keys.push(Ident::new(key, Span::call_site()));
            }
        }
        self.for_editors.extend(quote! {
            #[allow(unexpected_cfgs, dead_code, non_upper_case_globals)]
            const _: () = {
                mod options { #(pub(super) const #keys: () = ();)* }
                #[cfg(rust_analyzer)]
                use options::#key;
            };
        });
    }

    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error) => self.found.push(error),
        }
        None
    }

    /// Runs a parser that may also record errors and go on.
    pub fn parse<T>(
        &mut self,
        tokens: TokenStream,
        parser: impl FnOnce(ParseStream, &mut Self) -> Result<T>,
    ) -> Option<T> {
        let result = (|input: ParseStream| parser(input, self)).parse2(tokens);
        self.keep(result)
    }

    pub fn append(&mut self, mut other: Self) {
        self.found.append(&mut other.found);
        self.for_editors.extend(other.for_editors);
    }

    pub fn count(&self) -> usize {
        self.found.len()
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}

impl ToTokens for Errors {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        // First, so that its place does not depend on the length of a message.
        self.for_editors.to_tokens(tokens);
        for error in &self.found {
            tokens.extend(error.to_compile_error());
        }
    }
}

/// The known word that `word` was probably meant to be.
pub fn near<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let (word, mut nearest, mut best) = (word.to_lowercase(), None, 0.8_f64.next_up());
    for &other in known {
        let likeness = strsim::jaro_winkler(&word, &other.to_lowercase());
        if likeness >= best {
            (nearest, best) = (Some(other), likeness);
        }
    }
    nearest
}

//! `scope! { pub Carried("something you carry", ASK = false) = |realm: &Realm, who| ..; }`

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::parse::ParseStream;
use syn::{Error, Expr, ExprClosure, Result, Token};

use crate::syntax::{
    Declaration, Errors, Head, Runtime, at, bodies, declarations, hidden, parse_options, value,
};

/// The constants of `Scope`. The first two may be given without their names.
const CONSTANTS: &[&str] = &[
    "EXPECTED = \"something you carry\"",
    "NOT_FOUND = \"You are not carrying that.\"",
    "ASK = false",
    "ABBREVIATE = true",
];

struct Scope {
    head: Head,
    constants: Vec<(Ident, Expr)>,
    /// The game, and the closure that lists its things. `None` after a mistake.
    definition: Option<(TokenStream, ExprClosure)>,
}

/// Expands `scope!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let (rt, scopes) = errors.parse(input, declarations::<Scope>).unwrap_or_default();
    let scopes = scopes.iter().map(|scope| scope.expand(&rt));
    quote!(#errors #(#scopes)*)
}

impl Declaration for Scope {
    const NOUN: &str = "scope";
    const FORM: &str = "write each scope as `pub Name = |game: &YourGame, who| ..;` or \
                        `pub Name(\"something you carry\") = |game: &YourGame, who| ..;`";

    fn new(head: Head) -> Result<Self> {
        Ok(Self { head, constants: Vec::new(), definition: None })
    }

    fn head(&self) -> &Head {
        &self.head
    }

    fn read_parentheses(&mut self, inside: ParseStream, errors: &mut Errors) -> Result<()> {
        for name in ["EXPECTED", "NOT_FOUND"] {
            if inside.is_empty() || inside.peek(syn::Ident) && inside.peek2(Token![=]) {
                break;
            }
            let advice = "a scope's parentheses hold its texts and constants, as in \
                          `Carried(\"something you carry\", ASK = false)`";
            self.constants.push((Ident::new(name, Span::call_site()), value(inside, advice)?));
            if !inside.is_empty() {
                value::<Token![,]>(inside, advice)?;
            }
        }
        parse_options(inside, CONSTANTS, errors, |key, input| {
            if self.constants.iter().any(|(given, _)| given == key) {
                return Err(Error::new(key.span(), format!("`{key}` is given twice; keep one")));
            }
            self.constants.push((key.clone(), input.parse()?));
            Ok(())
        });
        Ok(())
    }

    fn define(&mut self, input: ParseStream, _: &Runtime) -> Result<()> {
        let advice = "a scope lists its things with a closure; write `|game: &YourGame, who| ..`";
        if !input.peek(Token![|]) && !input.peek(Token![move]) {
            return Err(input.error(advice));
        }
        let closure = bodies::closure(input, advice)?;
        self.definition = Some((Self::game_of(&closure)?, closure));
        Ok(())
    }
}

impl Scope {
    fn expand(&self, rt: &Runtime) -> TokenStream {
        let Head { attrs, vis, name, generics } = &self.head;
        let generic = self.head.generic();
        let ty = match generic {
            Some(game) => quote!(#name<#game>),
            None => quote!(#name),
        };
        let field = generic.map(|game| quote!((#rt::PhantomData<fn() -> #game>)));
        let declared = quote!(#(#attrs)* #vis struct #ty #field;);
        let Some((game, closure)) = &self.definition else { return declared };

        let constants = self.constants.iter().map(|(key, value)| match key.to_string().as_str() {
            "EXPECTED" => quote!(const #key: &'static #rt::str = #value;),
            "NOT_FOUND" => quote!(const #key: #rt::Option<&'static #rt::str> = #rt::Some(#value);),
            _ => quote!(const #key: #rt::bool = #value;),
        });
        let (cfgs, words) = (self.head.cfgs(), hidden("words"));
        let (world, who, body) = (&closure.inputs[0], &closure.inputs[1], &closure.body);
        // So that things of the wrong type are reported at this scope, and not at the whole macro.
        let things = quote_spanned! {at(name.span())=>
            fn things(
                #words: &#rt::Words<'_, #game>,
            ) -> impl ::core::iter::Iterator<Item = <#game as #rt::Game>::Id> {
                let #world = #words.game;
                let #who = #words.actor;
                ::core::iter::IntoIterator::into_iter(#body)
            }
        };
        quote! {
            #declared

            #cfgs
            #[automatically_derived]
            impl #generics #rt::Scope for #ty {
                type Game = #game;
                #(#constants)*
                #things
            }
        }
    }
}

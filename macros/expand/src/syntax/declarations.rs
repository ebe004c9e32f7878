//! The grammar of `role!` and `scope!`: a list of `pub name<G: Trait>(..) = |game: &G, who| ..;`

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{
    Attribute, Error, ExprClosure, Generics, Pat, Result, Token, Type, Visibility, parenthesized,
    token,
};

use super::types::{bare, without_lifetimes};
use super::{Errors, Runtime, skip_past, value};

/// What comes before the parentheses.
pub struct Head {
    pub attrs: Vec<Attribute>,
    pub vis: Visibility,
    pub name: Ident,
    pub generics: Generics,
}

impl Head {
    /// The type parameter that stands for the game.
    pub fn generic(&self) -> Option<&Ident> {
        self.generics.type_params().next().map(|param| &param.ident)
    }

    /// Its `#[cfg]`s, which each item for it needs.
    pub fn cfgs(&self) -> TokenStream {
        let cfgs = self.attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
        quote!(#(#cfgs)*)
    }
}

/// A role or a scope. After a mistake it is still declared, so that its uses add no errors.
pub trait Declaration: Sized {
    /// What messages call one.
    const NOUN: &str;
    /// The advice for one that cannot be read.
    const FORM: &str;

    fn new(head: Head) -> Result<Self>;

    fn head(&self) -> &Head;

    /// Reads what stands in the parentheses after its name.
    fn read_parentheses(&mut self, inside: ParseStream, errors: &mut Errors) -> Result<()>;

    /// Reads what follows the `=`.
    fn define(&mut self, input: ParseStream, rt: &Runtime) -> Result<()>;

    /// The game of `|game: &Game, who|`.
    fn game_of(closure: &ExprClosure) -> Result<TokenStream> {
        let (open, inputs, close) = (&closure.inputs_begin, &closure.inputs, &closure.inputs_end);
        let noun = Self::NOUN;
        if inputs.len() != 2 {
            let message = format!(
                "a {noun} takes the game and who is asking; write `|game: &YourGame, who|`"
            );
            return Err(Error::new_spanned(quote!(#open #inputs #close), message));
        }
        let Pat::Type(first) = &inputs[0] else {
            let name = inputs[0].to_token_stream();
            let message = format!("say which game this {noun} is for: `{name}: &YourGame`");
            return Err(Error::new_spanned(&name, message));
        };
        match bare(&first.ty) {
            Type::Reference(game) if game.mutability.is_none() => Ok(without_lifetimes(&game.elem)),
            _ => {
                let message = format!("a {noun} only reads the game; write `&YourGame`");
                Err(Error::new_spanned(&first.ty, message))
            }
        }
    }
}

/// The whole input of the macro. Where it starts with several `crate = path;`, the last one holds.
pub fn declarations<D: Declaration>(
    input: ParseStream,
    errors: &mut Errors,
) -> Result<(Runtime, Vec<D>)> {
    let mut rt = Runtime::default();
    while input.parse::<Option<Token![crate]>>()?.is_some() {
        input.parse::<Token![=]>()?;
        rt = input.parse()?;
        value::<Token![;]>(input, "end `crate = path` with `;`")?;
    }
    let mut all = Vec::new();
    while !input.is_empty() {
        let entry = input.fork();
        let mut new = errors.keep(head::<D>(&entry).and_then(D::new));
        let rest = new.as_mut().map(|new| rest(&entry, new, &rt, errors));
        match rest.and_then(|rest| errors.keep(rest)) {
            Some(()) => input.advance_to(&entry),
            None => skip_past(input, ';'),
        }
        all.extend(new);
    }
    Ok((rt, all))
}

fn head<D: Declaration>(input: ParseStream) -> Result<Head> {
    let (attrs, vis) = (Attribute::parse_outer(input)?, input.parse()?);
    Ok(Head { attrs, vis, name: value(input, D::FORM)?, generics: input.parse()? })
}

fn rest<D: Declaration>(
    input: ParseStream,
    new: &mut D,
    rt: &Runtime,
    errors: &mut Errors,
) -> Result<()> {
    if input.peek(token::Paren) {
        let inside;
        parenthesized!(inside in input);
        new.read_parentheses(&inside, errors)?;
    }
    let generics = &new.head().generics;
    if generics.params.len() > generics.type_params().take(1).count() {
        let message =
            format!("a {} is generic over its game alone; write `<G: YourTrait>`", D::NOUN);
        return Err(Error::new_spanned(generics, message));
    }
    value::<Token![=]>(input, D::FORM)?;
    new.define(input, rt)?;
    // The next one is still read after a `,` or nothing.
    if !input.is_empty() {
        errors.keep(value::<Token![;]>(input, &format!("end each {} with `;`", D::NOUN)));
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(())
}

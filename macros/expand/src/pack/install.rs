//! `install!(other::tools for Realm, ns = "tool", role = admin, except = [other::reset], with = [other::ban(name = "jail")])`

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Path, Result, Token, Type};

use super::contents::{Contents, EXCEPT, ROLES, WITH};
use crate::syntax::{Errors, RoleExpr, Runtime, parse_tail, register, value, words};

const OPTIONS: &[&str] = &["ns = \"tool\"", "role = admin", EXCEPT, WITH, ROLES, Runtime::OPTION];
const FORM: &str = "write `install!(the_pack for YourGame)`";

/// Expands `install!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let entry = errors.parse(input, entry).filter(|_| errors.is_empty());
    quote!(#errors #entry)
}

fn entry(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let pack: Path = value(input, FORM)?;
    value::<Token![for]>(input, FORM)?;
    let game = value::<Type>(input, FORM)?.into_token_stream();
    let (mut namespace, mut role) = (String::new(), None);
    let (mut contents, mut in_changes) = (Contents::of(vec![pack]), Errors::default());
    parse_tail(input, OPTIONS, errors, |key, input| {
        match key.to_string().as_str() {
            "ns" => namespace = plain_namespace(input)?,
            "role" => role = Some(RoleExpr::parse_own(input)?),
            _ => contents.read(key, input, &mut in_changes)?,
        }
        Ok(())
    })?;
    errors.append(in_changes);

    let rt = &contents.rt;
    let advice = role.iter().flat_map(|role| role.advice(rt, None)).chain(contents.advice(None));
    let role = RoleExpr::optional_spec(role.as_ref(), rt, &game);
    let (pack, clock) = (contents.spec(&game), rt.clock(Some(&game)));
    let spec = quote!(#rt::InstallSpec {
        game: #rt::TypeId::of::<#game>(),
        pack: #pack,
        namespace: #namespace,
        role: #role,
        clock: &((#clock) as #rt::ClockFn<#game>),
    });
    let entry = register(rt, &game, &spec);
    Ok(quote!(#(#advice)* #entry))
}

fn plain_namespace(input: ParseStream) -> Result<String> {
    let path = words::namespace(input)?;
    match path.value().split(' ').find_map(words::slot_name) {
        Some(name) => Err(Error::new(
            path.span(),
            format!("a pack's commands have no parameter for `{{{name}}}`; write only words"),
        )),
        None => Ok(path.value()),
    }
}

//! `install!(other::tools for Realm, ns = "tool", role = admin, except = [other::reset])`

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Path, Result, Token, Type};

use crate::syntax::types::display;
use crate::syntax::{Errors, RoleExpr, Runtime, list, parse_tail, value, words};

const OPTIONS: &[&str] =
    &["ns = \"tool\"", "role = admin", "except = [pack::command]", Runtime::OPTION];
const FORM: &str = "write `install!(the_pack for YourGame)`";

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let entry = errors.parse(input, entry).filter(|_| errors.is_empty());
    quote!(#errors #entry)
}

fn entry(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let pack: Path = value(input, FORM)?;
    value::<Token![for]>(input, FORM)?;
    let game: Type = input.parse()?;
    let (mut namespace, mut role, mut except, mut rt) =
        (String::new(), None, Vec::new(), Runtime::default());
    parse_tail(input, OPTIONS, errors, |key, input| {
        match key.to_string().as_str() {
            "ns" => namespace = plain_namespace(input)?,
            "role" => role = Some(RoleExpr::parse_own(input)?),
            "except" => except = list(input, Path::parse)?,
            _ => rt = input.parse()?,
        }
        Ok(())
    })?;

    let (role, site) = (RoleExpr::spec(role.as_ref(), &rt, &game), rt.site());
    let clock = rt.clock(Some(&game));
    let names = except.iter().map(display);
    Ok(quote! {
        #rt::submit! {
            #rt::Registration(&#rt::InstallSpec::<#game> {
                pack: <#pack as #rt::Pack<#game>>::MEMBER,
                namespace: #namespace,
                role: #role,
                except: &[#(#rt::TypeName { text: #names, id: #rt::TypeId::of::<#except>() }),*],
                clock: #clock,
                site: #site,
            })
        }
    })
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

//! `install!(other::tools for Realm, ns = "tool", role = admin, except = [other::reset])`

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Path, Result, Token, Type};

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
            "ns" => namespace = words::namespace(input)?.value(),
            "role" => role = Some(RoleExpr::parse_own(input)?),
            "except" => except = list(input, Path::parse)?,
            _ => rt = input.parse()?,
        }
        Ok(())
    })?;

    let (role, site) = (RoleExpr::spec(role.as_ref(), &rt, &game), rt.site());
    let names = except.iter().map(display);
    Ok(quote! {
        #rt::submit! {
            #rt::Entry(&#rt::InstallSpec::<#game> {
                pack: <#pack as #rt::Pack<#game>>::MEMBER,
                namespace: #namespace,
                role: #role,
                except: &[#(#rt::Named(#names, #rt::TypeId::of::<#except>())),*],
                site: #site,
            })
        }
    })
}

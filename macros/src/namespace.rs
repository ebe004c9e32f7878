//! `namespace!("area" for Realm, role = builder, help = "Edit areas.")`

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Result, Token, Type};

use crate::syntax::{Errors, RoleExpr, Runtime, parse_tail, string, value, words};

const OPTIONS: &[&str] = &["role = admin", "help = \"Edit areas.\"", Runtime::OPTION];

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let entry = errors.parse(input, entry).filter(|_| errors.is_empty());
    quote!(#errors #entry)
}

fn entry(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let path = words::with_placeholders(&words::namespace(input)?.value());
    value::<Token![for]>(input, "name the game: `namespace!(\"area\" for YourGame)`")?;
    let game: Type = input.parse()?;
    let (mut role, mut help, mut rt) = (None, String::new(), Runtime::default());
    parse_tail(input, OPTIONS, errors, |key, input| {
        match key.to_string().as_str() {
            "role" => role = Some(RoleExpr::parse_own(input)?),
            "help" => help = string(input)?.value(),
            _ => rt = input.parse()?,
        }
        Ok(())
    })?;

    let (role, site) = (RoleExpr::spec(role.as_ref(), &rt, &game), rt.site());
    Ok(quote! {
        #rt::submit! {
            #rt::Registration(&#rt::NamespaceSpec::<#game> { path: #path, role: #role, help: #help, site: #site })
        }
    })
}

//! `namespace!("area" for Realm, role = builder, help = "Edit areas.")`, or in a pack
//! `namespace!(pub areas<G: Building> = "area", ..)`

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Attribute, Error, Generics, Result, Token, Type, Visibility};

use crate::pack;
use crate::syntax::{Errors, RoleExpr, Runtime, parse_tail, register, string, value, words};

const OPTIONS: &[&str] = &["role = admin", "help = \"Edit areas.\"", Runtime::OPTION];

/// Expands `namespace!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let entry = errors.parse(input, entry).filter(|_| errors.is_empty());
    quote!(#errors #entry)
}

/// What `pack!` knows a pack's namespace by.
struct Member {
    attrs: Vec<Attribute>,
    vis: Visibility,
    name: Ident,
    generics: Generics,
}

fn entry(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let is_member = input.peek(Token![#]) || input.peek(Token![pub]) || input.peek2(Token![<]);
    let member = is_member.then(|| Member::parse(input)).transpose()?;
    let path = words::with_placeholders(&words::namespace(input)?.value());
    let game = match member.as_ref().and_then(|it| it.generics.type_params().next()) {
        Some(game) => game.ident.to_token_stream(),
        None => {
            value::<Token![for]>(input, "name the game: `namespace!(\"area\" for YourGame)`")?;
            input.parse::<Type>()?.into_token_stream()
        }
    };
    let (mut role, mut help, mut rt) = (None, String::new(), Runtime::default());
    parse_tail(input, OPTIONS, errors, |key, input| {
        match key.to_string().as_str() {
            "role" => role = Some(RoleExpr::parse_own(input)?),
            "help" => help = string(input)?.value(),
            _ => rt = input.parse()?,
        }
        Ok(())
    })?;

    let generic = member.as_ref().and_then(|it| it.generics.type_params().next());
    let advice = role.iter().flat_map(|role| role.advice(&rt, generic.map(|it| &it.ident)));
    let advice: Vec<_> = advice.collect();
    let has_role = role.is_some();
    let (role, site) = (RoleExpr::optional_spec(role.as_ref(), &rt, &game), rt.site());
    let spec = quote!(#rt::NamespaceSpec { game: #rt::TypeId::of::<#game>(), path: #path, role: #role, help: #help, site: #site });
    let Some(Member { attrs, vis, name, generics }) = member else {
        let entry = register(&rt, &game, &spec);
        return Ok(quote!(#(#advice)* #entry));
    };
    let member = pack::member(&rt, &name, &quote!(#rt::Contents::Namespace(&#spec)));
    let implementation = quote!(impl #generics #rt::Pack<#game> for #name { #member });
    let (text, cfgs) = (name.to_string(), attrs.iter().filter(|attr| attr.path().is_ident("cfg")));
    let cfgs = quote!(#(#cfgs)*);
    // So that loading notices a command which was installed without it.
    let guarded = has_role.then(|| {
        quote! {
            #cfgs
            #rt::submit! { #rt::Registration(|| const { &#rt::GuardedNamespace {
                name: #rt::TypeName {
                    text: #rt::concat!(#rt::module_path!(), "::", #text),
                    id: #rt::TypeId::of::<#name>(),
                },
                path: #path,
            } }, #rt::module_path!()) }
        }
    });
    let declared = pack::declare(&attrs, &vis, &name, &implementation);
    Ok(quote!(#declared #guarded #(#cfgs #advice)*))
}

impl Member {
    fn parse(input: ParseStream) -> Result<Self> {
        const FORM: &str = "in a pack, write `namespace!(pub name<G: YourTrait> = \"area\")`";
        let (attrs, vis) = (Attribute::parse_outer(input)?, input.parse()?);
        let (name, generics): (Ident, Generics) = (value(input, FORM)?, input.parse()?);
        if generics.params.len() != 1 || generics.type_params().count() != 1 {
            return Err(Error::new(name.span(), FORM));
        }
        value::<Token![=]>(input, FORM)?;
        Ok(Self { attrs, vis, name, generics })
    }
}

//! `role! { pub admin = |realm: &Realm, who| ..; pub staff = any(admin, builder); }`

mod calls;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{
    Attribute, Error, ExprClosure, Generics, Pat, PatType, Result, Token, Type, Visibility,
    parenthesized, parse_quote, token,
};

use crate::syntax::types::{bare, display, without_lifetimes};
use crate::syntax::{Errors, Named, RoleExpr, Runtime, assuming, hidden, skip_past, value};

const FORM: &str =
    "write each role as `pub name = |game: &YourGame, who| ..;` or `pub name = any(a, b);`";

struct Role {
    attrs: Vec<Attribute>,
    vis: Visibility,
    name: Ident,
    generics: Generics,
    /// `Some` for a role such as `level(min: u32)`.
    parameters: Option<Vec<PatType>>,
    /// `None` after a mistake. The role is still declared, so that its uses add no errors.
    definition: Option<Definition>,
}

struct Definition {
    expr: RoleExpr,
    /// `None` for a combination, which serves every game that its parts do.
    game: Option<TokenStream>,
}

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let (rt, roles) = errors.parse(input, parse).unwrap_or_default();
    let roles = roles.iter().map(|role| role.expand(&rt));
    quote!(#errors #(#roles)*)
}

fn parse(input: ParseStream, errors: &mut Errors) -> Result<(Runtime, Vec<Role>)> {
    let mut rt = Runtime::default();
    if input.parse::<Option<Token![crate]>>()?.is_some() {
        input.parse::<Token![=]>()?;
        rt = input.parse()?;
        input.parse::<Token![;]>()?;
    }
    let mut roles = Vec::new();
    while !input.is_empty() {
        let entry = input.fork();
        let mut role = errors.keep(parse_head(&entry));
        if let Some(role) = &mut role {
            role.definition = errors.keep(parse_definition(&entry, role, &rt));
        }
        match role.as_ref().and_then(|role| role.definition.as_ref()) {
            Some(_) => input.advance_to(&entry),
            None => skip_past(input, ';'),
        }
        roles.extend(role);
    }
    Ok((rt, roles))
}

fn parse_head(input: ParseStream) -> Result<Role> {
    let (attrs, vis) = (Attribute::parse_outer(input)?, input.parse()?);
    let name: Ident = value(input, FORM)?;
    if name == "inherit" {
        return Err(Error::new(
            name.span(),
            "`inherit` has its own meaning in `role = ..`; choose another name",
        ));
    }
    let generics = input.parse()?;
    let parameters = input.peek(token::Paren).then(|| parse_parameters(input)).transpose()?;
    Ok(Role { attrs, vis, name, generics, parameters, definition: None })
}

fn parse_parameters(input: ParseStream) -> Result<Vec<PatType>> {
    let inside;
    parenthesized!(inside in input);
    let parameter = |input: ParseStream| {
        let advice = "give each parameter a name and a type, as in `level(min: u32)`";
        let name: Ident = value(input, advice)?;
        value::<Token![:]>(input, advice)?;
        let ty: Type = input.parse()?;
        Ok(parse_quote!(#name: #ty))
    };
    Ok(inside.parse_terminated(parameter, Token![,])?.into_iter().collect())
}

fn parse_definition(input: ParseStream, role: &mut Role, rt: &Runtime) -> Result<Definition> {
    let Role { name, generics, parameters, .. } = role;
    value::<Token![=]>(input, FORM)?;
    let mut expr: RoleExpr = input.parse()?;
    if !input.is_empty() {
        value::<Token![;]>(input, "end each role with `;`")?;
    }
    if let RoleExpr::Closure(closure) = &expr
        && let Some(Pat::Type(extra)) = closure.inputs.iter().nth(2)
        && matches!(*extra.pat, Pat::Ident(_))
    {
        // As it was meant, so that its uses add no errors.
        parameters.get_or_insert_with(|| vec![extra.clone()]);
        let advice = format!(
            "a role's own parameters follow its name; write `{name}({}: {}) = |game: &YourGame, who| ..`",
            display(&extra.pat),
            display(&extra.ty)
        );
        return Err(Error::new_spanned(extra, advice));
    }
    let variables = Vec::from_iter(parameters.iter().flatten().map(|it| display(&it.pat)));
    expr.check_arguments(&variables)?;
    if generics.params.len() > generics.type_params().take(1).count() {
        return Err(Error::new_spanned(
            generics,
            "a role is generic over its game alone; write `<G: YourTrait>`",
        ));
    }
    let mut game = generics.type_params().next().map(|param| param.ident.to_token_stream());
    for leaf in expr.leaves() {
        match leaf {
            RoleExpr::Closure(closure) => drop(game.get_or_insert(game_of(closure)?)),
            RoleExpr::Path(path) | RoleExpr::Call(path, _) if path.is_ident(name) => {
                return Err(Error::new_spanned(
                    path,
                    "a role cannot be built from itself; name another role",
                ));
            }
            _ => {}
        }
    }
    expr.closures().into_iter().for_each(|closure| calls::explain(closure, &variables, rt));
    Ok(Definition { expr, game })
}

fn game_of(closure: &ExprClosure) -> Result<TokenStream> {
    let (open, inputs, close) = (&closure.inputs_begin, &closure.inputs, &closure.inputs_end);
    if inputs.len() != 2 {
        let message = "a role takes the game and who is asking; write `|game: &YourGame, who|`";
        return Err(Error::new_spanned(quote!(#open #inputs #close), message));
    }
    let Pat::Type(first) = &inputs[0] else {
        let name = inputs[0].to_token_stream();
        return Err(Error::new_spanned(
            &name,
            format!("say which game this role is for: `{name}: &YourGame`"),
        ));
    };
    match bare(&first.ty) {
        Type::Reference(game) if game.mutability.is_none() => Ok(without_lifetimes(&game.elem)),
        _ => Err(Error::new_spanned(&first.ty, "a role only reads the game; write `&YourGame`")),
    }
}

impl Role {
    fn expand(&self, rt: &Runtime) -> TokenStream {
        let Self { attrs, vis, name, generics, parameters, definition } = self;
        let mut generics = definition.as_ref().map(|_| generics.clone()).unwrap_or_default();
        let game = definition.as_ref().and_then(|it| it.game.clone()).unwrap_or_else(|| {
            generics.params.push(parse_quote!(__G: #rt::Game));
            quote!(__G)
        });
        // A generic role holds for each game that its parts hold for.
        let leaves = definition
            .iter()
            .filter(|_| !generics.params.is_empty())
            .flat_map(|it| it.expr.leaves());
        let bounds = leaves.filter_map(|leaf| match leaf {
            RoleExpr::Path(path) => Some((Named::in_bound(rt, path), quote!(Role))),
            RoleExpr::Call(path, _) => Some((Named::in_bound(rt, path), quote!(RoleWith))),
            _ => None,
        });
        let bounds = bounds.map(|(role, kind)| quote!(#role: #rt::#kind<#game>,));
        let is_concrete = generics.params.is_empty();
        let assumed = is_concrete.then(|| assuming(rt, &game, quote!(Game)));
        let bounds = quote!(where #assumed #(#bounds)*);
        let generic = generics.type_params().next().map(|param| &param.ident);
        let mut checks =
            Vec::from_iter(definition.iter().flat_map(|it| it.expr.advice(rt, generic)));
        checks.extend(is_concrete.then(|| quote!(const _: () = { #rt::is_game::<#game>(); };)));
        let test = definition.as_ref().map_or(quote!(false), |it| it.expr.test(rt, &game));
        let (world, who) = (hidden("game"), hidden("who"));
        let inputs = quote!(#world: &#game, #who: <#game as #rt::Game>::Id);
        let implementations = match parameters {
            None => vec![quote! {
                #[automatically_derived]
                impl #generics #rt::Role<#game> for #name #bounds {
                    #[inline]
                    fn allows(#inputs) -> #rt::bool {
                        #rt::judge(|| <Self as #rt::Role<#game>>::__test(#world, #who))
                    }

                    #[inline]
                    fn __test(#inputs) -> #rt::bool {
                        #test
                    }
                }
            }],
            Some(parameters) => {
                let (names, types): (Vec<_>, Vec<_>) =
                    parameters.iter().map(|it| (&it.pat, &it.ty)).unzip();
                vec![
                    quote! {
                        impl #rt::RoleParameters for #name {
                            type Test<__G: #rt::Game> = fn(&__G, __G::Id, #(#types),*) -> #rt::bool;
                        }
                    },
                    quote! {
                        impl #generics #rt::RoleWith<#game> for #name #bounds {
                            const TEST: Self::Test<#game> = |#world, #who, #(#parameters),*| #test;
                        }
                    },
                    quote! {
                        #[allow(dead_code)]
                        impl #name {
                            /// Whether `who` holds this role now.
                            #vis fn allows #generics (#inputs, #(#parameters),*) -> #rt::bool #bounds {
                                #rt::judge(|| (<Self as #rt::RoleWith<#game>>::TEST)(#world, #who, #(#names),*))
                            }
                        }
                    },
                ]
            }
        };
        let cfgs = attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
        let cfgs = quote!(#(#cfgs)*);
        // Where a role is called or used as a value, rustc prints its fields and nothing else of ours.
        quote! {
            #(#attrs)*
            #[allow(non_camel_case_types, dead_code)]
            #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
            #vis struct #name { a_role_is_asked_with_allows: () }

            #(#cfgs #checks)*
            #(#cfgs #implementations)*
        }
    }
}

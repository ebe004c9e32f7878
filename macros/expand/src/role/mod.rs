//! `role! { pub admin = |realm: &Realm, who| ..; pub staff = any(admin, builder); }`

mod calls;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Generics, Pat, PatType, Result, Token, Type, parse_quote};

use crate::syntax::types::display;
use crate::syntax::{
    Declaration, Errors, Head, RoleExpr, Runtime, assuming, declarations, hidden, separated, value,
};

struct Role {
    head: Head,
    /// `Some` for a role such as `level(min: u32)`.
    parameters: Option<Vec<PatType>>,
    /// `None` after a mistake.
    definition: Option<Definition>,
}

struct Definition {
    expr: RoleExpr,
    /// `None` for a combination, which serves every game that its parts do.
    game: Option<TokenStream>,
}

/// Expands `role!`.
pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let (rt, roles) = errors.parse(input, declarations::<Role>).unwrap_or_default();
    let roles = roles.iter().map(|role| role.expand(&rt));
    quote!(#errors #(#roles)*)
}

impl Declaration for Role {
    const NOUN: &str = "role";
    const FORM: &str =
        "write each role as `pub name = |game: &YourGame, who| ..;` or `pub name = any(a, b);`";

    fn new(head: Head) -> Result<Self> {
        if head.name == "inherit" {
            let message = "`inherit` has its own meaning in `role = ..`; choose another name";
            return Err(Error::new(head.name.span(), message));
        }
        Ok(Self { head, parameters: None, definition: None })
    }

    fn head(&self) -> &Head {
        &self.head
    }

    fn read_parentheses(&mut self, inside: ParseStream, _: &mut Errors) -> Result<()> {
        let mut parameters = Vec::new();
        separated(inside, &mut |input| {
            let advice = "give each parameter a name and a type, as in `level(min: u32)`";
            let name: Ident = value(input, advice)?;
            value::<Token![:]>(input, advice)?;
            let ty: Type = input.parse()?;
            parameters.push(parse_quote!(#name: #ty));
            Ok(())
        })?;
        self.parameters = Some(parameters);
        Ok(())
    }

    fn define(&mut self, input: ParseStream, rt: &Runtime) -> Result<()> {
        let Self { head, parameters, .. } = self;
        let (name, mut expr) = (&head.name, input.parse::<RoleExpr>()?);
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
        let mut variables = Vec::new();
        for parameter in parameters.as_deref().unwrap_or_default() {
            variables.push(display(&parameter.pat));
        }
        expr.check_arguments(&variables)?;
        let mut game = head.generic().map(ToTokens::to_token_stream);
        for leaf in expr.leaves() {
            match leaf {
                RoleExpr::Closure(closure) => drop(game.get_or_insert(Self::game_of(closure)?)),
                RoleExpr::Path(path) | RoleExpr::Call(path, _) if path.is_ident(name) => {
                    let message = "a role cannot be built from itself; name another role";
                    return Err(Error::new_spanned(path, message));
                }
                _ => {}
            }
        }
        expr.change_closures(&|closure| calls::explain(closure, &variables, rt));
        self.definition = Some(Definition { expr, game });
        Ok(())
    }
}

/// What each impl for one role is made of.
struct Parts<'a> {
    rt: &'a Runtime,
    head: &'a Head,
    generics: Generics,
    game: TokenStream,
    /// The `where` clause.
    bounds: TokenStream,
    /// The role's own test, over the hidden names `game` and `who`.
    test: TokenStream,
}

impl Role {
    fn expand(&self, rt: &Runtime) -> TokenStream {
        let Self { head, parameters, definition } = self;
        let Head { attrs, vis, name, generics } = head;
        let mut generics = definition.as_ref().map(|_| generics.clone()).unwrap_or_default();
        let game = definition.as_ref().and_then(|it| it.game.clone()).unwrap_or_else(|| {
            generics.params.push(parse_quote!(__G: #rt::Game));
            quote!(__G)
        });
        let expr = definition.as_ref().map(|it| &it.expr);
        let mut checks = expr.map(|it| it.advice(rt, head.generic())).unwrap_or_default();
        let bounds = if generics.params.is_empty() {
            checks.push(quote!(const _: () = { #rt::is_game::<#game>(); };));
            Some(assuming(rt, &game, quote!(Game)))
        } else {
            // A generic role holds for each game that its parts hold for.
            expr.map(|it| it.bounds(rt, &game))
        };
        let test = expr.map_or(quote!(false), |it| it.test(rt, &game));
        let parts = Parts { rt, head, generics, game, bounds: quote!(where #bounds), test };
        let implementations = match parameters {
            None => parts.plain(),
            Some(parameters) => parts.with(parameters),
        };
        let cfgs = head.cfgs();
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

impl Parts<'_> {
    fn plain(&self) -> Vec<TokenStream> {
        let Self { rt, head: Head { name, .. }, generics, game, bounds, .. } = self;
        let (world, who, inputs) = (hidden("game"), hidden("who"), self.inputs());
        let answer = self.answer(&quote!(#rt::RoleFn<#game>), &[]);
        let role = quote! {
            #[automatically_derived]
            impl #generics #rt::Role<#game> for #name #bounds {
                const __ID: #rt::Option<#rt::TypeId> = #rt::Some(#rt::TypeId::of::<Self>());

                #[inline]
                fn allows(#inputs) -> #rt::bool {
                    #rt::judge(|| <Self as #rt::Role<#game>>::__test(#world, #who))
                }

                #[inline]
                fn __test(#inputs) -> #rt::bool {
                    #answer
                }
            }
        };
        let replaced = quote! {
            impl<__G: #rt::Game, __New: #rt::Role<__G>> #rt::ReplacedBy<__G, __New> for #name
            where
                Self: #rt::Role<__G>,
            {
                const NEW: #rt::RoleInfo = <__New as #rt::Role<__G>>::__INFO;
            }
        };
        vec![role, replaced]
    }

    fn with(&self, parameters: &[PatType]) -> Vec<TokenStream> {
        let Self { rt, head: Head { vis, name, .. }, generics, game, bounds, .. } = self;
        let (world, who, inputs) = (hidden("game"), hidden("who"), self.inputs());
        let (mut names, mut types) = (Vec::new(), Vec::new());
        for parameter in parameters {
            names.push(&*parameter.pat);
            types.push(&*parameter.ty);
        }
        let answer = self.answer(&quote!(Self::Test<#game>), &names);
        let test = quote!(fn(&__G, __G::Id, #(#types),*) -> #rt::bool);
        vec![
            quote! {
                impl #rt::RoleParameters for #name {
                    type Test<__G: #rt::Game> = #test;
                }
            },
            quote! {
                impl #generics #rt::RoleWith<#game> for #name #bounds {
                    const TEST: Self::Test<#game> = |#world, #who, #(#parameters),*| #answer;
                }
            },
            quote! {
                impl<__G: #rt::Game, __New> #rt::ReplacedBy<__G, __New> for #name
                where
                    Self: #rt::RoleWith<__G>,
                    __New: #rt::RoleWith<__G, Test<__G> = #test> + 'static,
                {
                    const NEW: #rt::RoleInfo = #rt::RoleInfo {
                        role: #rt::RoleId::of::<__New>(),
                        test: &<__New as #rt::RoleWith<__G>>::TEST,
                    };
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

    fn inputs(&self) -> TokenStream {
        let (Self { rt, game, .. }, world, who) = (self, hidden("game"), hidden("who"));
        quote!(#world: &#game, #who: <#game as #rt::Game>::Id)
    }

    /// Asks the role that replaces this one, whose test has the type `signature`, or else this one.
    fn answer(&self, signature: &TokenStream, arguments: &[&Pat]) -> TokenStream {
        let Self { rt, game, test, .. } = self;
        let [world, who, new] = ["game", "who", "new"].map(hidden);
        quote!(#rt::in_force::<#game, Self, #signature>(|#new| match #new {
            #rt::Some(#new) => #new(#world, #who, #(#arguments),*),
            #rt::None => #test,
        }))
    }
}

//! A method of a shadow that takes `Next<function>`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{
    Attribute, FnArg, GenericArgument, Generics, ImplItemFn, Path, PathArguments, ReceiverKind,
    Type, parse_quote,
};

use crate::syntax::types::{argument_of, bare, display};
use crate::syntax::{Errors, Runtime, at, hidden, over};

pub struct Hook {
    method: Ident,
    takes_id: bool,
    cfgs: Vec<Attribute>,
    /// The function as the user wrote it.
    written: Type,
    /// The same, as generated code names it.
    function: Type,
    /// The function's path, where `function` is an alias for it.
    aliased: Option<Path>,
}

impl Hook {
    /// `None` for an ordinary method. Points a hook's `Next` at the function's alias.
    pub fn parse(method: &mut ImplItemFn, earlier: &[Self], errors: &mut Errors) -> Option<Self> {
        let signature = &mut method.sig;
        let mut inputs = signature.inputs.iter().enumerate();
        let (position, written) = inputs.find_map(|(position, input)| match input {
            FnArg::Typed(input) => Some((position, bare(argument_of(&input.ty, "Next")?).clone())),
            FnArg::Receiver(_) => None,
        })?;

        let cfgs: Vec<_> =
            method.attrs.iter().filter(|attr| attr.path().is_ident("cfg")).cloned().collect();
        let is_twin = |other: &&Self| {
            cfgs.is_empty() && other.cfgs.is_empty() && display(&other.written) == display(&written)
        };
        let shared_self = signature
            .receiver()
            .is_some_and(|it| matches!(it.kind, ReceiverKind::Reference(_, _, None)));
        if !shared_self {
            let message = "a hook takes `&self`; to change the shadow, take `me: ShadowId` next and use `Shadows::get_mut`";
            errors.add(&signature.inputs[0], message);
            return None;
        } else if position > 2 {
            errors.add(
                &signature.inputs[position],
                "`next` comes right after `&self`, or after `me: ShadowId`; move it there",
            );
            return None;
        } else if let Some(twin) = earlier.iter().find(is_twin) {
            errors.add(
                &written,
                format!(
                    "this shadow hooks that already, in `{}`; merge the two methods",
                    twin.method
                ),
            );
            return None;
        }

        let aliased = match &written {
            Type::Path(ty)
                if ty.qself.is_none()
                    && ty.path.segments.iter().all(|it| it.arguments.is_none()) =>
            {
                Some(ty.path.clone())
            }
            _ => None,
        };
        let mut function = written.clone();
        if aliased.is_some() {
            let alias = format_ident!("__Hooked{}", earlier.len(), span = over(&written).1);
            function = parse_quote!(#alias);
            if let FnArg::Typed(next) = &mut signature.inputs[position] {
                replace_argument(&mut next.ty, &function);
            }
        }
        Some(Self {
            method: signature.ident.clone(),
            takes_id: position == 2,
            cfgs,
            written,
            function,
            aliased,
        })
    }

    /// A type for the alias to mean if the function has none, so that the error is a trait's, with
    /// advice, and not "constant provided when a type was expected".
    pub fn fallback(&self) -> Option<TokenStream> {
        let (alias, name) = (&self.function, &self.aliased.as_ref()?.segments.last()?.ident);
        let module = format_ident!("{}", display(alias).to_lowercase());
        let mut name = name.clone();
        name.set_span(proc_macro2::Span::call_site());
        Some(quote! {
            mod #module { pub(super) struct #name {} }
            use #module::#name as #alias;
        })
    }

    /// Also asks first whether the function is shadowable, since rustc reports in order.
    pub fn import(&self, rt: &Runtime) -> Option<TokenStream> {
        let (cfgs, alias, path) = (&self.cfgs, &self.function, self.aliased.as_ref()?);
        let (span, _) = over(alias);
        let thunk = quote_spanned!(span=> <#alias as #rt::Shadowable>::Thunk);
        Some(quote! {
            #(#cfgs)*
            use #path as #alias;
            #(#cfgs)*
            const _: #rt::Option<#thunk> = #rt::None;
        })
    }

    pub fn implement(&self, rt: &Runtime, ty: &Type, generics: &Generics) -> TokenStream {
        let Self { method, cfgs, function, .. } = self;
        let (generics, _, bounds) = generics.split_for_impl();
        let (form, pointer) = match self.takes_id {
            true => (quote!(WithId), quote!(MethodWithId)),
            false => (quote!(Plain), quote!(Method)),
        };
        let hook = hidden("hook");
        let span = at(method.span());
        let mut method = method.clone();
        method.set_span(span);
        let method = quote_spanned!(span=> Self::#method);
        let shadowable = quote!(<#function as #rt::Shadowable>);
        quote! {
            #(#cfgs)*
            #[automatically_derived]
            impl #generics #rt::OneHookPer<#function> for #ty #bounds {
                const METHOD: #rt::Method<#shadowable::Method<Self>, #shadowable::MethodWithId<Self>> = {
                    let #hook: #shadowable::#pointer<Self> = #method;
                    #rt::Method::#form(#hook)
                };
            }
        }
    }

    pub fn entry(&self, rt: &Runtime, game: &Type) -> TokenStream {
        let Self { cfgs, function, .. } = self;
        quote!(#(#cfgs)* #rt::Hook::new::<#game, Self, #function>())
    }
}

fn replace_argument(next: &mut Type, function: &Type) {
    match next {
        Type::Group(group) => replace_argument(&mut group.elem, function),
        Type::Path(path) => {
            let last = path.path.segments.last_mut().map(|last| &mut last.arguments);
            if let Some(PathArguments::AngleBracketed(arguments)) = last
                && let Some(GenericArgument::Type(argument)) = arguments.args.last_mut()
            {
                argument.clone_from(function);
            }
        }
        _ => {}
    }
}

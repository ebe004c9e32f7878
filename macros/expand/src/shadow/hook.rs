//! A method of a shadow that takes `Next<function>`.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{
    Attribute, FnArg, GenericArgument, Generics, ImplItemFn, Path, PathArguments, ReceiverKind,
    ReturnType, Signature, Type, parse_quote,
};

use crate::syntax::types::{argument_of, bare, display, mentions, without_lifetimes};
use crate::syntax::{Errors, Runtime, assuming, at, hidden, over};

pub struct Hook {
    takes_id: bool,
    cfgs: Vec<Attribute>,
    /// The function as the user wrote it.
    written: Type,
    /// The same, as generated code names it.
    function: Type,
    /// The function's path, and the name under which it is imported.
    imported: Option<(Path, Ident)>,
    /// Whether `function` is a gate: a type alias that fails to compile if the hook is wrong, so
    /// that the code which uses it adds no more errors.
    is_gated: bool,
    /// Whether its types can be named outside the `impl`, and so be compared in the gate.
    is_self_contained: bool,
    signature: Signature,
}

impl Hook {
    /// `None` for an ordinary method. Points a hook's `Next` at the function's alias.
    pub fn parse(
        method: &mut ImplItemFn,
        is_generic: bool,
        earlier: &[Self],
        errors: &mut Errors,
    ) -> Option<Self> {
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
                    twin.signature.ident
                ),
            );
            return None;
        }

        let alias = |name| format_ident!("__{name}{}", earlier.len(), span = over(&written).1);
        let imported = match &written {
            Type::Path(ty)
                if ty.qself.is_none()
                    && ty.path.segments.iter().all(|it| it.arguments.is_none()) =>
            {
                Some((ty.path.clone(), alias("Imported")))
            }
            _ => None,
        };
        // An alias cannot name the generics around it.
        let has_generics =
            is_generic || signature.generics.params.len() > signature.generics.lifetimes().count();
        let names_self = mentions(&signature.output, "Self")
            || signature.inputs.iter().skip(1).any(|it| mentions(it, "Self"));
        let is_self_contained = !has_generics && !names_self;
        let is_gated = imported.is_some() || is_self_contained;
        let mut function = written.clone();
        if is_gated {
            let alias = alias("Hooked");
            function = parse_quote!(#alias);
            if let FnArg::Typed(next) = &mut signature.inputs[position] {
                replace_argument(&mut next.ty, &function);
            }
        }
        let (takes_id, signature) = (position == 2, signature.clone());
        Some(Self {
            takes_id,
            cfgs,
            written,
            function,
            imported,
            is_gated,
            is_self_contained,
            signature,
        })
    }

    /// A type for the import to mean if the function has none, so that the error is a trait's, with
    /// advice, and not "constant provided when a type was expected".
    pub fn fallback(&self) -> Option<TokenStream> {
        let (path, alias) = self.imported.as_ref()?;
        let module = format_ident!("{}", alias.to_string().to_lowercase());
        let mut name = path.segments.last()?.ident.clone();
        name.set_span(proc_macro2::Span::call_site());
        Some(quote! {
            mod #module { pub(super) struct #name {} }
            use #module::#name as #alias;
        })
    }

    /// Declares the alias, and so asks once whether the function can have this hook.
    pub fn import(&self, rt: &Runtime) -> Option<TokenStream> {
        let Self { cfgs, written, function, .. } = self;
        let import =
            self.imported.as_ref().map(|(path, alias)| quote!(#(#cfgs)* use #path as #alias;));
        let named = self.named();
        let (count, (first, last)) = (self.parameters().count(), over(written));
        let (located, arguments) = (rt.starting_at(first), quote_spanned!(last=> (#count)));
        if !self.is_gated {
            return None;
        }
        let counted = format_ident!("{}Counted", display(function));
        let compare = self.is_self_contained.then(|| self.compare(rt, &counted));
        Some(quote! {
            #import
            #(#cfgs)*
            type #counted = #rt::After<{ #located::is_hookable::<#named> #arguments }, #named>;
            #(#cfgs)*
            type #function = #rt::After<{ #compare 0 }, #counted>;
        })
    }

    /// The function, named without its gate. rustc cannot tell two impls apart by their gates.
    fn named(&self) -> TokenStream {
        self.imported.as_ref().map_or(self.written.to_token_stream(), |(_, alias)| quote!(#alias))
    }

    /// The types of the parameters after `next`.
    fn parameters(&self) -> impl Iterator<Item = &Type> {
        let after_next = self.signature.inputs.iter().skip(2 + usize::from(self.takes_id));
        after_next.filter_map(|input| match input {
            FnArg::Typed(input) => Some(&*input.ty),
            FnArg::Receiver(_) => None,
        })
    }

    pub fn implement(&self, rt: &Runtime, ty: &Type, generics: &Generics) -> TokenStream {
        let Self { cfgs, function, .. } = self;
        let (hook, mut method) = (hidden("hook"), self.signature.ident.clone());
        method.set_span(at(method.span()));
        let method = quote_spanned!(method.span()=> Self::#method);
        // Outside a gate, rustc's own error about the whole signature follows.
        let own = &self.signature.generics;
        let is_in_scope = own.const_params().next().is_none()
            && own.type_params().all(|own| generics.type_params().any(|it| it.ident == own.ident));
        let compare = (!self.is_self_contained && is_in_scope).then(|| self.compare(rt, function));
        let (generics, _, bounds) = generics.split_for_impl();
        let (form, pointer) = match self.takes_id {
            true => (quote!(WithId), quote!(MethodWithId)),
            false => (quote!(Plain), quote!(Method)),
        };
        let (named, bounds) = (self.named(), bounds.iter().flat_map(|it| &it.predicates));
        let assumed = self.is_gated.then(|| assuming(rt, &named, quote!(Shadowable)));
        let shadowable = quote!(<#named as #rt::Shadowable>);
        quote! {
            #(#cfgs)*
            #[automatically_derived]
            impl #generics #rt::OneHookPer<#named> for #ty where #assumed #(#bounds),* {
                const METHOD: #rt::Method<#shadowable::Method<Self>, #shadowable::MethodWithId<Self>> = {
                    #compare
                    let #hook: <#function as #rt::Shadowable>::#pointer<Self> = #method;
                    #rt::Method::#form(#hook)
                };
            }
        }
    }

    /// A statement that compares each of its types with that of `function`. It never runs.
    fn compare(&self, rt: &Runtime, function: &dyn ToTokens) -> Option<TokenStream> {
        let Signature { ident, inputs, output, .. } = &self.signature;
        if mentions(inputs, "impl") || mentions(output, "impl") {
            return None;
        }
        let (mut names, mut inputs) = (Vec::new(), Vec::new());
        for ty in self.parameters() {
            let name = hidden(&format!("value{}", names.len()));
            let (value, ty) = (spanning(ty, &name), without_lifetimes(ty));
            inputs.push(quote!(let _ = #rt::HookInput::<#ty, #function>::pass(#value);));
            names.push(name);
        }
        let result = hidden("result");
        let (ty, returned) = match output {
            ReturnType::Type(_, ty) => (without_lifetimes(ty), spanning(ty, &result)),
            ReturnType::Default => (quote!(()), spanning(ident, &result)),
        };
        let shadowable = quote!(<#function as #rt::Shadowable>);
        Some(quote! {
            let _: #shadowable::Method<()> = |_, _, #(#names),*| {
                #(#inputs)*
                let #result: #ty = #rt::any_value();
                #rt::HookOutput::<#shadowable::Output, #function>::pass(#returned)
            };
        })
    }

    pub fn entry(&self, rt: &Runtime, game: &Type) -> TokenStream {
        let Self { cfgs, function, .. } = self;
        quote!(#(#cfgs)* #rt::Hook::new::<#game, Self, #function>())
    }
}

/// The variable, placed so that an error about it points at `tokens`.
fn spanning(tokens: impl ToTokens, variable: &Ident) -> Ident {
    let mut variable = variable.clone();
    variable.set_span(variable.span().located_at(over(tokens).1));
    variable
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

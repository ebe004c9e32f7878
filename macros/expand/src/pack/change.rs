//! One entry of `with`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, LitStr, Path, Result, parenthesized, token};

use crate::command::options::Options;
use crate::syntax::types::display;
use crate::syntax::{Errors, Named, RoleExpr, Runtime, hidden, parse_options, words};

const CHANGES: &[&str] = &[
    "role = admin",
    "name = \"jail\"",
    "ns = \"staff\"",
    "alias = [\"i\", \"inv\"]",
    "flag = AA_SHORT",
    "priority = 1",
    "check = [awake, standing]",
    "lag = \"2s\"",
    "cooldown = \"30s\"",
    "category = \"Combat\"",
    "meta = [Cost(5)]",
    "overload = true",
    "hidden = true",
    "nomask = true",
];

/// `pack::command(role = admin)`
pub struct Change {
    pub target: Path,
    pub options: Options,
}

impl Change {
    pub fn parse(input: ParseStream, errors: &mut Errors) -> Result<Self> {
        let advice = "name a command's function or a pack, as in `social::hug(role = admin)`";
        let target = Path::parse_mod_style(input).map_err(|it| Error::new(it.span(), advice))?;
        if !input.peek(token::Paren) {
            let advice = format!("say what to replace, as in `{}(role = admin)`", display(&target));
            return Err(Error::new_spanned(target, advice));
        }
        let (inside, mut options);
        parenthesized!(inside in input);
        options = Options::default();
        parse_options(&inside, CHANGES, errors, |key, input| {
            // Unlike a command's own, this one may be empty.
            match key == "ns"
                && input.fork().parse::<LitStr>().is_ok_and(|it| it.value().is_empty())
            {
                true => input.parse().map(|empty| options.namespace = Some(empty)),
                false => options.read(key, input),
            }
        });
        options.check_flags(errors);
        Ok(Self { target, options })
    }

    pub fn expand(&self, rt: &Runtime, game: &TokenStream) -> TokenStream {
        let Self { target, options } = self;
        let (name, spec) = (display(target), hidden("spec"));
        let target = Named::Member.ty(rt, target);
        let mut fields = options.fields(rt, game);
        let field = |name| Ident::new(name, Span::call_site());
        let namespace = options.namespace.as_ref().map(|it| words::with_placeholders(&it.value()));
        fields.extend(namespace.map(|path| (field("namespace"), quote!(#path))));
        let (keys, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        let (role, has_role) =
            (RoleExpr::optional_spec(options.role.as_ref(), rt, game), options.role.is_some());
        let is_for_one =
            options.name.is_some() || options.aliases.as_ref().is_some_and(|it| !it.is_empty());
        let site = rt.site();
        quote!(#rt::Change {
            target: #rt::TypeName { text: #name, id: #rt::TypeId::of::<#target>() },
            has_role: #has_role,
            role: #role,
            is_for_one: #is_for_one,
            apply: |#spec| {
                let _ = &#spec;
                #(#spec.#keys = #values;)*
            },
            site: #site,
        })
    }
}

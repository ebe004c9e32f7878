//! `install!(other::tools for Realm, ns = "tool", role = admin, except = [other::reset], with = [other::ban(name = "jail")])`

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, LitStr, Path, Result, Token, Type, parenthesized, token};

use crate::command::options::Options;
use crate::pack;
use crate::syntax::types::display;
use crate::syntax::{
    Errors, Named, RoleExpr, Runtime, hidden, list, parse_options, parse_tail, register, value,
    words,
};

const OPTIONS: &[&str] = &[
    "ns = \"tool\"",
    "role = admin",
    "except = [pack::command]",
    "with = [pack::command(role = admin)]",
    Runtime::OPTION,
];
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
const FORM: &str = "write `install!(the_pack for YourGame)`";

pub fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let entry = errors.parse(input, entry).filter(|_| errors.is_empty());
    quote!(#errors #entry)
}

fn entry(input: ParseStream, errors: &mut Errors) -> Result<TokenStream> {
    let pack: Path = value(input, FORM)?;
    value::<Token![for]>(input, FORM)?;
    let game: Type = value(input, FORM)?;
    let (mut namespace, mut role, mut except, mut rt) =
        (String::new(), None, Vec::new(), Runtime::default());
    let (mut changes, mut in_changes) = (Vec::new(), Errors::default());
    parse_tail(input, OPTIONS, errors, |key, input| {
        match key.to_string().as_str() {
            "ns" => namespace = plain_namespace(input)?,
            "role" => role = Some(RoleExpr::parse_own(input)?),
            "except" => except = list(input, pack::member_path)?,
            "with" => changes = list(input, |input| Change::parse(input, &mut in_changes))?,
            _ => rt = input.parse()?,
        }
        Ok(())
    })?;

    let roles = role.iter().chain(changes.iter().filter_map(|it| it.options.role.as_ref()));
    let members = [&pack].into_iter().chain(&except).chain(changes.iter().map(|it| &it.target));
    let mut advice: Vec<_> = roles.flat_map(|role| role.advice(&rt, None)).collect();
    advice.extend(members.filter_map(|path| Named::Member.advice(&rt, path, None)));

    let (role, site) = (RoleExpr::spec(role.as_ref(), &rt, &game), rt.site());
    errors.append(in_changes);
    let changes = changes.iter().map(|change| change.expand(&rt, &game));
    let clock = rt.clock(Some(&game));
    let names = except.iter().map(display);
    let except = except.iter().map(|path| Named::Member.ty(&rt, path));
    let pack = Named::Member.ty(&rt, &pack);
    let spec = quote!(#rt::InstallSpec {
        game: #rt::TypeId::of::<#game>(),
        pack: <#pack as #rt::Pack<#game>>::MEMBER,
        namespace: #namespace,
        role: #role,
        except: &[#(#rt::TypeName { text: #names, id: #rt::TypeId::of::<#except>() }),*],
        changes: &[#(#changes),*],
        clock: &((#clock) as #rt::ClockFn<#game>),
        site: #site,
    });
    let entry = register(&rt, &game, &spec);
    Ok(quote!(#(#advice)* #entry))
}

/// `pack::command(role = admin)`
struct Change {
    target: Path,
    options: Options,
}

impl Change {
    fn parse(input: ParseStream, errors: &mut Errors) -> Result<Self> {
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

    fn expand(&self, rt: &Runtime, game: &Type) -> TokenStream {
        let Self { target, options } = self;
        let (name, spec) = (display(target), hidden("spec"));
        let target = Named::Member.ty(rt, target);
        let mut fields = options.fields(rt, game);
        let field = |name| Ident::new(name, Span::call_site());
        let namespace = options.namespace.as_ref().map(|it| words::with_placeholders(&it.value()));
        fields.extend(namespace.map(|path| (field("namespace"), quote!(#path))));
        let (keys, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        let (role, has_role) =
            (RoleExpr::spec(options.role.as_ref(), rt, game), options.role.is_some());
        let is_for_one =
            options.name.is_some() || options.aliases.as_ref().is_some_and(|it| !it.is_empty());
        quote!(#rt::Change {
            target: #rt::TypeName { text: #name, id: #rt::TypeId::of::<#target>() },
            has_role: #has_role,
            role: #role,
            is_for_one: #is_for_one,
            apply: |#spec| {
                let _ = &#spec;
                #(#spec.#keys = #values;)*
            },
        })
    }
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

//! What `pack!` and `install!` have in common: members, `except`, `with` and `roles`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Path, Result};

use super::change::Change;
use super::replacement::Replacement;
use crate::syntax::types::display;
use crate::syntax::{Errors, Named, RoleExpr, Runtime, list, value};

pub const EXCEPT: &str = "except = [pack::command]";
pub const WITH: &str = "with = [pack::command(role = admin)]";
pub const ROLES: &str = "roles = [pack::moderator => staff]";

#[derive(Default)]
pub struct Contents {
    pub members: Vec<Path>,
    except: Vec<Path>,
    changes: Vec<Change>,
    replacements: Vec<Replacement>,
    pub rt: Runtime,
}

pub fn member_path(input: ParseStream) -> Result<Path> {
    value(input, "name a command's function or a pack, without quotes, as in `social::hug`")
}

impl Contents {
    pub fn of(members: Vec<Path>) -> Self {
        Self { members, ..Self::default() }
    }

    /// Reads one option's value. `errors` gets the mistakes inside the entries of `with`.
    pub fn read(&mut self, key: &Ident, input: ParseStream, errors: &mut Errors) -> Result<()> {
        match key.to_string().as_str() {
            "except" => self.except = list(input, member_path)?,
            "with" => self.changes = list(input, |input| Change::parse(input, errors))?,
            "roles" => self.replacements = list(input, Replacement::parse)?,
            _ => self.rt = input.parse()?,
        }
        Ok(())
    }

    fn changed_roles(&self) -> impl Iterator<Item = &RoleExpr> {
        self.changes.iter().filter_map(|change| change.options.role.as_ref())
    }

    /// The items that say so if a path names no role or no member.
    pub fn advice(&self, generic: Option<&Ident>) -> Vec<TokenStream> {
        let (rt, mut items) = (&self.rt, Vec::new());
        for role in self.changed_roles() {
            items.append(&mut role.advice(rt, generic));
        }
        for replacement in &self.replacements {
            items.append(&mut replacement.new.advice(rt, generic));
        }
        for path in self.members.iter().chain(&self.except) {
            items.extend(Named::Member.advice(rt, path, generic));
        }
        for change in &self.changes {
            items.extend(Named::Member.advice(rt, &change.target, generic));
        }
        items
    }

    /// What a pack must require of its game.
    pub fn bounds(&self, game: &TokenStream) -> TokenStream {
        let rt = &self.rt;
        let members = self.members.iter().map(|member| Named::in_bound(rt, member));
        let roles = self.changed_roles().map(|role| role.bounds(rt, game));
        let replacements = self.replacements.iter().map(|it| it.bounds(rt, game));
        let takes_time = |it: &Change| it.options.lag.is_some() || it.options.cooldown.is_some();
        let pacing = self.changes.iter().any(takes_time).then(|| quote!(#game: #rt::Pacing,));
        quote!(#(#members: #rt::Pack<#game>,)* #(#roles)* #(#replacements)* #pacing)
    }

    /// A `PackSpec`, in a block that imports `scope::*`.
    pub fn spec(&self, game: &TokenStream) -> TokenStream {
        let (rt, site) = (&self.rt, self.rt.site());
        let members = self.members.iter().map(|member| Named::Member.ty(rt, member));
        let names = self.except.iter().map(display);
        let except = self.except.iter().map(|path| Named::Member.ty(rt, path));
        let changes = self.changes.iter().map(|change| change.expand(rt, game));
        let replacements = self.replacements.iter().map(|it| it.expand(rt, game));
        quote!(#rt::PackSpec {
            members: &[#(<#members as #rt::Pack<#game>>::MEMBER),*],
            except: &[#(#rt::TypeName { text: #names, id: #rt::TypeId::of::<#except>() }),*],
            changes: &[#(#changes),*],
            replacements: &[#(#replacements),*],
            site: #site,
        })
    }
}

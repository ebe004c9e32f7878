use std::collections::BTreeMap;

use crate::text::{Line, Word, echo, fold, same};
use crate::{Failure, Game, Reason};

/// The verbs that the shell itself answers to.
pub(super) const ALIAS: &str = "alias";
pub(super) const UNALIAS: &str = "unalias";
pub(super) const REPEAT: &str = "!";

/// One player's aliases, by folded name.
#[derive(Default)]
pub(super) struct Aliases(BTreeMap<String, Alias>);

pub(super) struct Alias {
    pub name: String,
    pub text: String,
}

impl Aliases {
    pub fn iter(&self) -> impl Iterator<Item = &Alias> {
        self.0.values()
    }

    pub fn get(&self, name: &str) -> Option<&Alias> {
        // Folding the name for a lookup would allocate on every line.
        self.iter().find(|alias| same(&alias.name, name))
    }

    pub fn set<G: Game>(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        let name = Line::clean(name, G::MAX_LINE)?.words();
        let text = Line::clean(text, G::MAX_LINE)?.words();
        let reserved = [ALIAS, UNALIAS, REPEAT, ""].iter().any(|verb| same(verb, name));
        if reserved || name.contains(';') || Word::of(name).text() != name {
            return Err(Reason::BadAliasName { name: echo(name) }.into());
        }
        if self.0.len() >= G::MAX_ALIASES && self.get(name).is_none() {
            return Err(Reason::TooManyAliases { limit: G::MAX_ALIASES }.into());
        }
        self.0.insert(fold(name), Alias { name: name.to_owned(), text: text.to_owned() });
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Option<Alias> {
        self.0.remove(&fold(name))
    }
}

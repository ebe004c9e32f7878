use crate::text::{echo, fold, same, same_but_for_case, with_folded};
use crate::{Failure, Game, Reason};

/// The verbs that the shell itself answers to.
pub(super) const ALIAS: &str = "alias";
pub(super) const UNALIAS: &str = "unalias";
pub(super) const REPEAT: &str = "!";

/// One player's aliases, sorted by folded name.
#[derive(Default)]
pub(super) struct Aliases(Vec<Alias>);

pub(super) struct Alias {
    pub name: String,
    pub text: String,
    folded: String,
}

impl Aliases {
    pub fn iter(&self) -> impl Iterator<Item = &Alias> {
        self.0.iter()
    }

    pub fn get(&self, name: &str) -> Option<&Alias> {
        self.position(name).map(|at| &self.0[at])
    }

    /// Saved aliases may differ only in what devices change. Each is kept, and the one that is
    /// spelled as typed wins.
    fn position(&self, name: &str) -> Option<usize> {
        if self.0.is_empty() {
            return None;
        }
        let first =
            with_folded(name, |folded| self.0.partition_point(|it| it.folded.as_bytes() < folded));
        let mut alike = (first..self.0.len()).take_while(|&at| same(&self.0[at].name, name));
        let spelled = alike.clone().find(|&at| same_but_for_case(&self.0[at].name, name));
        spelled.or_else(|| alike.next())
    }

    pub fn set<G: Game>(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        let (name, text) = (stored::<G>(name)?, stored::<G>(text)?);
        let is_reserved =
            [ALIAS, UNALIAS, REPEAT, ""].iter().any(|verb| same_but_for_case(verb, name));
        if is_reserved
            || name.contains(|c: char| c.is_whitespace() || Some(c) == G::SYNTAX.separator)
        {
            return Err(Reason::BadAliasName { name: echo(name) }.into());
        }
        let alias = Alias { name: name.to_owned(), text: text.to_owned(), folded: fold(name) };
        match self.position(name).filter(|&at| same_but_for_case(&self.0[at].name, name)) {
            Some(at) => self.0[at] = alias,
            None if self.0.len() >= G::MAX_ALIASES => {
                return Err(Reason::TooManyAliases { limit: G::MAX_ALIASES }.into());
            }
            None => self.0.insert(self.0.partition_point(|it| it.folded <= alias.folded), alias),
        }
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Option<Alias> {
        self.position(name).map(|at| self.0.remove(at))
    }
}

/// Saved text may hold a direction override, which is refused only when the alias is used.
fn stored<G: Game>(text: &str) -> Result<&str, Failure> {
    let words = text.trim_end().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    match words.find(|c: char| c.is_control() && c != '\t') {
        _ if words.len() > G::MAX_LINE => Err(Reason::LineTooLong { limit: G::MAX_LINE }.into()),
        Some(at) => {
            Err(Reason::ControlCharacter { offset: text.trim_end().len() - words.len() + at }
                .into())
        }
        None => Ok(words),
    }
}

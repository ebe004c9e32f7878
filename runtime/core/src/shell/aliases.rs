//! One player's aliases.

use rustc_hash::FxHashMap;

use crate::failure::{Failure, Reason};
use crate::settings::Settings;
use crate::text::{Word, echo, fold, same, same_but_for_case, with_folded};

/// The words that the shell itself answers to.
pub(super) const ALIAS: &str = "alias";
pub(super) const UNALIAS: &str = "unalias";
pub(super) const REPEAT: &str = "!";
pub(crate) const CANCEL: &str = "/cancel";

/// Whether the word is `alias` or `unalias`.
#[inline]
pub(super) fn is_alias_verb(word: &Word<'_>) -> bool {
    word.is(ALIAS) || word.is(UNALIAS)
}

/// Whether no alias may take this word's place.
pub(super) fn is_reserved(name: &str) -> bool {
    [ALIAS, UNALIAS, REPEAT].iter().any(|verb| same(verb, name))
}

#[derive(Default)]
pub(crate) struct Aliases {
    /// Sorted by folded name.
    list: Vec<Alias>,
    /// For the first bytes of each folded name, where the first alias is that has them.
    by_head: FxHashMap<u64, usize>,
    next_id: u64,
}

pub(crate) struct Alias {
    pub name: String,
    pub text: String,
    /// It stays the same when the alias is redefined.
    pub(super) id: u64,
    /// The first bytes of `folded`.
    head: u64,
    folded: String,
    /// Whether it was there before the login that is under way.
    predates_login: bool,
    /// Whether its name compares equal to one of the shell's own verbs, as a saved `ａｌｉａｓ` does.
    pub(super) is_reserved: bool,
}

impl Alias {
    /// One that is only looked at, before it is defined.
    pub(super) fn unnamed(text: &str) -> Self {
        let (name, folded) = (String::new(), String::new());
        Self {
            name,
            text: text.to_owned(),
            id: u64::MAX,
            head: 0,
            folded,
            predates_login: false,
            is_reserved: false,
        }
    }
}

impl Aliases {
    pub fn iter(&self) -> std::slice::Iter<'_, Alias> {
        self.list.iter()
    }

    #[inline]
    pub(super) fn named(&self, word: &Word<'_>) -> Option<&Alias> {
        self.position(word).map(|at| &self.list[at])
    }

    pub(super) fn get(&self, name: &str) -> Option<&Alias> {
        self.named(&one_word(name)?)
    }

    /// It takes every name that a release could save, such as `alias` in full width, which is never used.
    pub fn set(&mut self, name: &str, text: &str, settings: &Settings) -> Result<(), Failure> {
        let (name, text) = (stored(name, settings)?, stored(text, settings)?);
        if [ALIAS, UNALIAS, REPEAT, ""].iter().any(|verb| same_but_for_case(verb, name))
            || name.contains(|c: char| c.is_whitespace() || Some(c) == settings.syntax.separator)
        {
            return Err(Reason::BadAliasName { name: echo(name) }.into());
        }
        let known = self.position(&Word::of(name));
        let known = known.filter(|&at| same_but_for_case(&self.list[at].name, name));
        let alias = Alias {
            name: name.to_owned(),
            text: text.to_owned(),
            id: known.map_or(self.next_id, |at| self.list[at].id),
            head: Word::of(name).head,
            folded: fold(name),
            predates_login: false,
            is_reserved: is_reserved(name),
        };
        match known {
            Some(at) => self.list[at] = alias,
            None if self.list.len() >= settings.max_aliases => {
                return Err(Reason::TooManyAliases { limit: settings.max_aliases }.into());
            }
            None => {
                self.next_id += 1;
                self.list.insert(self.list.partition_point(|it| it.folded <= alias.folded), alias);
                self.index();
            }
        }
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Option<Alias> {
        let at = self.position(&one_word(name)?)?;
        let alias = self.list.remove(at);
        self.index();
        Some(alias)
    }

    pub(super) fn begin_login(&mut self) {
        for alias in &mut self.list {
            alias.predates_login = true;
        }
    }

    /// What the last account had goes, unless it is the one that has logged in.
    pub(super) fn end_login(&mut self, is_same_actor: bool) {
        self.list.retain_mut(|alias| !std::mem::take(&mut alias.predates_login) || is_same_actor);
        self.index();
    }

    fn index(&mut self) {
        self.by_head.clear();
        for at in (0..self.list.len()).rev() {
            self.by_head.insert(self.list[at].head, at);
        }
    }

    /// Saved aliases may differ only in what devices change. Each is kept, and the one that is
    /// spelled as typed wins.
    #[inline]
    fn position(&self, word: &Word<'_>) -> Option<usize> {
        self.position_from(*self.by_head.get(&word.head)?, word)
    }

    /// The alias at `first` is the first that has the word's head.
    fn position_from(&self, first: usize, word: &Word<'_>) -> Option<usize> {
        let (head, name) = (self.list[first].head, word.text());
        if self.list.get(first + 1).is_none_or(|next| next.head != head) {
            match self.list[first].folded.as_str() {
                folded if folded == name => return Some(first),
                folded if !word.has_tail() => return (folded.len() == name.len()).then_some(first),
                _ => {}
            }
        }
        with_folded(name, |folded| {
            let (mut found, mut at) = (None, first);
            while let Some(alias) = self.list.get(at)
                && alias.head == head
            {
                if alias.folded.as_bytes() == folded {
                    if same_but_for_case(&alias.name, name) {
                        return Some(at);
                    }
                    found = found.or(Some(at));
                }
                at += 1;
            }
            found
        })
    }
}

fn one_word(text: &str) -> Option<Word<'_>> {
    Some(Word::of(text)).filter(|word| word.end == text.len())
}

/// Saved text may hold a direction override, which is refused only when the alias is used.
fn stored<'a>(text: &'a str, settings: &Settings) -> Result<&'a str, Failure> {
    let words = text.trim_end().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if words.len() > settings.max_line {
        return Err(Reason::LineTooLong { limit: settings.max_line }.into());
    }
    match words.find(|c: char| c.is_control() && c != '\t') {
        Some(at) => {
            Err(Reason::ControlCharacter { offset: text.trim_end().len() - words.len() + at }
                .into())
        }
        None => Ok(words),
    }
}

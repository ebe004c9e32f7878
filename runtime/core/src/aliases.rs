//! One player's aliases.

use crate::matching::WordHash;
use crate::text::{Word, echo, fold, is_control, same_but_for_case, with_folded};
use crate::{Failure, Game, Reason};

/// The words that the shell itself answers to.
pub(crate) const ALIAS: &str = "alias";
pub(crate) const UNALIAS: &str = "unalias";
pub(crate) const REPEAT: &str = "!";

/// No alias can have these names.
const RESERVED: [&str; 4] = [ALIAS, UNALIAS, REPEAT, ""];

/// Whether the word is `alias` or `unalias`.
#[inline]
pub(crate) fn is_alias_verb(word: Word<'_>) -> bool {
    word.is(ALIAS) || word.is(UNALIAS)
}

#[derive(Default)]
pub(crate) struct Aliases(Option<Box<Table>>);

struct Table {
    /// Sorted by folded name.
    list: Vec<Alias>,
    /// A bit for the hash of each name, so that most lines need no lookup.
    filter: [u64; (1 << FILTER_BITS) / 64],
    next_id: u64,
}

const FILTER_BITS: u32 = 13;

pub(crate) struct Alias {
    pub name: String,
    pub text: String,
    /// Whether the text has a `$` or a separator, and so is more than text.
    pub has_marks: bool,
    /// Whether the text has what a line may not, as one that was saved can.
    pub has_bad_text: bool,
    /// It stays the same when the alias is redefined.
    pub id: u64,
    /// The first bytes of `folded`, in a number that sorts as they do.
    head: u64,
    folded: String,
    /// Whether it was there before the login that is under way.
    predates_login: bool,
}

impl Aliases {
    pub fn iter(&self) -> impl Iterator<Item = &Alias> {
        self.0.as_ref().map_or(&[][..], |table| &table.list).iter()
    }

    /// False if no alias has this name.
    #[inline]
    pub fn may_have(&self, word: WordHash) -> bool {
        let bit = word.bits(FILTER_BITS);
        self.0.as_ref().is_some_and(|table| table.filter[bit / 64] >> (bit % 64) & 1 != 0)
    }

    #[inline]
    pub fn named(&self, word: &Word<'_>) -> Option<&Alias> {
        let table = self.0.as_ref().filter(|_| self.may_have(WordHash::of(word)))?;
        table.position(word).map(|at| &table.list[at])
    }

    pub fn get(&self, name: &str) -> Option<&Alias> {
        self.named(&one_word(name)?)
    }

    pub fn set<G: Game>(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        let (name, text) = (stored::<G>(name)?, stored::<G>(text)?);
        if RESERVED.iter().any(|verb| same_but_for_case(verb, name))
            || name.contains(|c: char| c.is_whitespace() || Some(c) == G::SYNTAX.separator)
        {
            return Err(Reason::BadAliasName { name: echo(name) }.into());
        }
        let table = self.0.get_or_insert_default();
        let known = table
            .position(&Word::of(name))
            .filter(|&at| same_but_for_case(&table.list[at].name, name));
        let alias = Alias {
            name: name.to_owned(),
            text: text.to_owned(),
            has_marks: text.contains(|c| c == '$' || Some(c) == G::SYNTAX.separator),
            has_bad_text: text.contains(is_control),
            id: known.map_or(table.next_id, |at| table.list[at].id),
            head: Word::of(name).head.swap_bytes(),
            folded: fold(name),
            predates_login: false,
        };
        match known {
            Some(at) => table.list[at] = alias,
            None if table.list.len() >= G::MAX_ALIASES => {
                return Err(Reason::TooManyAliases { limit: G::MAX_ALIASES }.into());
            }
            None => {
                let bit = WordHash::of(&Word::of(name)).bits(FILTER_BITS);
                table.filter[bit / 64] |= 1 << (bit % 64);
                table.next_id += 1;
                let at = table.list.partition_point(|it| it.folded <= alias.folded);
                table.list.insert(at, alias);
            }
        }
        Ok(())
    }

    /// The filter keeps the name, which costs no more than a lookup.
    pub fn remove(&mut self, name: &str) -> Option<Alias> {
        let table = self.0.as_mut()?;
        table.position(&one_word(name)?).map(|at| table.list.remove(at))
    }

    pub fn begin_login(&mut self) {
        self.0.iter_mut().flat_map(|table| &mut table.list).for_each(|it| it.predates_login = true);
    }

    /// What the last account had goes, unless it is the one that has logged in.
    pub fn end_login(&mut self, is_same_actor: bool) {
        if let Some(table) = &mut self.0 {
            table.list.retain_mut(|it| !std::mem::take(&mut it.predates_login) || is_same_actor);
        }
    }
}

impl Default for Table {
    fn default() -> Self {
        Self { list: Vec::new(), filter: [0; _], next_id: 0 }
    }
}

impl Table {
    /// Saved aliases may differ only in what devices change. Each is kept, and the one that is
    /// spelled as typed wins.
    fn position(&self, word: &Word<'_>) -> Option<usize> {
        let (name, head) = (word.text(), word.head.swap_bytes());
        let first = self.list.partition_point(|it| it.head < head);
        let has_head = |at: usize| self.list.get(at).is_some_and(|it| it.head == head);
        if !has_head(first) {
            return None;
        } else if !word.has_tail() && !has_head(first + 1) {
            return (self.list[first].folded.len() == name.len()).then_some(first);
        }
        let alike = with_folded(name, |folded| {
            let first = self.list.partition_point(|it| it.folded.as_bytes() < folded);
            let later = self.list[first..].iter().take_while(|it| it.folded.as_bytes() == folded);
            first..first + later.count()
        });
        let is_spelled =
            |&at: &usize| alike.len() == 1 || same_but_for_case(&self.list[at].name, name);
        alike.clone().find(is_spelled).or(alike.min())
    }
}

fn one_word(text: &str) -> Option<Word<'_>> {
    Some(Word::of(text)).filter(|word| word.end == text.len())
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

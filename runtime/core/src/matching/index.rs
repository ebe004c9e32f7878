use super::trie::Trie;
use super::{Filter, Fit, Flag};
use crate::text::{Word, fold};

/// Finds every verb that a word matches, at a cost that does not grow with the number of verbs.
#[derive(Clone)]
pub(crate) struct Index<T> {
    /// Verbs and each of their abbreviations.
    words: Trie<T>,
    /// Verbs that a word may go on after.
    prefixes: Trie<T>,
    /// Their lengths in characters, longest first.
    prefix_lengths: Vec<usize>,
    pub filter: Filter,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self {
            words: Trie::default(),
            prefixes: Trie::default(),
            prefix_lengths: Vec::new(),
            filter: Filter::default(),
        }
    }
}

impl<T: Copy> Index<T> {
    /// Among equally good matches, earlier insertions come first.
    pub fn insert(&mut self, verb: &str, flag: Flag, item: T) {
        let verb = &fold(verb);
        let word = Word::of(verb);
        self.filter.add(&word, flag);
        for (spelling, fit) in flag.spellings(word) {
            let items = self.words.entry(&spelling);
            items.insert(items.partition_point(|&(_, other)| other <= fit), (item, fit));
        }
        if flag.is_prefix() {
            self.prefixes.entry(&word).push((item, Fit::Whole));
            let chars = verb.chars().count();
            if let Err(at) = self.prefix_lengths.binary_search_by(|other| chars.cmp(other)) {
                self.prefix_lengths.insert(at, chars);
            }
        }
    }

    /// The verbs that `word` spells, whole ones before abbreviated ones.
    #[inline]
    pub fn spelled(&self, word: &Word<'_>) -> &[(T, Fit)] {
        self.words.get(word)
    }

    /// Each word that [`Word::guess`] can find, by its key, with the verbs that it spells.
    pub fn short_words(&self) -> impl Iterator<Item = (u128, &[(T, Fit)])> {
        self.words.first_two_steps().filter(|&(key, _)| Word::is_key(key))
    }

    /// Visits the verbs that `word` goes on after, longest first, until `visit` gives something.
    #[inline]
    pub fn find_prefixed<R>(
        &self,
        word: &Word<'_>,
        mut visit: impl FnMut(T, Fit) -> Option<R>,
    ) -> Option<R> {
        let lengths =
            if self.filter.may_have_prefix(word) { &self.prefix_lengths[..] } else { &[] };
        lengths.iter().find_map(|&chars| {
            let start = word.shortened(chars)?;
            let fit = Fit::Prefix(start.text().len() as u32);
            self.prefixes.get(&start).iter().find_map(|&(item, _)| visit(item, fit))
        })
    }

    /// The same for every match, best first.
    #[inline]
    pub fn find_match<R>(
        &self,
        word: &Word<'_>,
        mut visit: impl FnMut(T, Fit) -> Option<R>,
    ) -> Option<R> {
        let spelled = self.spelled(word).iter().find_map(|&(item, fit)| visit(item, fit));
        spelled.or_else(|| self.find_prefixed(word, visit))
    }

    /// The verbs that are exactly `word`.
    pub fn whole(&self, word: Word<'_>) -> impl Iterator<Item = T> {
        let whole = self.spelled(&word).iter().take_while(|(_, fit)| *fit == Fit::Whole);
        whole.map(|&(item, _)| item)
    }
}

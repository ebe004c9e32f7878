use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Fit;
use crate::text::Word;

const ROOT: u32 = 0;

/// A trie over folded words that takes eight bytes a step, so most words take one. Each word has the
/// items that it fits.
#[derive(Clone)]
pub(super) struct Trie<T> {
    /// Every edge, keyed by the node that it leaves and the bytes that it takes.
    edges: FxHashMap<(u32, u64), Node<T>>,
}

#[derive(Clone)]
struct Node<T> {
    id: u32,
    items: SmallVec<[(T, Fit); 1]>,
}

impl<T> Default for Trie<T> {
    fn default() -> Self {
        Self { edges: FxHashMap::default() }
    }
}

impl<T> Trie<T> {
    #[inline]
    pub fn get(&self, word: &Word<'_>) -> &[(T, Fit)] {
        let mut node = self.edges.get(&(ROOT, word.head));
        if word.has_tail() {
            node = self.follow_tail(node, *word);
        }
        node.map_or(&[], |node| &node.items)
    }

    fn follow_tail<'t>(
        &'t self,
        first: Option<&'t Node<T>>,
        word: Word<'_>,
    ) -> Option<&'t Node<T>> {
        word.fold_tail(first?, |node, chunk| self.edges.get(&(node.id, chunk)))
    }

    /// The items of each word of up to sixteen bytes, and those bytes.
    pub fn first_two_steps(&self) -> impl Iterator<Item = (u128, &[(T, Fit)])> {
        let mut heads = vec![None; self.edges.len() + 1];
        for (&(parent, chunk), node) in &self.edges {
            heads[node.id as usize] = (parent == ROOT).then_some(u128::from(chunk));
        }
        self.edges.iter().filter_map(move |(&(parent, chunk), node)| {
            let second = || Some(heads[parent as usize]? | u128::from(chunk) << 64);
            Some((heads[node.id as usize].or_else(second)?, &node.items[..]))
        })
    }

    pub fn entry(&mut self, word: &Word<'_>) -> &mut SmallVec<[(T, Fit); 1]> {
        let first = (ROOT, word.head);
        let last = word.fold_tail(first, |edge, chunk| Some((self.follow(edge).id, chunk)));
        &mut self.follow(last.unwrap_or(first)).items
    }

    fn follow(&mut self, edge: (u32, u64)) -> &mut Node<T> {
        let id = self.edges.len() as u32 + 1;
        self.edges.entry(edge).or_insert_with(|| Node { id, items: SmallVec::new() })
    }
}

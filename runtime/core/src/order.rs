//! Sorting that is compiled once.
//!
//! The standard sort is compiled anew for each type and each comparison, at about a hundred functions
//! a time. Here it sorts only positions, and the items then follow those.

use std::cmp::Ordering;

/// A stable sort. It allocates, so it is not for the path of a line that succeeds.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (a, b) in swaps(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(a, b);
    }
}

/// Sorts, and keeps one of each.
pub(crate) fn sort_and_dedup<T: Ord>(items: &mut Vec<T>) {
    sort_by(items, T::cmp);
    items.dedup();
}

/// The swaps that sort `len` items, in the order to make them.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // For each position, where its item is now.
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..len {
        let mut at = start;
        while sources[at] != start && sources[at] != at {
            let source = std::mem::replace(&mut sources[at], at);
            swaps.push((at, source));
            at = source;
        }
        sources[at] = at;
    }
    swaps
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_short_list_sorts_as_the_standard_sort_does() {
        for len in 0..7 {
            for code in 0..4_usize.pow(len) {
                let mut items = Vec::from_iter((0..len).map(|at| (code >> (2 * at) & 3, at)));
                let mut expected = items.clone();
                expected.sort_by_key(|it| it.0);
                super::sort_by(&mut items, |a, b| a.0.cmp(&b.0));
                assert_eq!(items, expected);
            }
        }
    }
}

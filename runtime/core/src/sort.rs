//! Sorting that is compiled once. The standard sort is compiled anew for each type and key, in each
//! game's crate, which would be a tenth of that crate's build.

use std::cmp::Ordering;

use smallvec::SmallVec;

type Positions = SmallVec<[usize; 32]>;

/// Equal items keep their order. Up to 32 need no allocation.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let sources = sources(items.len(), &|a, b| compare(&items[a], &items[b]));
    rearrange(sources, &mut |a, b| items.swap(a, b));
}

/// The same, by a key that is cheap to make.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Each key once and in order, with its items in the order that they came.
pub(crate) fn groups<K: Ord, T>(mut items: Vec<(K, T)>) -> Vec<(K, Vec<T>)> {
    sort_by(&mut items, |a, b| a.0.cmp(&b.0));
    let mut groups = Vec::<(K, Vec<T>)>::new();
    for (key, item) in items {
        match groups.last_mut() {
            Some((last, group)) if *last == key => group.push(item),
            _ => groups.push((key, Vec::from([item]))),
        }
    }
    groups
}

/// For each place in the sorted list, where its item is now.
fn sources(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Positions {
    let mut sources = Positions::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

fn rearrange(mut sources: Positions, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut place = first;
        // The first item moves round its cycle, and each swap leaves one other where it belongs.
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for len in 0..=6 {
            for digits in 0..6_usize.pow(len) {
                let mut items =
                    Vec::from_iter((0..len).map(|at| (digits / 6_usize.pow(at) % 6, at)));
                let mut expected = items.clone();
                expected.sort_by_key(|&(key, _)| key);
                sort_by_key(&mut items, |&(key, _)| key);
                assert_eq!(items, expected);
            }
        }
    }
}

/// A fixed map from a short word's key, where a hit is usually one read.
///
/// A general hash table reads a byte of tags first. Dispatch has nothing to do but wait for it, and
/// that wait is a tenth of a line's time.
pub(crate) struct Shortcuts<T> {
    /// A power of two in length, and at most half full. A key is at its hash, or soon after.
    slots: Box<[(u128, Option<T>)]>,
}

impl<T: Copy> Shortcuts<T> {
    /// Earlier entries are found sooner.
    pub fn new(entries: &[(u128, T)]) -> Self {
        let len = (2 * entries.len()).next_power_of_two();
        let mut new = Self { slots: vec![(0, None); len].into() };
        for &(key, item) in entries {
            new.slots[new.position(key)] = (key, Some(item));
        }
        new
    }

    #[inline]
    pub fn get(&self, key: u128) -> Option<T> {
        self.slots[self.position(key)].1
    }

    /// The slot that holds `key`, or else the empty one where it would go.
    #[inline]
    fn position(&self, key: u128) -> usize {
        let mixed = (key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ ((key >> 64) as u64).wrapping_mul(0xf135_7aea_2e62_a9c5);
        let len = self.slots.len();
        let mut at = mixed.rotate_left(len.trailing_zeros()) as usize;
        loop {
            at &= len - 1;
            match self.slots[at] {
                (other, Some(_)) if other != key => at += 1,
                _ => return at,
            }
        }
    }
}

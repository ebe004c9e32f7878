/// A fixed map from a short word's key, where a hit is usually one read.
///
/// A general hash table reads a byte of tags first. Dispatch has nothing to do but wait for it, and
/// that wait is a tenth of a line's time.
#[derive(Clone)]
pub(crate) struct Shortcuts<T> {
    /// At most half are full. A key is at its hash, or soon after.
    slots: Vec<(u128, Option<T>)>,
    /// Cuts a hash down to a position.
    shift: u32,
}

impl<T: Copy> Default for Shortcuts<T> {
    fn default() -> Self {
        Self::new(&[])
    }
}

impl<T: Copy> Shortcuts<T> {
    /// Earlier entries are found sooner.
    pub fn new(entries: &[(u128, T)]) -> Self {
        let len = (2 * entries.len()).next_power_of_two().max(2);
        let mut new = Self { slots: vec![(0, None); len], shift: u64::BITS - len.ilog2() };
        for &(key, item) in entries {
            let taken = new.slots[new.home(key)..].iter().take_while(|(_, it)| it.is_some());
            let at = new.home(key) + taken.count();
            if at == new.slots.len() {
                new.slots.push((0, None));
            }
            new.slots[at] = (key, Some(item));
        }
        new.slots.shrink_to_fit();
        new
    }

    #[inline]
    pub fn get(&self, key: u128) -> Option<T> {
        let mut slots = self.slots.get(self.home(key)..)?.iter();
        slots.find(|(other, item)| *other == key || item.is_none())?.1
    }

    #[inline]
    fn home(&self, key: u128) -> usize {
        let mixed = (key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ ((key >> 64) as u64).wrapping_mul(0xf135_7aea_2e62_a9c5);
        (mixed >> self.shift) as usize
    }
}

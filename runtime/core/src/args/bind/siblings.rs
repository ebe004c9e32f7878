//! Each parameter's first value, so that a long list can ask for a sibling in constant time.

use smallvec::SmallVec;

use crate::args::signature::Binding;

#[derive(Default)]
pub(super) struct Siblings {
    values: SmallVec<[Binding; 12]>,
    /// Where each of them is in the reading.
    positions: SmallVec<[u32; 12]>,
    /// How much of the reading has been looked at.
    seen: usize,
}

impl Siblings {
    pub fn of(&mut self, reading: &[Binding]) -> &[Binding] {
        let kept = self.positions.partition_point(|&position| (position as usize) < self.seen);
        self.values.truncate(kept);
        self.positions.truncate(kept);
        for (position, binding) in reading.iter().enumerate().skip(self.seen) {
            if self.values.iter().all(|first| first.param != binding.param) {
                self.values.push(*binding);
                self.positions.push(position as u32);
            }
        }
        self.seen = reading.len();
        &self.values
    }

    /// The reading has been cut to `len` values.
    pub fn rewind(&mut self, len: usize) {
        self.seen = self.seen.min(len);
    }
}

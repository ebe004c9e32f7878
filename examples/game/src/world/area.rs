use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A named range of room numbers.
pub struct Area {
    pub name: String,
    pub rooms: RangeInclusive<u32>,
}

/// Ids are never reused, so a purge that awaits its answer cannot hit a newer area.
#[derive(Default)]
pub struct Areas {
    pub by_id: BTreeMap<u32, Area>,
    last_id: u32,
}

impl Areas {
    /// Sets a hundred room numbers aside for the new area, and gives its id.
    pub fn create(&mut self, name: &str) -> u32 {
        self.last_id += 1;
        let first = self.last_id.saturating_mul(1000);
        let area = Area { name: name.into(), rooms: first..=first.saturating_add(99) };
        self.by_id.insert(self.last_id, area);
        self.last_id
    }
}

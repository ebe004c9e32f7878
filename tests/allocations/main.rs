//! What must not allocate.

mod commands;
mod features;
mod objects;
mod queue;
mod realm;
mod roles;
mod shadows;
mod storage;
mod things;

use std::hint::black_box;

/// How often `code` allocates on this thread.
fn allocations(code: impl FnOnce()) -> u64 {
    allocation_counter::measure(code).count_total
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

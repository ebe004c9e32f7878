//! Keeps what is built once for each game, since a `static` cannot be generic.

use std::any::TypeId;
use std::sync::{Mutex, PoisonError};

use once_cell::sync::OnceCell;

use super::LoadError;
use super::spec::AnySpec;

type Built = Result<AnySpec, LoadError>;

/// What `build` gave at the first call for this `key`, on any thread.
pub(crate) fn once(key: TypeId, build: &dyn Fn() -> Built) -> Built {
    // The lock is not held while building, which runs a game's own code.
    cell_of(key).get_or_init(build).clone()
}

fn cell_of(key: TypeId) -> &'static OnceCell<Built> {
    static CELLS: Mutex<Vec<(TypeId, &OnceCell<Built>)>> = Mutex::new(Vec::new());
    let mut cells = CELLS.lock().unwrap_or_else(PoisonError::into_inner);
    for &(other, cell) in &*cells {
        if other == key {
            return cell;
        }
    }
    let cell = Box::leak(Box::new(OnceCell::new()));
    cells.push((key, cell));
    cell
}

//! An `async` command's arguments, kept while it is paused to see whether their words still mean
//! the same.

use std::any::Any;

use crate::args::Kept;

/// `Keep`'s items are the inherent ones if the type has `PartialEq`, and else those of
/// [`NotComparable`].
pub struct Keep<T>(pub T);

impl<T: PartialEq + Send + 'static> Keep<T> {
    /// Whether a value can be compared with a later one.
    pub const IS_COMPARABLE: bool = true;

    /// The value, to compare later.
    pub fn kept(self) -> Option<Kept> {
        let equals = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<T>() == b.downcast_ref::<T>();
        Some(Kept { value: Box::new(self.0), equals })
    }
}

/// See [`Keep`].
pub trait NotComparable: Sized {
    /// It cannot be.
    const IS_COMPARABLE: bool = false;

    /// Nothing to compare.
    fn kept(self) -> Option<Kept> {
        None
    }
}

impl<T> NotComparable for Keep<T> {}

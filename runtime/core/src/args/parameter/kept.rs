//! An `async` command's arguments, kept while it is paused to see whether their words still mean
//! the same.

use std::any::Any;

/// A value that can be compared with another of its type.
pub struct Kept {
    value: Box<dyn Any + Send>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

/// `Keep(value).kept()` finds the inherent method if the type has `PartialEq`, and else that of
/// [`NotComparable`].
pub struct Keep<T>(pub T);

impl<T: PartialEq + Send + 'static> Keep<T> {
    /// The value, to compare later.
    pub fn kept(self) -> Option<Kept> {
        let equals = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<T>() == b.downcast_ref::<T>();
        Some(Kept { value: Box::new(self.0), equals })
    }
}

/// See [`Keep`].
pub trait NotComparable: Sized {
    /// Nothing to compare.
    fn kept(self) -> Option<Kept> {
        None
    }
}

impl<T> NotComparable for Keep<T> {}

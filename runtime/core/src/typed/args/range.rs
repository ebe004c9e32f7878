//! The ranges that `#[arg(range = ..)]` accepts.

use std::any::Any;
use std::fmt::Display;
use std::ops::{Bound, RangeBounds};
use std::time::Duration;

use mudverb_fold::LONGEST;

use crate::args::{AnyRange, Bounds};

/// A range of `T`.
#[diagnostic::on_unimplemented(
    message = "this is not a range of `{T}`",
    label = "write both ends as values of type `{T}`",
    note = "a range needs a number, a `Duration` such as `Duration::from_secs(1)..`, or an owned type with `PartialOrd` and `Display`"
)]
pub trait RangeOf<T, Marker>: Sync {
    /// Whether `value` is inside.
    fn holds(&self, value: &T) -> bool;
    /// Whether it ends before it starts.
    fn is_empty(&self) -> bool;
    /// Both ends as text.
    fn ends(&self) -> Bounds;
}

#[diagnostic::do_not_recommend]
impl<T: PartialOrd + Display + Any, R: RangeBounds<T> + Sync> RangeOf<T, ()> for R {
    fn holds(&self, value: &T) -> bool {
        self.contains(value)
    }

    fn is_empty(&self) -> bool {
        is_empty(self)
    }

    fn ends(&self) -> Bounds {
        (self.start_bound().map(T::to_string), self.end_bound().map(T::to_string))
    }
}

/// A `Duration` has no `Display`.
#[diagnostic::do_not_recommend]
impl<R: RangeBounds<Duration> + Sync> RangeOf<Duration, Duration> for R {
    fn holds(&self, value: &Duration) -> bool {
        self.contains(value)
    }

    fn is_empty(&self) -> bool {
        is_empty(self)
    }

    fn ends(&self) -> Bounds {
        let text = |&end: &Duration| humantime::format_duration(end).to_string().replace(' ', "");
        (self.start_bound().map(text), self.end_bound().map(text))
    }
}

/// An open end counts as the last value that a player can type.
fn is_empty<T: PartialOrd + Any>(range: &impl RangeBounds<T>) -> bool {
    macro_rules! limits {
        ($($type:ty)*) => { [$(&[<$type>::MIN, <$type>::MAX] as &dyn Any),*] };
    }
    let known = limits!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
    let mut known = known.into_iter().chain([&[Duration::ZERO, LONGEST] as &dyn Any]);
    let (start, end) = (range.start_bound(), range.end_bound());
    is_reversed(start, end)
        || known.find_map(<dyn Any>::downcast_ref::<[T; 2]>).is_some_and(|[least, most]| {
            is_reversed(Bound::Included(least), end) || is_reversed(start, Bound::Included(most))
        })
}

fn is_reversed<T: PartialOrd>(start: Bound<&T>, end: Bound<&T>) -> bool {
    match (start, end) {
        (Bound::Included(start), Bound::Included(end)) => !start.le(end),
        (
            Bound::Included(start) | Bound::Excluded(start),
            Bound::Included(end) | Bound::Excluded(end),
        ) => !start.lt(end),
        _ => false,
    }
}

/// A range, with the type of its values fixed.
pub struct Within<T: 'static, Marker: 'static> {
    /// The range.
    pub range: &'static dyn RangeOf<T, Marker>,
    /// The parameter's default, if it is a constant.
    pub default: Option<fn() -> T>,
}

impl<T, Marker> AnyRange for Within<T, Marker> {
    fn admits(&self, value: &dyn Any) -> bool {
        value.downcast_ref().is_some_and(|value| self.range.holds(value))
    }

    fn bounds(&self) -> Bounds {
        self.range.ends()
    }

    fn is_empty(&self) -> bool {
        self.range.is_empty()
    }

    fn admits_default(&self) -> bool {
        self.default.is_none_or(|default| self.range.holds(&default()))
    }
}

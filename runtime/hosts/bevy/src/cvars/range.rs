//! A field's `#[reflect(@60.0..=120.0)]`.

use std::any::{Any, TypeId};
use std::cmp::Ordering;
use std::fmt;
use std::ops::{self, Bound, RangeBounds};

use bevy_reflect::attributes::CustomAttributes;

use super::scalar::Scalar;

/// A number of any type. The compiler makes `@0..=9` a range of `i32`, whatever its field's type is.
#[derive(Clone, Copy)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

impl Number {
    /// Numbers are converted through their digits. With `as`, `0.1_f32` would be more than `0.1_f64`.
    pub fn from_digits(digits: &str) -> Option<Self> {
        digits.parse().map(Self::Whole).or_else(|_| digits.parse().map(Self::Real)).ok()
    }

    fn real(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.partial_cmp(other),
            _ => self.real().partial_cmp(&other.real()),
        }
    }
}

/// Each end is a number, and how it is typed.
#[derive(Clone)]
pub struct Range([Bound<(Number, String)>; 2]);

impl Range {
    /// The attribute that is a range of `T`, of any of Rust's five kinds.
    pub fn among<T: Scalar>(attributes: &CustomAttributes) -> Option<Self> {
        Self::find::<T, ops::RangeInclusive<T>>(attributes)
            .or_else(|| Self::find::<T, ops::Range<T>>(attributes))
            .or_else(|| Self::find::<T, ops::RangeFrom<T>>(attributes))
            .or_else(|| Self::find::<T, ops::RangeTo<T>>(attributes))
            .or_else(|| Self::find::<T, ops::RangeToInclusive<T>>(attributes))
    }

    fn find<T: Scalar, R: RangeBounds<T> + Any>(attributes: &CustomAttributes) -> Option<Self> {
        Self::new(attributes.get_by_id(TypeId::of::<R>())?.as_any().downcast_ref::<R>()?)
    }

    pub fn new<T: Scalar>(range: &impl RangeBounds<T>) -> Option<Self> {
        let end = |bound: Bound<&T>| match bound {
            Bound::Included(it) => Some(Bound::Included((it.number()?, it.write()?))),
            Bound::Excluded(it) => Some(Bound::Excluded((it.number()?, it.write()?))),
            Bound::Unbounded => Some(Bound::Unbounded),
        };
        Some(Self([end(range.start_bound())?, end(range.end_bound())?]))
    }

    pub fn contains(&self, number: Number) -> bool {
        let [start, end] = self.0.each_ref().map(|bound| bound.as_ref().map(|it| it.0));
        (start, end).contains(&number)
    }
}

/// Writes the end of "video.fov takes a number from 60 to 120."
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Bound::{Excluded, Included, Unbounded};
        match self.0.each_ref().map(|bound| bound.as_ref().map(|it| &it.1)) {
            [Included(start) | Excluded(start), Included(end)] => {
                write!(f, "from {start} to {end}")
            }
            [Included(start) | Excluded(start), Excluded(end)] => {
                write!(f, "from {start} to less than {end}")
            }
            [Included(start) | Excluded(start), Unbounded] => write!(f, "of at least {start}"),
            [Unbounded, Included(end)] => write!(f, "of at most {end}"),
            [Unbounded, Excluded(end)] => write!(f, "less than {end}"),
            [Unbounded, Unbounded] => f.write_str("of any size"),
        }
    }
}

//! The traits that judge a parameter's type, and the parsing that all commands share through them.

mod argument;
mod attributes;
mod kept;
mod shape;
mod value;

pub use argument::{Argument, Holder};
pub use attributes::{DefaultText, RangeOf, Switch, Within};
pub use kept::{Keep, Kept, NotComparable};
pub use shape::{
    MayBeNamed, MayBeRest, MayHaveRange, MayLead, MayOmit, MayOutliveLine, MaySeparate,
    MayStandInPath,
};
pub use value::{ByFromStr, ByType};

/// The markers of a plain `FromWords` type.
pub(super) type OneOwned = (shape::One, shape::Owned<()>);

/// A compile-time assertion whose error points at the caller.
#[track_caller]
pub const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}

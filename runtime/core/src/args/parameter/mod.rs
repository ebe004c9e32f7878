//! The traits that judge a parameter's type, and the parsing that all commands share through them.

mod argument;
mod attributes;
mod kept;
mod range;
mod read;
mod shape;
mod value;

pub use argument::{Argument, Holder};
pub use attributes::{DefaultText, Switch};
pub use kept::{Keep, Kept, NotComparable};
pub use range::{RangeOf, Within};
pub use read::{Reader, run_alone, run0, run1, run2, run3, run4, run5, run6, with_cx};
pub use shape::{
    MayBeNamed, MayBeRest, MayHaveRange, MayLead, MayOmit, MayOutliveLine, MaySeparate,
    MayStandInPath,
};
pub use value::{ByFromStr, ByType};

/// The markers of a plain `FromWords` type.
pub(super) type OneOwned = (shape::One, shape::Owned<()>);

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
pub use read::{Reader, Readers};
pub use shape::{
    MayBeNamed, MayBeRest, MayHaveRange, MayLead, MayOmit, MayOutliveLine, MaySeparate,
    MayStandInPath,
};
pub use value::{ByFromStr, ByType};

/// The markers of a plain `FromWords` type.
pub(super) type OneOwned = (shape::One, shape::Owned<()>);

use std::error::Error;
use std::fmt;

use super::{Failure, Reason};

/// Why a shadow was not attached. In a handler, `?` turns it into a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ShadowError {
    /// The game keeps no [`Shadows`](crate::Shadows) for this id.
    NoSuchObject,
    /// [`ShadowHook::prevent_shadow`](crate::ShadowHook::prevent_shadow) said no.
    Prevented,
    /// The object holds [`Shadows::LIMIT`](crate::Shadows::LIMIT) already.
    TooMany,
}

impl fmt::Display for ShadowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchObject => "That cannot be affected.",
            Self::Prevented => "It has no effect.",
            Self::TooMany => "That has too many effects on it already.",
        })
    }
}

impl Error for ShadowError {}

impl From<ShadowError> for Failure {
    fn from(error: ShadowError) -> Self {
        Reason::Shadow(error).into()
    }
}

use std::error::Error;
use std::fmt;

use super::policy::ValidShadow;
use crate::{Game, Shadow, ShadowId, Shadows};

/// Says where a game keeps its objects' [`Shadows`].
#[diagnostic::on_unimplemented(
    message = "the game `{Self}` does not say where it keeps its shadows",
    label = "this needs `{Self}: ShadowHook`",
    note = "write `impl ShadowHook for {Self}`, with `shadows` and `shadows_mut`"
)]
pub trait ShadowHook: Game {
    /// The object's shadows, or `None` if it cannot have any.
    fn shadows(&self, id: Self::Id) -> Option<&Shadows<Self>>;

    /// The same, to change.
    fn shadows_mut(&mut self, id: Self::Id) -> Option<&mut Shadows<Self>>;

    /// Whether the object refuses the shadow called `name`.
    fn prevent_shadow(&self, id: Self::Id, name: &str) -> bool {
        let _ = (id, name);
        false
    }

    /// Attaches a shadow as the object's outermost.
    ///
    /// # Errors
    ///
    /// When the object cannot have shadows, refuses this one, or is full.
    fn add_shadow<S: Shadow<Self>>(
        &mut self,
        id: Self::Id,
        shadow: S,
    ) -> Result<ShadowId, ShadowError>
    where
        Self: ValidShadow,
    {
        self.shadows(id).ok_or(ShadowError::NoSuchObject)?;
        if self.prevent_shadow(id, S::NAME) {
            return Err(ShadowError::Prevented);
        }
        let shadows = self.shadows_mut(id).ok_or(ShadowError::NoSuchObject)?;
        if shadows.len() == Shadows::<Self>::LIMIT {
            return Err(ShadowError::TooMany);
        }
        Ok(shadows.push(shadow))
    }

    /// Removes that one shadow, and says whether it was there.
    fn remove_shadow(&mut self, id: Self::Id, shadow: ShadowId) -> bool {
        self.shadows_mut(id).is_some_and(|shadows| shadows.remove(shadow))
    }
}

/// Why a shadow was not attached. In a handler, `?` turns it into a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ShadowError {
    /// The game keeps no [`Shadows`] for this id.
    NoSuchObject,
    /// [`ShadowHook::prevent_shadow`] said no.
    Prevented,
    /// The object holds [`Shadows::LIMIT`] already.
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

impl From<ShadowError> for crate::Failure {
    fn from(error: ShadowError) -> Self {
        crate::Reason::Shadow(error).into()
    }
}

use super::policy::ValidShadow;
use crate::{Game, Shadow, ShadowError, ShadowId, Shadows};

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

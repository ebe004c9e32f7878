use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Hook, ValidShadow};
use crate::{Game, Shadow};

/// Names one attached shadow. Ids are never reused in a process, and a clone of [`Shadows`] keeps
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ShadowId(u64);

impl From<ShadowId> for u64 {
    fn from(id: ShadowId) -> Self {
        id.0
    }
}

impl fmt::Display for ShadowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone)]
pub(super) struct Layer {
    pub id: ShadowId,
    name: &'static str,
    pub hooks: &'static [Hook],
    pub state: Arc<dyn Any + Send + Sync>,
}

/// The shadows on one object. Keep it in the object, and hand it out from
/// [`ShadowHook`](crate::ShadowHook).
///
/// Changes copy on write, so a running call keeps the state that it began with.
pub struct Shadows<G: Game> {
    /// Oldest first, and so sorted by id. `None` when there are none.
    pub(super) layers: Option<Arc<Vec<Layer>>>,
    game: PhantomData<fn(G)>,
}

impl<G: Game> Shadows<G> {
    /// How many shadows one object can hold. Each takes stack space in a shadowed call.
    pub const LIMIT: usize = 256;

    /// Each shadow's id and name, oldest first.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (ShadowId, &'static str)> + ExactSizeIterator {
        self.as_slice().iter().map(|layer| (layer.id, layer.name))
    }

    /// How many shadows the object has.
    pub fn len(&self) -> usize {
        self.as_slice().len()
    }

    /// Whether the object is unshadowed.
    pub fn is_empty(&self) -> bool {
        self.layers.is_none()
    }

    /// A shadow's state, if it is here and has the type `S`.
    pub fn get<S: Any>(&self, id: ShadowId) -> Option<&S> {
        self.as_slice()[self.position(id)?].state.downcast_ref()
    }

    /// A shadow's state to change, if it is here and has the type `S`.
    pub fn get_mut<S: Any + Clone + Send + Sync>(&mut self, id: ShadowId) -> Option<&mut S> {
        let position = self.position(id)?;
        let state = &mut Arc::make_mut(self.layers.as_mut()?)[position].state;
        if Arc::get_mut(state).is_none() {
            *state = Arc::new(state.downcast_ref::<S>()?.clone());
        }
        Arc::get_mut(state)?.downcast_mut()
    }

    /// The newest shadow of the type `S`.
    pub fn find<S: Any>(&self) -> Option<(ShadowId, &S)> {
        self.as_slice().iter().rev().find_map(|layer| Some((layer.id, layer.state.downcast_ref()?)))
    }

    /// Removes every shadow.
    pub fn clear(&mut self) {
        self.layers = None;
    }

    pub(super) fn push<S: Shadow<G>>(&mut self, shadow: S) -> ShadowId
    where
        G: ValidShadow,
    {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        // Evaluating the permit is what stops the build when an impl has only pretended to hold one.
        let _permit = S::PERMIT;
        let id = ShadowId(NEXT.fetch_add(1, Ordering::Relaxed));
        let layer = Layer { id, name: S::NAME, hooks: S::HOOKS, state: Arc::new(shadow) };
        Arc::make_mut(self.layers.get_or_insert_default()).push(layer);
        id
    }

    pub(super) fn remove(&mut self, id: ShadowId) -> bool {
        let (Some(position), Some(layers)) = (self.position(id), &mut self.layers) else {
            return false;
        };
        match layers.len() {
            1 => self.clear(),
            _ => drop(Arc::make_mut(layers).remove(position)),
        }
        true
    }

    pub(super) fn position(&self, id: ShadowId) -> Option<usize> {
        self.as_slice().binary_search_by_key(&id, |layer| layer.id).ok()
    }

    fn as_slice(&self) -> &[Layer] {
        self.layers.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl<G: Game> Default for Shadows<G> {
    fn default() -> Self {
        Self { layers: None, game: PhantomData }
    }
}

impl<G: Game> Clone for Shadows<G> {
    fn clone(&self) -> Self {
        Self { layers: self.layers.clone(), game: PhantomData }
    }
}

impl<G: Game> fmt::Debug for Shadows<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

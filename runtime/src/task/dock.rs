use std::cell::RefCell;

use super::Running;
use crate::Game;
use crate::resolve::Offer;
use crate::text::Line;

/// Where dispatch leaves a new task for the shell. A shell runs one at a time.
pub(crate) struct Dock<G: Game> {
    /// Whether the shell has a task already.
    busy: bool,
    arrived: RefCell<Option<Box<Running<G>>>>,
}

impl<G: Game> Dock<G> {
    pub fn new(busy: bool) -> Self {
        Self { busy, arrived: RefCell::new(None) }
    }

    pub fn is_taken(&self) -> bool {
        self.busy || self.arrived.borrow().is_some()
    }

    /// Takes the task that `offer` began, if there is room.
    pub fn receive(&self, mut task: Box<Running<G>>, offer: &Offer<G>, line: Line<'_>) -> bool {
        if self.is_taken() {
            return false;
        }
        let offer = Offer { command: offer.command.clone(), ..*offer };
        task.command = Some((offer, line.text.to_owned()));
        self.arrived.replace(Some(task));
        true
    }

    pub fn into_task(self) -> Option<Box<Running<G>>> {
        self.arrived.into_inner()
    }
}

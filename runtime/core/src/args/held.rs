//! A paused command's arguments. It may go on only while they mean what they did.

use std::any::Any;
use std::sync::{Mutex, PoisonError};

use super::bind::{Binder, Goal};
use super::reading::ValueSpan;
use super::{Input, Memory, Named, Pronouns, Reading, Slot, Subject};
use crate::failure::catch_panic_or;

/// Reads an `async` command's arguments again, and gives those that must be compared.
pub(crate) type KeepFn = fn(&mut Rereading<'_>) -> Vec<Option<Kept>>;

/// A value that can be compared with another of its type.
pub struct Kept {
    pub(crate) value: Box<dyn Any + Send>,
    pub(crate) equals: fn(&dyn Any, &dyn Any) -> bool,
}

/// The reading that a command began with.
pub(crate) struct Held {
    values: Vec<ValueSpan>,
    /// Its things. They must stay in their scopes, whatever else their words come to fit.
    pins: Named,
    /// The values that were refused as it paused, which was its own doing.
    excused: Vec<usize>,
    /// The mutex is never locked, and only makes the shell `Sync`.
    kept: Mutex<Vec<Option<Kept>>>,
}

/// A reading that is being gone over, for the code that `#[command]` generates.
pub struct Rereading<'a> {
    input: Input<'a>,
    subject: Subject<'a>,
    values: &'a [ValueSpan],
    /// The positions of the values that their types no longer accept.
    refused: Vec<usize>,
}

impl<'a> Rereading<'a> {
    /// Fills the slots with the values that are still accepted.
    pub fn bind(&mut self, slots: &mut [&mut dyn Slot<'a>]) {
        let work = &self.input.work();
        self.refused = Binder::new(self.input, &self.subject, Goal::Whole, work, slots)
            .refused_among(self.values);
    }
}

impl Held {
    pub fn new(reading: &Reading) -> Self {
        let mut pins = reading.named.as_deref().cloned().unwrap_or_default();
        for pin in &mut pins.mentions {
            if pin.is_taken() {
                pin.least = pin.things.len();
            }
        }
        Self { values: reading.values.to_vec(), pins, excused: Vec::new(), kept: Mutex::default() }
    }

    /// Notes how the values stand now, and says whether all that held at the last call still holds.
    ///
    /// Call it as the command pauses, and again as it resumes. `input` is the line that began it.
    pub fn review(&mut self, input: Input<'_>, subject: Subject<'_>, keep: Option<KeepFn>) -> bool {
        let pronouns = &Pronouns::default();
        let memory = Memory::new(input.memory.map_or(pronouns, |it| it.pronouns), Some(&self.pins));
        let input = Input { memory: Some(&memory), ..input };
        let read = || {
            let mut again = Rereading { input, subject, values: &self.values, refused: Vec::new() };
            let now = match keep {
                Some(keep) => keep(&mut again),
                None => {
                    again.bind(&mut []);
                    Vec::new()
                }
            };
            (now, again.refused)
        };
        let (mut now, refused) =
            catch_panic_or(|_| (Vec::new(), (0..self.values.len()).collect()), read);
        for (param, value) in now.iter_mut().enumerate() {
            let is_refused = refused.iter().any(|&at| self.values[at].param() == param);
            if is_refused || !input.param(param).kind().is_hand_written {
                *value = None;
            }
        }

        let kept = self.kept.get_mut().unwrap_or_else(PoisonError::into_inner);
        let is_same = |param: usize| match (&kept[param], &now[param]) {
            (Some(then), Some(now)) => (then.equals)(&*then.value, &*now.value),
            (then, _) => then.is_none(),
        };
        let holds = catch_panic_or(|_| false, || (0..kept.len().min(now.len())).all(is_same))
            && refused.iter().all(|at| self.excused.binary_search(at).is_ok());
        (*kept, self.excused) = (now, refused);
        holds
    }
}

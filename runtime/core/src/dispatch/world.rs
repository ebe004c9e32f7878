use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use super::{Call, Entry, HandlerResult};
use crate::args::Args;
use crate::failure::Failure;
use crate::resolve::{Object, World};
use crate::table::{Command, CommandInfo};
use crate::task::Erased;

/// What running a command asks of the game. Any of it may panic.
pub(crate) trait WorldMut: World {
    /// For the code that only some lines need, which is not compiled again for each game.
    fn as_dyn(&mut self) -> &mut dyn WorldMut;

    /// Tells this world from any other whose command the thread may be inside.
    fn address(&self) -> usize;

    #[cfg_attr(not(feature = "tracing"), expect(dead_code))]
    fn actor(&self) -> &dyn Debug;

    fn tell(&mut self, text: &str);

    fn before(&mut self, command: &CommandInfo) -> Result<(), Failure>;

    fn count_checks(&self, command: &Command) -> usize;

    fn check(&self, command: &Command, index: usize) -> Result<(), Failure>;

    fn lag_left(&self) -> Duration;

    fn cooldown_left(&self, command: &CommandInfo) -> Duration;

    /// Gives the actor the command's lag and its cooldown.
    fn charge(&mut self, command: &CommandInfo);

    fn is_shadowed(&self) -> bool;

    /// Calls the hooks of the actor's shadows, the last of which calls [`run_handler`](super::run_handler).
    fn run_shadowed(&mut self, call: Call<'_>) -> Result<bool, Failure>;

    /// The ids of the shadows that hook the actor's commands, outermost first.
    fn shadows(&self) -> Vec<u64>;

    /// Calls one of those with a `next` that runs nothing. Gives its result, and whether it called `next`.
    fn ask_shadow(&mut self, shadow: u64, call: Call<'_>) -> (Result<bool, Failure>, bool);

    /// Binds the arguments and calls the handler. `None` means that they did not fit.
    fn call(&mut self, command: &Command, call: Call<'_>, args: &Args<'_>)
    -> Option<HandlerResult>;

    /// Runs a task's job, and gives what that returns.
    fn serve(&mut self, job: Erased, call: Call<'_>) -> Erased;

    fn after(&mut self, command: &CommandInfo, result: &Result<bool, Failure>);

    fn audit(&mut self, entry: &Entry<'_>);

    /// The id of an object that was noted, to keep beyond this line.
    fn keep(&self, object: Object) -> Box<dyn Any + Send + Sync>;

    /// Notes such an id again, and gives its place for [`Object::noted`].
    fn note(&self, id: &dyn Any) -> u32;
}

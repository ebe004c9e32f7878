//! How deep this thread is in commands and shadows, so that a runaway fails its line and does not
//! overflow the stack.

use std::cell::Cell;

use crate::failure::{Failure, RUNAWAY, Reason};
use crate::role::stop_judging;
use crate::settings::Settings;

/// How many shadowed calls may be inside one another.
const MAX_SHADOWED_CALLS: u32 = 64;

#[derive(Clone, Copy)]
struct Depth {
    /// Where the stack was when the outermost call began. Outside any it is 0, and the other fields
    /// mean nothing.
    stack_base: usize,
    /// The game whose commands are counted.
    game: usize,
    commands: u32,
    shadowed_calls: u32,
}

const OUTSIDE: Depth = Depth { stack_base: 0, game: 0, commands: 0, shadowed_calls: 0 };

thread_local! {
    /// Per thread, so that a handler cannot escape it by calling `dispatch`.
    static DEPTH: Cell<Depth> = const { Cell::new(OUTSIDE) };
}

/// One level of nesting, given back on drop. It holds the depth outside it, unless it is the outermost.
pub(crate) struct Nesting(Option<Depth>);

impl Nesting {
    /// Begins a line. `game` tells this game from any other that the thread is inside.
    #[inline]
    pub fn command(settings: &Settings, game: usize, is_nested: bool) -> Result<Self, Failure> {
        // On wasm a panic drops nothing, and the page can call in again. Only a handler's own nested
        // line is then known to be inside another.
        if cfg!(panic = "abort") && !is_nested && std::thread::panicking() {
            DEPTH.set(OUTSIDE);
            stop_judging();
        }
        let outer = DEPTH.get();
        if outer.stack_base == 0 && settings.max_depth > 0 {
            return Ok(Self::outermost(Depth { game, commands: 1, ..OUTSIDE }));
        }
        let commands = if outer.game == game { outer.commands } else { 0 };
        if commands as usize >= settings.max_depth {
            return Err(Reason::TooDeep { limit: settings.max_depth }.into());
        }
        if outer.is_out_of_stack(settings.max_stack_bytes) {
            return Err(Reason::Runaway.into());
        }
        set_depth(Depth { game, commands: commands + 1, ..outer });
        Ok(Self(Some(outer)))
    }

    /// Begins a call through an object's shadows. A shadowable function has no way to return an
    /// error, so past the limit this panics, and dispatch makes a failure of that.
    #[inline]
    pub fn shadowed_call() -> Self {
        let outer = DEPTH.get();
        if outer.stack_base == 0 {
            return Self::outermost(Depth { shadowed_calls: 1, ..OUTSIDE });
        } else if outer.shadowed_calls >= MAX_SHADOWED_CALLS {
            std::panic::panic_any(RUNAWAY);
        }
        set_depth(Depth { shadowed_calls: outer.shadowed_calls + 1, ..outer });
        Self(Some(outer))
    }

    /// Panics like [`Self::shadowed_call`] unless there is room for one more shadow.
    #[inline]
    pub fn check_stack(most_bytes: usize) {
        if DEPTH.get().is_out_of_stack(most_bytes) {
            std::panic::panic_any(RUNAWAY);
        }
    }

    #[inline]
    fn outermost(depth: Depth) -> Self {
        set_depth(Depth { stack_base: stack_position(), ..depth });
        Self(None)
    }
}

impl Drop for Nesting {
    #[inline]
    fn drop(&mut self) {
        match self.0 {
            Some(outer) => set_depth(outer),
            None => set_depth(Depth { stack_base: 0, ..DEPTH.get() }),
        }
    }
}

impl Depth {
    #[inline]
    fn is_out_of_stack(self, most_bytes: usize) -> bool {
        self.stack_base != 0 && self.stack_base.abs_diff(stack_position()) > most_bytes
    }
}

#[inline]
fn stack_position() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(&local).addr()
}

#[inline]
fn set_depth(depth: Depth) {
    DEPTH.with(|cell| cell.set(depth));
}

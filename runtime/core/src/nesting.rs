//! How deep this thread is in commands and shadows, so that a runaway fails its line and does not
//! overflow the stack.

use std::cell::Cell;

use crate::failure::RUNAWAY;
use crate::{Failure, Game, Reason};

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
    pub fn command<G: Game>(game: usize) -> Result<Self, Failure> {
        let outer = DEPTH.get();
        if outer.stack_base == 0 && G::MAX_DEPTH > 0 {
            return Ok(Self::outermost(Depth { game, commands: 1, ..OUTSIDE }));
        }
        let commands = if outer.game == game { outer.commands } else { 0 };
        if commands as usize >= G::MAX_DEPTH {
            return Err(Reason::TooDeep { limit: G::MAX_DEPTH }.into());
        }
        if outer.is_out_of_stack::<G>() {
            return Err(Reason::Runaway.into());
        }
        set_depth(Depth { game, commands: commands + 1, ..outer });
        Ok(Self(Some(outer)))
    }

    /// Gives back the levels that a panic has left without dropping them.
    pub fn forget_all() {
        set_depth(OUTSIDE);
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
    pub fn check_stack<G: Game>() {
        if DEPTH.get().is_out_of_stack::<G>() {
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
    fn is_out_of_stack<G: Game>(self) -> bool {
        self.stack_base != 0 && self.stack_base.abs_diff(stack_position()) > G::MAX_STACK_BYTES
    }
}

#[inline]
fn stack_position() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(&local).addr()
}

/// `LocalKey::set` is a call that the compiler does not always inline.
#[cfg_attr(not(debug_assertions), inline(always))]
fn set_depth(depth: Depth) {
    DEPTH.with(|cell| cell.set(depth));
}

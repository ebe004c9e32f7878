use std::fmt;

use super::Origin;
use super::call::Call;
use crate::resolve::Chain;
use crate::{Commands, Failure, Game};

/// What a handler works with: the game, who is acting, and the line.
///
/// The first three are fields so that `cx.game.players[cx.actor].hp += 1` compiles. Assigning to
/// `actor` or `this` never changes whom the library acts for.
pub struct Cx<'a, G: Game> {
    /// The world.
    pub game: &'a mut G,
    /// Whose command this is.
    pub actor: G::Id,
    /// The object that offered the command. For a global or fallback command it is the actor.
    pub this: G::Id,
    pub(super) call: &'a Call<'a, G>,
}

impl<'a, G: Game> Cx<'a, G> {
    /// Tells the actor something.
    pub fn reply(&mut self, text: impl AsRef<str>) {
        self.game.tell(self.call.actor(), text.as_ref());
    }

    /// Leaves the message that the player reads if no later candidate handles the line, and
    /// returns `false` for the handler to pass on.
    pub fn notify_fail(&mut self, text: impl AsRef<str>) -> bool {
        let text = text.as_ref().as_bytes();
        self.call.search.notes().notice = Some(text.into());
        false
    }

    /// The verb as it was typed, without its namespace.
    pub fn verb(&self) -> &'a str {
        self.call.split().verb(self.call.search.line.text)
    }

    /// What follows the verb, with its spacing. The [`Flag`](crate::Flag) says where it starts.
    pub fn arg(&self) -> Option<&'a str> {
        self.call.split().arg(self.call.search.line.text)
    }

    /// The whole line, without the whitespace around it.
    pub fn line(&self) -> &'a str {
        self.call.search.line.words()
    }

    /// The command's full name, such as `"area delete"`, however it was typed.
    pub fn path(&self) -> &'a str {
        self.call.offer.map_or("", |offer| offer.command.info.path())
    }

    /// The game's table, for help and completion.
    pub fn commands(&self) -> &'a Commands<G> {
        self.call.search.origin.commands
    }

    /// Runs another line for the actor. In an object's action, that is a [`force`](Self::force)
    /// by the object.
    ///
    /// # Errors
    ///
    /// The nested line's failure, which nobody has been told.
    pub fn run(&mut self, line: &str) -> Result<(), Failure> {
        match self.call.object() {
            Some(_) => self.force(self.call.actor(), line),
            None => self.call.search.origin.dispatch(self.game, line),
        }
    }

    /// Makes `other` run a line. They, the actor, whoever forced the actor, and any object that
    /// offered this command must all hold the command's role. No `nomask` command can be forced.
    ///
    /// # Errors
    ///
    /// The nested line's failure, which nobody has been told.
    pub fn force(&mut self, other: G::Id, line: &str) -> Result<(), Failure> {
        let origin = self.call.search.origin;
        let object = self.call.object().map(|who| Chain { who, forcer: Some(&origin.chain) });
        let chain = Chain { who: other, forcer: Some(object.as_ref().unwrap_or(&origin.chain)) };
        Origin { commands: origin.commands, chain, dock: None }.dispatch(self.game, line)
    }
}

impl<G: Game> fmt::Debug for Cx<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cx")
            .field("actor", &self.actor)
            .field("this", &self.this)
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}

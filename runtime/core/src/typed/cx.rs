use std::fmt;

use super::args::{parse, subject};
use super::party::Party;
use crate::args::{Memory, Usage};
use crate::dispatch::{Call, CxHolder};
use crate::role::holds;
use crate::text::CleanLine;
use crate::{Commands, Failure, FromWords, Game, Role};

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
    pub(super) party: &'a Party<'a, G>,
    pub(crate) call: Call<'a>,
}

impl<'a, G: Game> Cx<'a, G> {
    #[inline]
    pub(super) fn new(game: &'a mut G, party: &'a Party<'a, G>, call: Call<'a>) -> Self {
        Self { game, actor: party.actor(), this: party.this(call.candidate), party, call }
    }

    /// Tells the actor something. For text that the game stores, use [`reply_with`](Self::reply_with).
    pub fn reply(&mut self, text: impl AsRef<str>) {
        match self.call.line.origin.held_replies {
            Some(held) => held.borrow_mut().push(text.as_ref().to_owned()),
            None => self.game.tell(self.party.actor(), text.as_ref()),
        }
    }

    /// Tells the actor text that the game stores. The closure gets the game and the actor.
    ///
    /// `cx.reply(&cx.game.motto)` does not compile, since telling may change the game. This copies
    /// the text first.
    ///
    /// ```
    /// # use mudverb::prelude::*;
    /// # struct Realm { titles: Vec<String> }
    /// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
    /// #[command(role = anyone)]
    /// fn title(cx: &mut Cx<Realm>) {
    ///     cx.reply_with(|realm, who| &realm.titles[who]);
    /// }
    /// ```
    pub fn reply_with(&mut self, text: impl FnOnce(&G, G::Id) -> &str) {
        let text = text(self.game, self.actor).to_owned();
        self.reply(text);
    }

    /// Leaves the message that the player reads if no later candidate handles the line, and
    /// returns `false` for the handler to pass on.
    pub fn notify_fail(&mut self, text: impl AsRef<str>) -> bool {
        let text = text.as_ref().as_bytes();
        self.call.remarks.notice = Some(text.into());
        false
    }

    /// The verb as it was typed, without its namespace.
    pub fn verb(&self) -> &'a str {
        let text = self.call.text();
        self.call.candidate.map_or("", |it| it.split.within(text.len()).verb(text))
    }

    /// What follows the verb, with its spacing. The [`Flag`](crate::Flag) says where it starts.
    pub fn arg(&self) -> Option<&'a str> {
        self.call.candidate?.arg(self.call.text(), &G::SYNTAX)
    }

    /// The whole line, without the whitespace around it.
    pub fn line(&self) -> &'a str {
        CleanLine::trusted(self.call.text()).words()
    }

    /// The whole line with its indentation and any spaces after it, for editors.
    pub fn raw_line(&self) -> &'a str {
        CleanLine::trusted(self.call.typed()).raw(self.call.typed())
    }

    /// The command's full name, such as `"area delete"`, however it was typed.
    pub fn path(&self) -> &'a str {
        self.call.candidate.map_or("", |candidate| candidate.command.info.path())
    }

    /// The game's table. Its help, completion and dry run show only what the whole
    /// [chain](Self::chain) may use.
    pub fn commands(&self) -> &'a Commands<G> {
        self.party.commands
    }

    /// Everyone whose rights this line runs on, each once: the actor, then whoever forced them, and
    /// so on, objects included. Under [`run_as`](Self::run_as) the actor is not one of them.
    ///
    /// A handler that compares ranks must compare those of all of them.
    pub fn chain(&self) -> impl Iterator<Item = G::Id> + use<'a, G> {
        self.party.ids()
    }

    /// Whether everyone in the [chain](Self::chain) holds the role `R`. It is judged as a command's
    /// is: without shadows, and as not held if it panics.
    pub fn holds<R: Role<G>>(&self) -> bool {
        self.all_hold(R::allows)
    }

    /// The same for any test, such as a role with parameters:
    /// `cx.all_hold(|realm, who| level::allows(realm, who, 31))`.
    pub fn all_hold(&self, role: impl Fn(&G, G::Id) -> bool) -> bool {
        self.chain().all(|who| match self.call.candidate {
            Some(it) => self
                .party
                .holds(self.game, who, &it.command, &|| role(self.game, who))
                .unwrap_or(false),
            None => holds(&|| role(self.game, who)).unwrap_or(false),
        })
    }

    /// Reads all of `text` as a parameter of the type `T` would, for a handler that reads its own.
    ///
    /// # Errors
    ///
    /// The failure that such a parameter would give, with this command's usage.
    pub fn parse<T: FromWords<G>>(&self, text: &str) -> Result<T, Failure> {
        let forms = self.call.candidate.map_or(&[][..], |it| it.command.info.usage());
        let (actor, usage) = (self.party.actor(), Usage { path: self.path(), forms });
        let read = |memory: Option<&Memory<'_>>| {
            parse::<G, T>(text, subject(&*self.game, &actor), (memory, self.party.is_order), usage)
        };
        let mut value = None;
        if let Some(memory) = self.call.line.origin.memory {
            memory.nest(self.call.args, &mut |memory| {
                value = Some(read(Some(memory)));
                false
            });
        }
        value.unwrap_or_else(|| read(None))
    }

    /// In a shadow's hook, whether it is only being asked if a paused command may go on. Then `next`
    /// and nested lines run nothing, and replies are shown only if the hook stops the command.
    pub fn is_recheck(&self) -> bool {
        self.call.holder == CxHolder::ConsentingShadow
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

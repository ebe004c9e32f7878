//! Most lines name one command that no object contests, and need no search.

use super::{Candidate, Pick, Source, Viewer};
use crate::matching::{FilterKey, Fit, Split, WordHash};
use crate::role::holds;
use crate::table::{Command, CommandRef, Direct};
use crate::text::Word;
use crate::{Commands, Game};

/// The global command that a line's first words name, whoever types them.
pub(crate) struct Shortcut<G: Game> {
    pub command: &'static Command<G>,
    pub split: Split,
    pub first_word: WordHash,
}

impl<G: Game> Shortcut<G> {
    /// Takes any text, in bounded time. Odd spacing around the words that matter gives `None`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn find(commands: &Commands<G>, typed: &str) -> Option<Self> {
        let prefix = G::SYNTAX.prefix.filter(|&prefix| typed.starts_with(prefix));
        let (mut word, mut key) = Word::guess(typed, prefix.map_or(0, char::len_utf8));
        let first_word = WordHash::of(&word);
        let mut level = commands.global;
        loop {
            match level.shortcuts.get(key)? {
                Direct::Verb(command, flag) => {
                    return Some(Self {
                        command,
                        split: flag.split(&word, Fit::Whole),
                        first_word,
                    });
                }
                Direct::Namespace(inner) => level = inner,
            }
            (word, key) = Word::guess(typed, word.end + 1);
        }
    }

    /// The candidate, if it is the only one that [`Viewer::resolve`] would give.
    ///
    /// Each use makes its own viewer, so that only the rare ones need it in memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn confirm<'v>(&self, viewer: impl Fn() -> Viewer<'v, G>) -> Option<Candidate<G>> {
        let Self { command, first_word, .. } = *self;
        let Viewer { game, chain, .. } = viewer();
        let is_contested = is_contested(game, chain.actor, first_word, command);
        // The full search asks a role again that has panicked, and reports it.
        let may_use = || match chain.is_actor_alone() && !command.needs_shell() {
            true => holds(|| command.admits(game, chain.actor)).unwrap_or(false),
            false => viewer().may_use(command),
        };
        if is_contested || command.is_hidden() && viewer().fallback_may_offer(command) || !may_use()
        {
            return None;
        }
        Some(Candidate::new(CommandRef::Static(command), Source::Global, self.split))
    }
}

impl<G: Game> Viewer<'_, G> {
    /// A hidden command does not keep its name from the fallback.
    #[inline]
    fn fallback_may_offer(&self, hidden: &Command<G>) -> bool {
        let fallback = self.game.fallback(self.chain.actor);
        fallback.is_some_and(|actions| actions.may_offer(hidden.path_hash, hidden.info.path()))
    }

    /// The same for a line that [`Shortcut::find`] cannot read, from what its first `word` picks.
    #[inline]
    pub fn only_candidate(&self, word: Word<'_>, pick: &Pick<'_, G>) -> Option<Candidate<G>> {
        let Pick::Verb(picked) = pick else { return None };
        let (command, guards) = (picked.command, &self.commands.global.guards);
        let word = word.verb(&G::SYNTAX);
        let is_only = command.is_direct(guards)
            && !command.info.hidden
            && !command.is_catch_all()
            && !is_contested(self.game, self.chain.actor, WordHash::of(&word), command);
        is_only.then(|| Candidate::new(CommandRef::Static(command), Source::Global, picked.split()))
    }
}

/// Whether some object may offer the typed word, or the command's path.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_contested<G: Game>(game: &G, actor: G::Id, typed: WordHash, command: &Command<G>) -> bool {
    let mut nearby = game.vicinity(actor);
    let Some((_, mut actions)) = nearby.next() else { return false };
    let path = (command.path_hash != typed).then(|| FilterKey::new(command.path_hash));
    let typed = FilterKey::new(typed);
    // A plain loop, since `any` is not always inlined and then keeps the iterator in memory.
    while !actions.filter.may_match(typed, path) {
        let Some((_, next)) = nearby.next() else { return false };
        actions = next;
    }
    true
}

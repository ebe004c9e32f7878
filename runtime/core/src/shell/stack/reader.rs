//! What a stack needs to know of the world.

use crate::Game;
use crate::aliases::{ALIAS, Aliases};
use crate::matching::Split;
use crate::resolve::{Candidate, Pick, Viewer};
use crate::shell::definition::Definition;
use crate::table::Command;
use crate::text::{CleanLine, same};

pub(in crate::shell) struct Reader<'a, G: Game> {
    pub viewer: &'a Viewer<'a, G>,
    pub aliases: &'a Aliases,
    /// Whether it resolves no command, and takes none to have free text.
    pub(super) splits_everywhere: bool,
    /// Whether it only looks for something.
    pub(super) is_searching: bool,
}

impl<G: Game> Copy for Reader<'_, G> {}

impl<G: Game> Clone for Reader<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

/// How much a candidate takes of the text behind a separator. Later ones take more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Takes {
    Nothing,
    /// An object's or the fallback's free text, which must not hold a `nomask` command.
    UpToNomask,
    Text,
    /// A `nomask` command's parameters. Half of a password must not become a command.
    Secret,
}

impl<'a, G: Game> Reader<'a, G> {
    #[inline]
    pub fn new(viewer: &'a Viewer<'a, G>, aliases: &'a Aliases) -> Self {
        Self { viewer, aliases, splits_everywhere: false, is_searching: false }
    }

    pub(super) fn splitting_everywhere(self) -> Self {
        Self { splits_everywhere: true, ..self }
    }

    pub(super) fn searching(self) -> Self {
        Self { is_searching: true, ..self.splitting_everywhere() }
    }

    /// A search reads on past the limit, for an editor's line that is full of separators.
    #[inline]
    pub(super) fn most_commands(self) -> usize {
        if self.is_searching { G::MAX_STACKED.max(128) } else { G::MAX_STACKED }
    }

    /// If the game has a verb such as `;` that `text` starts with, where its separators end.
    #[cold]
    pub(super) fn end_of_separator_verb(self, text: &str) -> usize {
        let (line, is_separator) = (CleanLine::trusted(text), |c| Some(c) == G::SYNTAX.separator);
        let is_verb = |it: &Candidate<G>| {
            it.is_named() && it.command.info.verbs().any(|verb| verb.starts_with(is_separator))
        };
        match self.viewer.candidates(line).0.iter().any(is_verb) {
            true => line.text.len() - line.words().trim_start_matches(is_separator).len(),
            false => 0,
        }
    }

    /// Whether the player has an alias or a command that `text` would reach.
    pub(super) fn is_command(self, text: &str) -> bool {
        let line = CleanLine::trusted(text);
        let word = line.first_word(&G::SYNTAX);
        !word.is_empty()
            && (self.aliases.named(&word).is_some() || {
                let (candidates, pick) = self.viewer.candidates(line);
                matches!(pick, Pick::Ambiguous(_) | Pick::Namespace(..))
                    || candidates.iter().any(Candidate::is_named)
            })
    }
}

/// `head` is the command up to its first separator.
#[inline]
pub(super) fn takes<G: Game>(candidate: &Candidate<G>, head: &str) -> Takes {
    let (command, split) = (&*candidate.command, candidate.split);
    let has_text = if split.verb_ends_word() { split.after_verb < head.len() } else { true };
    if command.info.nomask && !command.signature.params.is_empty() && has_text {
        return Takes::Secret;
    }
    let takes_text = match command.info.path() {
        // `alias q "god on; jump"` has all its text in the quotes.
        name if same(name, ALIAS) && has_text => {
            !Definition::new::<G>(&head[split.after_verb..], |_| false).is_quoted
        }
        _ => command.signature.takes_rest && (has_text || candidate.is_catch_all()),
    };
    match takes_text && !is_onlooker(candidate) {
        true if candidate.is_global() && !candidate.is_catch_all() => Takes::Text,
        true => Takes::UpToNomask,
        false => Takes::Nothing,
    }
}

/// Whether it has no say in where a command ends. An object's catch-all has had the line as typed
/// already, and now only looks at each command.
pub(super) fn is_onlooker<G: Game>(candidate: &Candidate<G>) -> bool {
    candidate.command.info.guard || candidate.is_object_catch_all()
}

/// Whether a command that is the only candidate ends at its first separator, whatever its arguments.
#[inline]
pub(super) fn ends_at_head<G: Game>(command: &Command<G>, split: Split) -> bool {
    !command.signature.takes_rest && split.verb_ends_word() && command.info.path() != ALIAS
}

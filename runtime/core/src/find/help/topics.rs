//! The pages of help that are about no command.

use crate::Game;
use crate::aliases::REPEAT;
use crate::resolve::{Viewer, Wanted};
use crate::table::View;
use crate::text::{Spelling, same_key};

/// The category of the shell's verbs.
pub(crate) const SHELL: &str = "Shell";

/// A page of help, for [`Game::help_topics`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct HelpTopic {
    /// What players type after `help`. It may be several words.
    pub name: String,
    /// The page. Lists show its first paragraph.
    pub text: String,
    /// The heading to list it under.
    pub category: Option<String>,
}

impl HelpTopic {
    /// A page without a category.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), category: None }
    }

    /// Sets the heading to list it under.
    #[must_use]
    pub fn category(self, heading: impl Into<String>) -> Self {
        Self { category: Some(heading.into()), ..self }
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        let spaced = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
        same_key(&spaced(&self.name), &spaced(name))
    }
}

impl<G: Game> Viewer<'_, G> {
    /// The pages that everyone in the chain may read. In a shell, its own come after the game's.
    pub(crate) fn help_topics(&self) -> Vec<HelpTopic> {
        let mut each = self.chain.ids().map(|who| self.game.help_topics(who));
        let mut pages = each.next().unwrap_or_default();
        each.for_each(|others| pages.retain(|page| others.contains(page)));
        if let View::Shell(_) = self.commands.view {
            let stacking = G::SYNTAX.separator.map(|mark| {
                HelpTopic::new(
                    mark,
                    format!("Run several commands in turn, as in \"north{mark}look\"."),
                )
            });
            let own = stacking.into_iter().chain([
                HelpTopic::new(REPEAT, "Repeat your last line."),
                HelpTopic::new(
                    "/cancel",
                    "Back out of a question, or drop the commands that wait.",
                ),
            ]);
            let is_free = |own: &HelpTopic| {
                let verbs = self.names("", Wanted::Starting(&Spelling::new(&own.name)));
                !verbs.iter().any(|it| own.is_called(it.word))
                    && !pages.iter().any(|it| it.is_called(&own.name))
            };
            let own: Vec<_> = own.filter(is_free).map(|page| page.category(SHELL)).collect();
            pages.extend(own);
        }
        pages
    }
}

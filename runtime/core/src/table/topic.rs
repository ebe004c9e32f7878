use crate::text::{same_key, spaced};

/// A page of help, for [`Game::help_topics`](crate::Game::help_topics).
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
    /// The heading of what a shell adds to a game's commands.
    pub(crate) const SHELL: &str = "Shell";

    /// A page without a category.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), category: None }
    }

    /// Sets the heading to list it under.
    #[must_use]
    pub fn category(self, heading: impl Into<String>) -> Self {
        Self { category: Some(heading.into()), ..self }
    }

    /// Keeps the pages that are among `others` too.
    pub(crate) fn keep_common(pages: &mut Vec<Self>, others: &[Self]) {
        pages.retain(|page| others.contains(page));
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        same_key(&spaced(&self.name), &spaced(name))
    }
}

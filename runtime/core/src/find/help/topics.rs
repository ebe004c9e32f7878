//! The pages of help that are about no command.

use crate::resolve::{Viewer, Wanted};
use crate::table::HelpTopic;
use crate::text::Spelling;

/// The game's pages, and then those that the table adds, unless the game has a use for their names.
pub(in crate::find) fn topics(viewer: &Viewer<'_>) -> Vec<HelpTopic> {
    let mut pages = viewer.world.help_topics();
    for added in &viewer.table.topics {
        let verbs = viewer.names("", Wanted::Starting(&Spelling::new(&added.name)));
        if !verbs.iter().any(|it| added.is_called(it.word))
            && !pages.iter().any(|it| it.is_called(&added.name))
        {
            pages.push(added.clone());
        }
    }
    pages
}

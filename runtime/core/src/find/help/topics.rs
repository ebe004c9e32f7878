//! The topics of help that are no command: pages and headings.

use crate::resolve::{Viewer, Wanted};
use crate::table::{Command, HelpTopic};
use crate::text::{Spelling, owned, same_key};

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

/// The headings that these are listed under, each once.
pub(super) fn headings<'a>(commands: &[&'a Command], pages: &'a [HelpTopic]) -> Vec<&'a str> {
    let mut headings = Vec::<&str>::new();
    let mut add = |category: Option<&'a str>| {
        if let Some(heading) = category
            && !headings.iter().any(|it| same_key(it, heading))
        {
            headings.push(heading);
        }
    };
    for command in commands {
        add(command.info.category());
    }
    for page in pages {
        add(page.category.as_deref());
    }
    headings
}

/// The names of both, to complete and to suggest.
pub(in crate::find) fn pages_and_headings(viewer: &Viewer<'_>) -> Vec<String> {
    let (viewer, pages) = (viewer.without_hidden(), topics(viewer));
    let mut names = owned(&headings(&viewer.listed_in(""), &pages));
    for page in pages {
        names.push(page.name);
    }
    names
}

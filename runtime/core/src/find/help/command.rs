//! What the built-in `help` does.

use super::{Help, help, pages_and_headings};
use crate::failure::{Failure, Reason};
use crate::resolve::{Viewer, Wanted};
use crate::text::{CleanLine, Quote, Scan, Spelling, echo, nearest_words};

/// The help on a topic as a player has typed it, which may be in quotes.
pub(crate) fn help_on_typed(viewer: Viewer<'_>, typed: &str) -> Result<Help, Failure> {
    let scan = Scan::of(typed, viewer.syntax());
    let quoted = scan.quoted_at(0).filter(|it| it.quote == Quote::Closed && it.end == typed.len());
    let topic = CleanLine::trusted(quoted.map_or(typed, |it| scan.value(it)));
    help(viewer, topic).ok_or_else(|| no_help(&viewer, topic.words()))
}

fn no_help(viewer: &Viewer<'_>, topic: &str) -> Failure {
    let (namespace, word) = topic.rsplit_once(char::is_whitespace).unwrap_or(("", topic));
    let mut all = pages_and_headings(viewer);
    for name in viewer.names(namespace, Wanted::Near(&Spelling::new(word))) {
        all.push(format!("{namespace} {}", name.word).trim_start().to_owned());
    }
    Reason::NoHelp { topic: echo(topic), suggestions: nearest_words(topic, &all) }.into()
}

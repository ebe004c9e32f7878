mod command;
mod list;
mod text;
mod topics;
mod wrap;

pub(crate) use command::help_on_typed;
pub(super) use topics::pages_and_headings;
use topics::topics;

use crate::args::ParameterData;
use crate::order::sort_and_dedup;
use crate::resolve::{NameOf, Viewer, Wanted};
use crate::table::{Command, HelpTopic};
use crate::text::{CleanLine, key_starts_with, owned, same_key, spaced};

/// Help on one topic, from [`Commands::help`](crate::Commands::help). Its `Display` is plain text for a player.
///
/// The text is wrapped to 79 columns, or to the width that is asked for, as in `format!("{help:60}")`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// The commands that the topic would run, in order.
    pub commands: Vec<HelpEntry>,
    /// The `help` of the namespace that the topic names.
    pub about: String,
    /// The commands in that namespace at any depth, or under that heading, sorted by path. For the empty topic, all.
    pub children: Vec<HelpEntry>,
    /// The page that the topic names.
    pub page: Option<HelpTopic>,
    /// The pages under that heading, or those that the topic could be short for. For the empty topic, all.
    pub topics: Vec<HelpTopic>,
}

/// One command in a [`Help`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct HelpEntry {
    /// The full name.
    pub path: String,
    /// The other verbs, in the same namespace.
    pub aliases: Vec<String>,
    /// How to type it: one line, or one for each pattern.
    pub usage: Vec<String>,
    /// The doc comment.
    pub text: String,
    /// The parameters that have a doc comment, choices, a range or a default.
    pub parameters: Vec<ParameterData>,
    /// The heading to list it under.
    pub category: Option<String>,
    /// False if an object or the fallback offers it.
    pub is_global: bool,
}

impl Help {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl HelpEntry {
    fn new(command: &Command) -> Self {
        let info = &command.info;
        let mut parameters = command.signature.parameters_with_details();
        parameters.retain(|it| !text::describe(it).is_empty());
        Self {
            path: info.path().to_owned(),
            aliases: owned(info.aliases()),
            usage: info.usage().to_vec(),
            text: info.help().to_owned(),
            parameters,
            category: info.category().map(str::to_owned),
            is_global: info.is_global,
        }
    }

    /// The text's first paragraph, on one line.
    pub fn summary(&self) -> String {
        text::summary(&self.text)
    }
}

/// Help on a command, a namespace, a page or a heading. The empty topic lists everything.
pub(crate) fn help(viewer: Viewer<'_>, topic: CleanLine<'_>) -> Option<Help> {
    let viewer = &viewer.without_hidden();
    let words = &topic.text[topic.first_word(viewer.syntax()).start..];
    let mut help = Help { commands: commands_named(viewer, topic), ..Help::default() };
    // `help team add` leaves out the team's name.
    if let Some((outer, verb)) =
        words.rsplit_once(char::is_whitespace).filter(|_| help.commands.is_empty())
        && !viewer.behind_argument(outer).is_empty()
    {
        help.commands = commands_named(viewer, CleanLine::trusted(&format!("{outer} \"\" {verb}")));
        if !help.commands.is_empty() {
            return Some(help);
        }
    }
    let mut children = viewer.listed_in(words);
    if !children.is_empty() {
        help.about = about(viewer, words).to_owned();
    }
    if words.is_empty() {
        help.topics = topics(viewer);
    } else {
        let (pages, typed) = (topics(viewer), topic.words());
        help.page = pages.iter().find(|it| it.is_called(words) || it.is_called(typed)).cloned();
        add_headings(viewer, typed, &pages, &mut help, &mut children);
    }
    for command in children {
        help.children.push(HelpEntry::new(command));
    }
    sort_and_dedup(&mut help.children);
    (words.is_empty() || !help.is_empty()).then_some(help)
}

/// Adds the commands and the pages under the heading `typed`. If that is nothing's whole name, it
/// is taken for the start of a heading or of a page's name.
fn add_headings<'a>(
    viewer: &Viewer<'a>,
    typed: &str,
    pages: &[HelpTopic],
    help: &mut Help,
    children: &mut Vec<&'a Command>,
) {
    let is_whole = |heading: &str| same_key(&spaced(heading), &spaced(typed));
    let has_nothing = help.is_empty() && children.is_empty();
    // Listing every command takes far longer than the help on one.
    let is_needed = has_nothing || viewer.may_have_heading(&is_whole);
    let commands = if is_needed { viewer.listed_in("") } else { Vec::new() };

    let mut headings = topics::headings(&commands, pages);
    let is_start = has_nothing && !headings.iter().any(|it| is_whole(it));
    let is_begun = |name: &str| is_start && has_word_starting(name, typed);
    headings.retain(|heading| is_whole(heading) || is_begun(heading));
    let is_under = |category: Option<&str>| {
        category.is_some_and(|category| headings.iter().any(|it| same_key(it, category)))
    };
    for &command in &commands {
        if is_under(command.info.category()) {
            children.push(command);
        }
    }
    for page in pages {
        if is_under(page.category.as_deref()) || is_begun(&page.name) {
            help.topics.push(page.clone());
        }
    }
    if headings.is_empty() && help.topics.len() == 1 {
        help.page = help.topics.pop();
    }
}

/// Whether `typed` starts `name`, or a later word of it: `hou` and `rules` both fit "house rules".
fn has_word_starting(name: &str, typed: &str) -> bool {
    let (name, typed) = (spaced(name), spaced(typed));
    let mut rest = &*name;
    while !key_starts_with(rest, &typed) {
        let Some((_, later)) = rest.split_once(' ') else { return false };
        rest = later;
    }
    true
}

fn commands_named(viewer: &Viewer<'_>, topic: CleanLine<'_>) -> Vec<HelpEntry> {
    let mut entries = Vec::new();
    for candidate in viewer.candidates(topic).0.iter() {
        let entry = HelpEntry::new(&candidate.command);
        // `dig/tel` is as much `dig` as `dig` is.
        let is_switches = |arg: &str| {
            viewer.syntax().verb_switches
                && arg.starts_with('/')
                && !arg.contains(char::is_whitespace)
        };
        if candidate.is_listed()
            && candidate.split.arg(topic.text).is_none_or(is_switches)
            && !entries.contains(&entry)
        {
            entries.push(entry);
        }
    }
    entries
}

fn about(viewer: &Viewer<'_>, namespace: &str) -> &'static str {
    let (outer, word) = namespace.rsplit_once(char::is_whitespace).unwrap_or(("", namespace));
    for name in viewer.names(outer, Wanted::All) {
        if let NameOf::Namespace(level) = name.of
            && same_key(name.word, word)
        {
            return level.help;
        }
    }
    ""
}

mod command;
mod list;
mod text;
mod topics;
mod wrap;

pub(crate) use command::help_on_typed;
pub(super) use topics::pages_and_headings;
use topics::topics;

use crate::args::ParameterData;
use crate::resolve::{NameOf, Viewer, Wanted};
use crate::table::{Command, HelpTopic};
use crate::text::{CleanLine, key_starts_with, same_key, spaced};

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

impl HelpEntry {
    fn new(command: &Command) -> Self {
        let info = &command.info;
        let mut parameters = command.signature.parameters_with_details();
        parameters.retain(|it| !text::describe(it).is_empty());
        Self {
            path: info.path().to_owned(),
            aliases: info.aliases().iter().map(|&alias| alias.to_owned()).collect(),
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
    help.topics = topics(viewer);
    if !words.is_empty() {
        let (pages, typed) = (std::mem::take(&mut help.topics), topic.words());
        help.page = pages.iter().find(|it| it.is_called(words) || it.is_called(typed)).cloned();

        let commands = viewer.listed_in("");
        let mut headings = topics::headings(&commands, &pages);
        let is_whole = |heading: &&str| same_key(&spaced(heading), &spaced(typed));
        // Only a topic that is nothing's whole name is taken for the start of one.
        let is_start =
            help == Help::default() && children.is_empty() && !headings.iter().any(is_whole);
        let is_begun = |name: &str| is_start && has_word_starting(name, typed);
        headings.retain(|heading| is_whole(heading) || is_begun(heading));

        let is_under = |category: Option<&str>| {
            category.is_some_and(|category| headings.iter().any(|it| same_key(it, category)))
        };
        children.extend(commands.iter().filter(|it| is_under(it.info.category())));
        let is_wanted =
            |page: &&HelpTopic| is_under(page.category.as_deref()) || is_begun(&page.name);
        help.topics = pages.iter().filter(is_wanted).cloned().collect();
        if headings.is_empty() && help.topics.len() == 1 {
            help.page = help.topics.pop();
        }
    }
    // Entries are large, so they are all but sorted before they are made.
    children.sort_by_key(|command| command.info.path());
    help.children = children.into_iter().map(HelpEntry::new).collect();
    help.children.sort();
    help.children.dedup();
    (words.is_empty() || help != Help::default()).then_some(help)
}

/// Whether `typed` starts `name`, or a later word of it: `hou` and `rules` both fit "house rules".
fn has_word_starting(name: &str, typed: &str) -> bool {
    let (name, typed) = (spaced(name), spaced(typed));
    let later = name.match_indices(' ').map(|(at, _)| &name[at + 1..]);
    later.chain([&*name]).any(|rest| key_starts_with(rest, &typed))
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
    let names = viewer.names(outer, Wanted::All);
    let help = names.iter().find_map(|name| match name.of {
        NameOf::Namespace(level) if same_key(name.word, word) => Some(level.help),
        _ => None,
    });
    help.unwrap_or_default()
}

mod command;
mod text;
mod topics;

pub(crate) use command::help_on_typed;
pub(super) use topics::topics;

use crate::args::ParameterData;
use crate::resolve::{NameOf, Viewer, Wanted};
use crate::table::{Command, HelpTopic};
use crate::text::{CleanLine, same_key};

/// Help on one topic, from [`Commands::help`](crate::Commands::help). Its `Display` is plain text for a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// The commands that the topic would run, in order.
    pub commands: Vec<HelpEntry>,
    /// The `help` of the namespace that the topic names.
    pub about: String,
    /// The commands in that namespace at any depth, sorted by path. For the empty topic, all.
    pub children: Vec<HelpEntry>,
    /// The page that the topic names.
    pub page: Option<HelpTopic>,
    /// For the empty topic, every page.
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

/// Help on a command, a namespace or a page. The empty topic lists everything.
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
    // Entries are large, so they are all but sorted before they are made.
    let mut children = viewer.listed_in(words);
    children.sort_by_key(|command| command.info.path());
    help.children = children.into_iter().map(HelpEntry::new).collect();
    help.children.sort();
    help.children.dedup();
    if !help.children.is_empty() {
        help.about = about(viewer, words).to_owned();
    }
    help.topics = topics(viewer);
    if !words.is_empty() {
        let mut pages = std::mem::take(&mut help.topics).into_iter();
        help.page = pages.find(|page| page.is_called(words) || page.is_called(topic.words()));
    }
    (words.is_empty() || help != Help::default()).then_some(help)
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

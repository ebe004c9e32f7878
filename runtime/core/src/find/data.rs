//! The whole table as plain data.

use std::time::Duration;

use crate::args::{ParameterData, PatternPart};
use crate::order::sort_by;
use crate::resolve::Viewer;
use crate::table::{Command, Level, Table};

/// A game's commands, from [`export`](crate::Commands::export) or
/// [`export_for`](crate::Commands::export_for).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TableData {
    /// Sorted by path. Overloads come in the order that they are tried.
    pub commands: Vec<CommandData>,
    /// Those that hold any of the commands, sorted by path.
    pub namespaces: Vec<NamespaceData>,
}

/// One command. Where a field has no comment of its own, see [`CommandInfo`](crate::CommandInfo).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CommandData {
    /// The full name, such as `"team <name> add"`.
    pub path: String,
    /// The words before its verb. `<name>` stands for the parameter of that name.
    pub namespace: Vec<String>,
    /// The name, then the aliases.
    pub verbs: Vec<VerbData>,
    /// Higher goes first.
    pub priority: i32,
    /// The roles that are in force for it.
    pub role: String,
    /// The type named by `on = ..`.
    pub set: Option<String>,
    /// The heading that help lists it under.
    pub category: Option<String>,
    /// The doc comment.
    pub help: String,
    /// How to type it: one line, or one for each pattern.
    pub usage: Vec<String>,
    /// As the function declares them.
    pub parameters: Vec<ParameterData>,
    /// The ways to type its arguments, in the order that they are tried. Keys and switches may stand
    /// anywhere between their parts.
    pub patterns: Vec<Vec<PatternPart>>,
    /// Whether it is an action that reads its own text, and so takes any.
    pub takes_any_text: bool,
    /// How long the actor must wait after it, for any command.
    pub lag: Option<Duration>,
    /// The same, for this command.
    pub cooldown: Option<Duration>,
    /// Whether it is `hidden`.
    pub is_hidden: bool,
    /// Whether it is `nomask`.
    pub is_nomask: bool,
    /// Whether it is a `guard`.
    pub is_guard: bool,
}

/// One of a command's verbs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct VerbData {
    /// It is empty for a catch-all.
    pub word: String,
    /// How it matches, as the number of its [`Flag`](crate::Flag).
    pub flag: i32,
}

/// One namespace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NamespaceData {
    /// Its words, such as `"area room"`.
    pub path: String,
    /// The `help` of its `namespace!`.
    pub help: String,
}

/// Every command of the game.
pub(crate) fn export(table: &Table) -> TableData {
    data_of(table, &Vec::from_iter(table.commands))
}

/// The commands that help would list.
pub(crate) fn export_for(viewer: Viewer<'_>) -> TableData {
    let mut data = data_of(viewer.table, &viewer.without_hidden().listed_in(""));
    sort_by(&mut data.commands, |a, b| a.path.cmp(&b.path).then(b.priority.cmp(&a.priority)));
    data.commands.dedup();
    data
}

fn data_of(table: &Table, commands: &[&Command]) -> TableData {
    let mut data = TableData::default();
    for command in commands {
        data.commands.push(CommandData::new(command));
        data.add_namespaces(table.global, command);
        for set in table.sets.values() {
            data.add_namespaces(set, command);
        }
    }
    data
}

impl TableData {
    /// Adds those of `command`'s path that `top` has.
    fn add_namespaces(&mut self, top: &'static Level, command: &Command) {
        for Level { path, help, .. } in top.on_way_to(command) {
            if let Err(at) = self.namespaces.binary_search_by(|it| it.path.cmp(path)) {
                let help = (*help).to_owned();
                self.namespaces.insert(at, NamespaceData { path: path.clone(), help });
            }
        }
    }
}

impl CommandData {
    fn new(Command { info, signature, .. }: &Command) -> Self {
        let (mut namespace, mut verbs) = (Vec::new(), Vec::new());
        for word in info.namespace() {
            namespace.push(word.to_owned());
        }
        for word in info.verbs() {
            verbs.push(VerbData { word: word.to_owned(), flag: info.flag_of(word).into() });
        }
        Self {
            path: info.path().to_owned(),
            namespace,
            verbs,
            priority: info.priority,
            role: info.role.clone(),
            set: info.set.map(str::to_owned),
            category: info.category().map(str::to_owned),
            help: info.help.clone(),
            usage: info.usage.clone(),
            parameters: signature.parameters(),
            patterns: signature.patterns(),
            takes_any_text: signature.takes_any_text,
            lag: info.lag(),
            cooldown: info.cooldown(),
            is_hidden: info.hidden,
            is_nomask: info.nomask,
            is_guard: info.guard,
        }
    }
}

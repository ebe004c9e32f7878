//! The resolver's answers, for staff and tests.

use crate::resolve::{self, Chain, RolePanic, Viewer};
use crate::{CommandInfo, Commands, Game};

/// A command that a line would be offered to, from [`Commands::dry_run`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate<Id> {
    /// The command.
    pub command: CommandInfo,
    /// The object that offers it, unless it is global or from the fallback.
    pub object: Option<Id>,
    /// What [`Cx::verb`](crate::Cx::verb) would be.
    pub verb: String,
    /// What [`Cx::arg`](crate::Cx::arg) would be.
    pub arg: Option<String>,
}

impl<G: Game> Commands<G> {
    /// The candidates for `line`, in the order that dispatch would try them. No hook, check
    /// or handler runs.
    ///
    /// It includes `hidden` commands and guards, so it is for staff and tests.
    pub fn dry_run(&self, game: &G, who: G::Id, line: &str) -> Vec<Candidate<G::Id>> {
        self.inquire(game, who, line, |viewer, line| {
            let candidate = |it: &resolve::Candidate<G>| Candidate {
                command: CommandInfo::clone(&it.command.info),
                object: it.source.object(),
                verb: it.split.verb(line.text).to_owned(),
                arg: it.split.arg(line.text).map(str::to_owned),
            };
            viewer.candidates(line).0.iter().take_while(|it| !it.is_denied).map(candidate).collect()
        })
    }

    /// Every `#[command]` of the game, those of sets included, sorted by path. No role filters it.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &CommandInfo> {
        self.all.iter().map(|command| &*command.info)
    }

    /// A Markdown table of which of `actors` may run each command, to keep as a snapshot so that
    /// a changed role shows up in review. Rows are not padded, so a change touches only its own.
    pub fn permissions(&self, game: &G, actors: &[(&str, G::Id)]) -> String {
        let row = |cells: Vec<String>| {
            let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            format!("| {} |\n", cells.join(" | "))
        };
        let heading = ["command", "role"].into_iter().chain(actors.iter().map(|&(name, _)| name));
        let mut table = row(heading.map(str::to_owned).collect());
        table += &row(vec!["---".to_owned(); actors.len() + 2]);
        let role_panic = RolePanic::default();
        for command in self.all {
            let info = &command.info;
            let mut name = info.path().to_owned();
            name.extend(info.set.map(|set| format!(" (on {set})")));
            name.extend(info.guard.then_some(" (guard)"));
            name.extend(info.overload.then(|| format!(" (priority {})", info.priority)));
            let verdicts = actors.iter().map(|&(_, who)| {
                let viewer = Viewer::new(self, game, Chain::of(who), &role_panic);
                match info.guard {
                    true if viewer.is_stopped_by(command) => "stopped",
                    true => "passes",
                    false if viewer.may_use(command) => "yes",
                    false => "no",
                }
                .to_owned()
            });
            table += &row([name, info.role.clone()].into_iter().chain(verdicts).collect());
        }
        table
    }
}

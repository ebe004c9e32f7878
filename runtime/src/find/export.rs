//! The table and the resolver's answers, as data for the host.

use crate::resolve::{Chain, Offer, Viewer};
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
    /// The candidates for `line`, in the order that dispatch would try them. Only roles run.
    ///
    /// It includes `hidden` commands, so it is for staff and tests.
    pub fn dry_run(&self, game: &G, who: G::Id, line: &str) -> Vec<Candidate<G::Id>> {
        self.inquire(game, who, line, |viewer, line| {
            let candidate = |offer: &Offer<G>| Candidate {
                command: CommandInfo::clone(&offer.command.info),
                object: offer.source.object(),
                verb: offer.split.verb(line.text).to_owned(),
                arg: offer.split.arg(line.text).map(str::to_owned),
            };
            viewer.candidates(line).0.iter().map(candidate).collect()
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
        for command in &self.all {
            let info = &command.info;
            let mut name = info.path().to_owned();
            name.extend(info.set.map(|set| format!(" (on {set})")));
            name.extend(info.overload.then(|| format!(" (priority {})", info.priority)));
            let verdicts = actors.iter().map(|&(_, who)| {
                let allowed = Viewer::new(self, game, Chain::of(who)).may_use(command);
                if allowed { "yes" } else { "no" }.to_owned()
            });
            table += &row([name, info.role.clone()].into_iter().chain(verdicts).collect());
        }
        table
    }
}

//! What a game can ask about its commands without running any.

use super::adapter::Adapter;
use super::party::Party;
use super::settings;
use crate::export::TableData;
use crate::failure::catch_panic;
use crate::resolve::{self, Viewer};
use crate::text::CleanLine;
use crate::{CommandInfo, Commands, Completion, Cx, Failure, Game, Help, Notice, find};

/// A command that a line would be offered to, from [`Commands::dry_run`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate<Id> {
    /// The command.
    pub command: CommandInfo,
    /// The object that offers it, unless it is global or from the fallback.
    pub object: Option<Id>,
    /// What [`Cx::verb`] would be.
    pub verb: String,
    /// What [`Cx::arg`] would be.
    pub arg: Option<String>,
}

impl<G: Game> Commands<G> {
    /// Help on a command or a namespace, named in any way that dispatch accepts, or on one of the
    /// game's [pages](Game::help_topics) or headings, of which the start will do. The empty topic
    /// lists everything that `who` may use here.
    pub fn help(&self, game: &G, who: G::Id, topic: &str) -> Option<Help> {
        self.inquire(game, who, topic, |viewer, topic, _| find::help(viewer, topic))
    }

    /// Ways to finish the last word of `line`, which is the text before the cursor, sorted by text.
    ///
    /// A value is offered if it begins with what is typed, or does after a `:`, so `dia` finds
    /// `minecraft:diamond_sword`. If no value does, a later part will do, so `swo` finds it too. A
    /// command's alias is offered only where its name does not fit.
    ///
    /// Each value is parsed before it is offered. At most 100 of one parameter are tried: the first
    /// 99 in sorted order, and the last. At most 50 names of things are offered.
    pub fn complete(&self, game: &G, who: G::Id, line: &str) -> Vec<Completion> {
        self.inquire(game, who, line, |viewer, _, _| Completion::of_line(viewer, line))
    }

    /// The candidates for `line`, in the order that dispatch would try them. No hook, check
    /// or handler runs.
    ///
    /// It includes `hidden` commands and guards, so it is for staff and tests.
    pub fn dry_run(&self, game: &G, who: G::Id, line: &str) -> Vec<Candidate<G::Id>> {
        self.inquire(game, who, line, |viewer, line, party| {
            let candidate = |it: &resolve::Candidate| Candidate {
                command: it.command.info.clone(),
                object: party.object(Some(it)),
                verb: it.split.verb(line.text).to_owned(),
                arg: it.arg(line.text, &settings::<G>().syntax).map(str::to_owned),
            };
            let (candidates, _) = viewer.noting_ids().candidates(line);
            candidates.iter().take_while(|it| !it.is_denied).map(candidate).collect()
        })
    }

    /// Every `#[command]` of the game, those of sets included, sorted by path. No role filters it.
    /// A shell's `alias` and `unalias` are not among them.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &CommandInfo> {
        self.table.commands.iter().map(|command| &command.info)
    }

    /// Every command of [`iter`](Self::iter), as data for tools. No role filters it.
    pub fn export(&self) -> TableData {
        find::export(self.table)
    }

    /// The same for the commands that [help](Self::help) would list for `who`, those of nearby
    /// objects included. It is safe to send to their client.
    pub fn export_for(&self, game: &G, who: G::Id) -> TableData {
        self.inquire(game, who, "", |viewer, _, _| find::export_for(viewer))
    }

    /// A Markdown table of which of `actors` may run each command, to keep as a snapshot so that
    /// a changed role shows up in review. Rows are not padded, so a change touches only its own.
    pub fn permissions(&self, game: &G, actors: &[(&str, G::Id)]) -> String {
        let names = Vec::from_iter(actors.iter().map(|&(name, _)| name));
        find::permissions(self.table, &names, &|command, column| {
            find::verdict(&Adapter::looking(game, &Party::new(self, actors[column].1)), command)
        })
    }

    /// Answers a question about a line as `who` sees it, and whoever forced the handler that asks.
    /// Bad input, or a panic in game code, gives the empty answer.
    fn inquire<T: Default>(
        &self,
        game: &G,
        who: G::Id,
        typed: &str,
        question: impl FnOnce(Viewer<'_>, CleanLine<'_>, &Party<'_, G>) -> T,
    ) -> T {
        let party = &match &self.chain {
            Some(chain) => {
                Party::forced(self, who, chain.needs_actor || chain.actor != who, &chain.ids)
            }
            None => Party::new(self, who),
        };
        let world = &Adapter::looking(game, party);
        let ask = || {
            Ok(question(Viewer::new(world, self.table), CleanLine::new(typed, G::MAX_LINE)?, party))
        };
        catch_panic(ask).unwrap_or_default()
    }
}

/// Tells the actor the help on a topic, which may be quoted.
pub fn tell_help<G: Game>(cx: &mut Cx<G>, topic: &str) -> Result<(), Failure> {
    let world = &Adapter::looking(cx.game, cx.party);
    let help = find::help_on_typed(Viewer::new(world, cx.party.commands.table), topic)?;
    cx.game.tell_notice(cx.party.actor(), &Notice::Help(&help));
    Ok(())
}

use std::any::type_name;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::collect::{collect, for_shells};
use super::error::Mistakes;
use super::spec::{CommandSpec, InstallSpec, registered};
use super::uninstalled::report_uninstalled;
use super::{Commands, Level, LoadError, MistakeKind, View};
use crate::Game;
use crate::pacing::ClockOf;
use crate::shadow::ShadowsSpec;
use crate::sort::groups;

impl<G: Game> Commands<G> {
    /// Runs no game code but the comparisons of ranges, so nothing asks for the table that it is building.
    pub(crate) fn build(shell_verbs: &'static [CommandSpec<G>]) -> Result<Self, LoadError> {
        let mut mistakes = Mistakes::default();
        let (placed, namespaces) = collect::<G>(&mut mistakes);
        namespaces.report_childless(
            &mut placed.iter().map(|placed| &placed.namespace[..]),
            &mut mistakes,
        );
        report_uninstalled(type_name::<G>(), &mut mistakes);
        if placed.is_empty() {
            mistakes.add(
                MistakeKind::NoCommands,
                &[],
                format!(
                    "the game `{}` has no commands; if they are in another crate, \
                 link it with `use the_crate as _;`",
                    type_name::<G>()
                ),
            );
        }

        let shell_verbs = for_shells(shell_verbs, &namespaces, &mut mistakes);
        let (mut global, mut in_sets) = (Vec::new(), Vec::new());
        for placed in placed.iter().chain(&shell_verbs) {
            match placed.set() {
                Some(set) => in_sets.push((set, placed)),
                None => global.push(placed),
            }
        }
        let mut build = |members: Vec<_>| Level::top(&members, &namespaces, &mut mistakes);
        let (global, mut sets) = (build(global), FxHashMap::default());
        for (set, members) in groups(in_sets) {
            sets.insert(set, build(members));
        }
        LoadError::unless_empty(mistakes)?;

        // Any of them can tell, except a generic command, whose `install!` can.
        let clocks = registered::<CommandSpec<G>>().map(|spec| spec.clock);
        let clock = clocks.chain(registered::<InstallSpec<G>>().map(|spec| spec.clock)).next();
        let table = Self {
            global,
            sets: Box::leak(Box::new(sets)),
            all: Vec::from_iter(placed.iter().map(|placed| placed.command)).leak(),
            shadows: registered::<ShadowsSpec<G>>().next().map(|spec| spec.shadows),
            clock: clock.and_then(|clock| clock(ClockOf(PhantomData))),
            view: View::Game(None),
        };
        let copy = |view| &*Box::leak(Box::new(table.with_view(view)));
        let in_shell = copy(View::Shell(copy(View::Game(None))));
        Ok(table.with_view(View::Game(Some(in_shell))))
    }
}

//! Who may run what, for staff and tests.

use crate::resolve::World;
use crate::table::{Command, Table};

/// A Markdown table, with a column for each of `actors`. `verdict` is asked about a command and a column.
pub(crate) fn permissions(
    table: &Table,
    actors: &[&str],
    verdict: &dyn Fn(&Command, usize) -> &'static str,
) -> String {
    let row = |cells: &[&str]| {
        let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let mut text = row(&[&["command", "role"], actors].concat());
    text += &row(&vec!["---"; actors.len() + 2]);
    for command in table.commands {
        let info = &command.info;
        let mut name = info.path().to_owned();
        name.extend(info.set.map(|set| format!(" (on {set})")));
        name.extend(info.guard.then_some(" (guard)"));
        name.extend(info.overload.then(|| format!(" (priority {})", info.priority)));
        let verdicts = (0..actors.len()).map(|column| verdict(command, column));
        text += &row(&Vec::from_iter([&*name, &info.role].into_iter().chain(verdicts)));
    }
    text
}

/// What that table says of the world's actor.
pub(crate) fn verdict(world: &dyn World, command: &Command) -> &'static str {
    match command.info.guard {
        true if world.is_stopped_by(command) => "stopped",
        true => "passes",
        false if world.may_use(command) => "yes",
        false => "no",
    }
}

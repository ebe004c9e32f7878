//! Who may run what, for staff and tests.

use crate::resolve::World;
use crate::table::{Command, Table};

/// A Markdown table, with a column for each of `actors`. `verdict` is asked about a command and a column.
pub(crate) fn permissions(
    table: &Table,
    actors: &[&str],
    verdict: &dyn Fn(&Command, usize) -> &'static str,
) -> String {
    let mut text = row(&[&["command", "role"], actors].concat());
    text += &("| --- ".repeat(actors.len() + 2) + "|\n");
    for command in table.commands {
        let info = &command.info;
        let mut name = info.path().to_owned();
        if let Some(set) = info.set {
            name += &format!(" (on {set})");
        }
        if info.guard {
            name += " (guard)";
        }
        if info.overload {
            name += &format!(" (priority {})", info.priority);
        }
        let mut cells = vec![&*name, &info.role];
        for column in 0..actors.len() {
            cells.push(verdict(command, column));
        }
        text += &row(&cells);
    }
    text
}

fn row(cells: &[&str]) -> String {
    let mut row = String::new();
    for cell in cells {
        row += &format!("| {} ", cell.replace('|', "\\|"));
    }
    row + "|\n"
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

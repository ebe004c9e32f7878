//! Help as plain text, made from its public data alone.

use std::fmt;

use super::wrap::{hanging, prose, width_of};
use super::{Help, HelpEntry, list};
use crate::args::{Limit, ParameterData};
use crate::failure::{between, either};
use crate::text::same_key;

/// The first paragraph, on one line.
pub(super) fn summary(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        if line.is_empty() {
            break;
        }
        lines.push(line);
    }
    lines.join(" ")
}

impl fmt::Display for HelpEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&block(self, width_of(f)))
    }
}

fn block(entry: &HelpEntry, width: usize) -> String {
    let mut lines = Vec::new();
    for usage in &entry.usage {
        lines.push(hanging(if lines.is_empty() { "Usage: " } else { "   or: " }, usage, 9, width));
    }
    if !entry.aliases.is_empty() {
        lines.push(hanging("Also: ", &entry.aliases.join(", "), 6, width));
    }
    if !entry.text.is_empty() {
        lines.push(prose(&entry.text, width));
    }
    for parameter in &entry.parameters {
        let text = format!("{}: {}", parameter.name, describe(parameter));
        lines.push(hanging("  ", &text, 4, width));
    }
    lines.join("\n")
}

/// Its default, if that is a choice or a literal. Other Rust says nothing to a player.
fn default_as_typed(parameter: &ParameterData) -> Option<&String> {
    let quotes = ['"', '\''];
    parameter.default.as_ref().filter(|text| {
        parameter.choices.contains(text)
            || text.parse::<f64>().is_ok()
            || text.parse::<bool>().is_ok()
            || text.starts_with(quotes) && text.ends_with(quotes) && text.len() > 2
    })
}

pub(super) fn describe(parameter: &ParameterData) -> String {
    let ParameterData { help, choices, min, max, .. } = parameter;
    let allowed = match (min, max) {
        (None, None) => either(choices).to_string(),
        _ => between(&Limit::bound(min.as_ref()), &Limit::bound(max.as_ref())),
    };
    let notes = match default_as_typed(parameter) {
        Some(default) if allowed.is_empty() => format!("{default} if left out"),
        Some(default) => format!("{allowed}; {default} if left out"),
        None => allowed,
    };
    let help = help.clone();
    if help.is_empty() || notes.is_empty() { help + &notes } else { format!("{help} ({notes})") }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = width_of(f);
        let mut parts = Vec::new();
        for entry in &merged(&self.commands) {
            parts.push(block(entry, width));
        }
        if let Some(page) = &self.page {
            parts.push(prose(page.text.trim_end(), width));
        }
        parts.push(prose(&self.about, width));
        parts.append(&mut list::paragraphs(self, width));
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join("\n\n"))
    }
}

/// One block for a verb that objects offer. Overloads otherwise keep a block each.
fn merged(entries: &[HelpEntry]) -> Vec<HelpEntry> {
    fn add<T: Clone + PartialEq>(all: &mut Vec<T>, more: &[T]) {
        for new in more {
            if !all.contains(new) {
                all.push(new.clone());
            }
        }
    }
    let mut blocks = Vec::<HelpEntry>::new();
    for entry in entries {
        let shared = blocks.iter_mut().find(|it| !it.is_global && same_key(&it.path, &entry.path));
        let Some(block) = shared else {
            blocks.push(entry.clone());
            continue;
        };
        add(&mut block.usage, &entry.usage);
        add(&mut block.aliases, &entry.aliases);
        add(&mut block.parameters, &entry.parameters);
        if !block.text.contains(&entry.text) {
            block.text = format!("{}\n{}", block.text, entry.text).trim_start().to_owned();
        }
    }
    blocks
}

//! Help as plain text, made from its public data alone.

use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Help, HelpEntry};
use crate::args::{Limit, ParameterData};
use crate::failure::{between, either};
use crate::text::{fold, same_key};

/// The first paragraph, on one line.
pub(super) fn summary(text: &str) -> String {
    text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for HelpEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Usage: {}", self.usage.join("\n   or: "))?;
        if !self.aliases.is_empty() {
            write!(f, "\nAlso: {}", self.aliases.join(", "))?;
        }
        if !self.text.is_empty() {
            write!(f, "\n{}", self.text)?;
        }
        self.parameters.iter().try_for_each(|it| write!(f, "\n  {}: {}", it.name, describe(it)))
    }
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
    let default = default_as_typed(parameter).map(|it| format!("{it} if left out"));
    let notes: Vec<_> =
        std::iter::once(allowed).filter(|it| !it.is_empty()).chain(default).collect();
    let (help, notes) = (help.replace('\n', "\n    "), notes.join("; "));
    if help.is_empty() || notes.is_empty() { help + &notes } else { format!("{help} ({notes})") }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<_> = merged(&self.commands).iter().map(HelpEntry::to_string).collect();
        parts.extend(self.page.iter().map(|page| page.text.trim_end().to_owned()));
        parts.push(self.about.clone());

        let mut rows = Vec::new();
        // Where an object offers a global verb too, the global command speaks for both.
        let is_listed = |same: &[HelpEntry], at: usize| {
            same[at].is_global || at == 0 && !same.iter().any(|it| it.is_global)
        };
        for same in self.children.chunk_by(|a, b| a.path == b.path) {
            for (_, entry) in same.iter().enumerate().filter(|&(at, _)| is_listed(same, at)) {
                rows.push((&entry.category, &*entry.path, entry.summary()));
            }
        }
        let pages = self
            .topics
            .iter()
            .filter(|page| !self.children.iter().any(|it| page.is_called(&it.path)));
        rows.extend(pages.map(|page| (&page.category, &*page.name, summary(&page.text))));
        let described = rows.iter().filter(|(.., summary)| !summary.is_empty());
        let width = described.map(|(_, name, _)| name.width()).max().unwrap_or(0);
        let mut categories = BTreeMap::new();
        for (heading, name, summary) in rows {
            let category = categories.entry(heading.as_deref().map(fold));
            category.or_insert((heading, Vec::new())).1.push((name, summary));
        }
        for (heading, rows) in categories.values() {
            let heading = heading.iter().map(|heading| format!("{heading}:\n"));
            parts.push(heading.chain([table(rows, width)]).collect());
        }
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join("\n\n"))
    }
}

/// A row for each name that has a summary, and then the others on one line.
fn table(rows: &[(&str, String)], width: usize) -> String {
    let (bare, described): (Vec<_>, Vec<_>) =
        rows.iter().partition(|(_, summary)| summary.is_empty());
    let described = described
        .iter()
        .map(|(name, summary)| format!("  {name}{}  {summary}", " ".repeat(width - name.width())));
    let mut bare: Vec<_> = bare.iter().map(|&&(name, _)| name).collect();
    bare.dedup();
    let bare = (!bare.is_empty()).then(|| format!("  {}", bare.join(", ")));
    described.chain(bare).collect::<Vec<_>>().join("\n")
}

/// One block for a verb that objects offer. Overloads otherwise keep a block each.
fn merged(entries: &[HelpEntry]) -> Vec<HelpEntry> {
    fn add<T: Clone + PartialEq>(all: &mut Vec<T>, more: &[T]) {
        let new: Vec<_> = more.iter().filter(|it| !all.contains(it)).cloned().collect();
        all.extend(new);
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

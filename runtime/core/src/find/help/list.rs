//! Help's list of commands and pages, under their headings.

use unicode_width::UnicodeWidthStr;

use super::Help;
use super::text::summary;
use super::wrap::hanging;
use crate::table::HelpTopic;
use crate::text::{fold, same};

/// The heading that comes first, folded.
const BASICS: &str = "basics";

struct Row<'a> {
    name: &'a str,
    summary: String,
}

struct Section<'a> {
    heading: Option<&'a str>,
    /// The heading, folded.
    key: String,
    rows: Vec<Row<'a>>,
}

/// The list's paragraphs. If there are basics, the other headings give only names, so that the basics
/// do not scroll off the screen.
pub(super) fn paragraphs(help: &Help, width: usize) -> Vec<String> {
    let sections = sections(help);
    let has_basics = sections.first().is_some_and(|first| first.key == BASICS);
    let is_brief = |it: &Section<'_>| has_basics && it.key != BASICS && it.heading.is_some();
    let (full, brief) =
        sections.split_at(sections.iter().position(is_brief).unwrap_or(sections.len()));

    let mut column = 0;
    for section in full {
        for Row { name, summary } in &section.rows {
            // One long name must not squeeze every summary.
            if !summary.is_empty() && name.width() <= width / 3 {
                column = column.max(name.width());
            }
        }
    }
    let (mut paragraphs, mut lines) = (Vec::new(), Vec::new());
    for section in full {
        paragraphs.push(section.in_full(column, width));
    }
    for section in brief {
        lines.push(section.in_brief(width));
    }
    if let [Section { heading: Some(example), .. }, ..] = brief {
        paragraphs.push(lines.join("\n"));
        let more =
            format!("There is help on each of these, and on a heading such as \"{example}\".");
        paragraphs.push(hanging("", &more, 0, width));
    }
    paragraphs
}

/// The basics, what has no heading, the game's other headings by name, and last the shell's.
fn sections<'a>(help: &'a Help) -> Vec<Section<'a>> {
    let mut sections = Vec::<Section<'a>>::new();
    let mut add = |heading: &'a Option<String>, row: Row<'a>| {
        let heading = heading.as_deref();
        let key = fold(heading.unwrap_or_default());
        let rank = |key: &str| (key != BASICS, same(key, HelpTopic::SHELL));
        match sections.binary_search_by(|it| rank(&it.key).cmp(&rank(&key)).then(it.key.cmp(&key)))
        {
            Ok(at) => sections[at].rows.push(row),
            Err(at) => sections.insert(at, Section { heading, key, rows: vec![row] }),
        }
    };
    for namesakes in help.children.chunk_by(|a, b| a.path == b.path) {
        // Where an object offers a global verb too, the global command speaks for both.
        let has_global = namesakes.iter().any(|it| it.is_global);
        for it in if has_global { namesakes } else { &namesakes[..1] } {
            if it.is_global || !has_global {
                add(&it.category, Row { name: &it.path, summary: it.summary() });
            }
        }
    }
    for page in &help.topics {
        if !help.children.iter().any(|it| page.is_called(&it.path)) {
            add(&page.category, Row { name: &page.name, summary: summary(&page.text) });
        }
    }
    sections
}

impl Section<'_> {
    /// A row for each name that has a summary, and then the other names together.
    fn in_full(&self, column: usize, width: usize) -> String {
        let (mut lines, mut bare) = (Vec::new(), Vec::new());
        if let Some(heading) = self.heading {
            lines.push(hanging("", &format!("{heading}:"), 0, width));
        }
        let indent = column + 4;
        for Row { name, summary } in &self.rows {
            if summary.is_empty() {
                bare.push(*name);
                continue;
            }
            let label = match column.checked_sub(name.width()) {
                Some(gap) => format!("  {name}{}  ", " ".repeat(gap)),
                None => {
                    lines.push(hanging("  ", name, 2, width));
                    " ".repeat(indent)
                }
            };
            lines.push(hanging(&label, summary, indent, width));
        }
        let bare = listed(bare);
        if !bare.is_empty() {
            lines.push(hanging("  ", &bare, 2, width));
        }
        lines.join("\n")
    }

    fn in_brief(&self, width: usize) -> String {
        let mut names = Vec::new();
        for row in &self.rows {
            names.push(row.name);
        }
        hanging("", &format!("{}: {}", self.heading.unwrap_or_default(), listed(names)), 2, width)
    }
}

fn listed(mut names: Vec<&str>) -> String {
    names.dedup();
    names.join(", ")
}

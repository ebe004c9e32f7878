//! Help's list of commands and pages, under their headings.

use unicode_width::UnicodeWidthStr;

use super::Help;
use super::text::summary;
use super::wrap::hanging;
use crate::table::HelpTopic;
use crate::text::fold;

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
    let mut sections = sections(help);
    let has_basics = sections.first().is_some_and(|first| first.key == BASICS);
    let explained =
        sections.iter().take_while(|it| !has_basics || it.key == BASICS || it.heading.is_none());
    let brief = sections.split_off(explained.count());

    let rows = sections.iter().flat_map(|section| &section.rows);
    let names = rows.filter(|row| !row.summary.is_empty()).map(|row| row.name.width());
    // One long name must not squeeze every summary.
    let column = names.filter(|&name| name <= width / 3).max().unwrap_or(0);
    let mut paragraphs = Vec::from_iter(sections.iter().map(|it| it.in_full(column, width)));
    if let Some(example) = brief.first().and_then(|first| first.heading) {
        paragraphs.push(Vec::from_iter(brief.iter().map(|it| it.in_brief(width))).join("\n"));
        let more =
            format!("There is help on each of these, and on a heading such as \"{example}\".");
        paragraphs.push(hanging("", &more, 0, width));
    }
    paragraphs
}

/// The basics, what has no heading, the game's other headings by name, and last the shell's.
fn sections(help: &Help) -> Vec<Section<'_>> {
    let mut rows = Vec::new();
    for same in help.children.chunk_by(|a, b| a.path == b.path) {
        // Where an object offers a global verb too, the global command speaks for both.
        let has_global = same.iter().any(|it| it.is_global);
        let listed =
            same.iter().enumerate().filter(|(at, it)| it.is_global || *at == 0 && !has_global);
        rows.extend(
            listed.map(|(_, it)| (&it.category, Row { name: &it.path, summary: it.summary() })),
        );
    }
    for page in &help.topics {
        if !help.children.iter().any(|it| page.is_called(&it.path)) {
            rows.push((&page.category, Row { name: &page.name, summary: summary(&page.text) }));
        }
    }

    let shell = fold(HelpTopic::SHELL);
    let rank = |key: &str| (key != BASICS, key == shell);
    let mut sections = Vec::<Section<'_>>::new();
    for (heading, row) in rows {
        let heading = heading.as_deref();
        let key = fold(heading.unwrap_or_default());
        match sections.binary_search_by(|it| rank(&it.key).cmp(&rank(&key)).then(it.key.cmp(&key)))
        {
            Ok(at) => sections[at].rows.push(row),
            Err(at) => sections.insert(at, Section { heading, key, rows: vec![row] }),
        }
    }
    sections
}

impl Section<'_> {
    /// A row for each name that has a summary, and then the other names together.
    fn in_full(&self, column: usize, width: usize) -> String {
        let mut lines =
            Vec::from_iter(self.heading.map(|it| hanging("", &format!("{it}:"), 0, width)));
        let indent = column + 4;
        for Row { name, summary } in self.rows.iter().filter(|row| !row.summary.is_empty()) {
            let label = match column.checked_sub(name.width()) {
                Some(gap) => format!("  {name}{}  ", " ".repeat(gap)),
                None => {
                    lines.push(hanging("  ", name, 2, width));
                    " ".repeat(indent)
                }
            };
            lines.push(hanging(&label, summary, indent, width));
        }
        let bare = names(self.rows.iter().filter(|row| row.summary.is_empty()));
        lines.extend((!bare.is_empty()).then(|| hanging("  ", &bare, 2, width)));
        lines.join("\n")
    }

    fn in_brief(&self, width: usize) -> String {
        let heading = self.heading.unwrap_or_default();
        hanging("", &format!("{heading}: {}", names(self.rows.iter())), 2, width)
    }
}

fn names<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> String {
    let mut names = Vec::from_iter(rows.map(|row| row.name));
    names.dedup();
    names.join(", ")
}

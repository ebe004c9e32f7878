//! Breaking help into lines that fit a screen.

use std::fmt;

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Some terminals add an empty line after one that fills all 80 columns.
const USUAL_WIDTH: usize = 79;
const NARROWEST: usize = 20;

/// The width that `{help:60}` asks for, or the usual one.
pub(super) fn width_of(f: &fmt::Formatter<'_>) -> usize {
    f.width().unwrap_or(USUAL_WIDTH).max(NARROWEST)
}

/// `text` after `label`, with each further line indented by `indent` columns.
pub(super) fn hanging(label: &str, text: &str, indent: usize, width: usize) -> String {
    let indent = " ".repeat(indent);
    // Each choice is spelled out, since the defaults change with the features that other crates turn on.
    let options = Options::new(width)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(text, options)
}

/// Keeps the author's lines where they fit. What is left over of a longer one runs on into the next
/// line of its paragraph, so that a doc comment does not come out as long and short lines in turn.
pub(super) fn prose(text: &str, width: usize) -> String {
    let mut lines = Vec::<String>::new();
    let mut runs_on = false;
    for line in text.lines() {
        match lines.last_mut().filter(|_| runs_on && is_plain_prose(line)) {
            Some(last) => *last += &format!(" {line}"),
            None => {
                runs_on = display_width(line) > width && is_plain_prose(line);
                lines.push(line.to_owned());
            }
        }
    }
    for line in &mut lines {
        if display_width(line) > width {
            let words = line.trim_start();
            let indent = (line.len() - words.len()).min(width / 2);
            *line = hanging(&" ".repeat(indent), words, indent, width);
        }
    }
    lines.join("\n")
}

/// False for an empty or indented line, an item of a list and a row of a table.
fn is_plain_prose(line: &str) -> bool {
    let first = line.split(char::is_whitespace).next().unwrap_or_default();
    let is_marker = |letter: char| letter.is_ascii_digit() || "-*+>|#.)".contains(letter);
    let is_number = first.parse::<u64>().is_ok();
    (is_number || !first.chars().all(is_marker)) && !line.contains("  ")
}

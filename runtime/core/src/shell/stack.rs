//! What is left of one line.
//!
//! Its commands come one at a time, because where each ends depends on what is nearby, and an earlier
//! command can change that.

use std::ops::Range;

use super::cut::Cutter;
use super::script::{Filling, Script, Spare};
use crate::failure::{Failure, FileLine};
use crate::table::Command;
use crate::text::after_letter;
use crate::text::syntax::Syntax;

#[derive(Default)]
pub(super) struct Stack {
    /// The line, and then each alias that is being expanded.
    frames: Vec<Frame>,
    /// How many commands have been passed, empty ones too.
    commands: usize,
    expanded: usize,
    /// Whether the whole line has been checked against the limits.
    is_checked: bool,
    pub source: LineSource,
}

struct Frame {
    script: Box<Script>,
    /// Where its next command starts.
    at: usize,
    /// Whether a separator that the player typed has ended this alias's arguments.
    is_cut: bool,
}

/// Where a line comes from.
#[derive(Clone, Default)]
pub(super) enum LineSource {
    #[default]
    Typed,
    /// It was typed before its task or its login asked for it, so no message may repeat it.
    Held,
    /// A command or the host queued it.
    Queued(Option<FileLine>),
}

/// A finished command.
pub(super) struct CutOff {
    range: Range<usize>,
    /// Whether a separator that the player typed has ended its arguments.
    pub is_cut: bool,
    pub has_alias_verb: bool,
    pub has_taken_separator: bool,
}

impl LineSource {
    /// Whether the player typed it, now or earlier.
    #[inline]
    pub fn is_typed(&self) -> bool {
        !matches!(self, Self::Queued(_))
    }

    pub fn place(&self) -> Option<&FileLine> {
        if let Self::Queued(place) = self { place.as_ref() } else { None }
    }
}

impl Stack {
    pub fn begin(&mut self, line: &str, source: LineSource, syntax: &Syntax, spare: &mut Spare) {
        while let Some(frame) = self.frames.pop() {
            spare.push(frame.script);
        }
        let mut script = spare.pop().unwrap_or_default();
        script.set_typed(line, syntax);
        self.frames.push(Frame { script, at: 0, is_cut: false });
        (self.commands, self.expanded, self.is_checked, self.source) = (0, 0, false, source);
    }

    /// Whether what [`next`](Self::next) has just given is part of the line itself, and not of an alias.
    pub fn is_in_line(&self) -> bool {
        self.frames.len() == 1
    }

    /// The text of what [`next`](Self::next) has just given.
    pub fn text(&self, cut: &CutOff) -> &str {
        self.frames.last().map_or("", |frame| &frame.script.text[cut.range.clone()])
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.frames.iter().all(Frame::is_done)
    }

    /// Whether more than separators is left.
    pub fn has_commands(&self, syntax: &Syntax) -> bool {
        let is_word = |letter: char| !letter.is_whitespace() && !syntax.is_separator(letter);
        self.frames.iter().any(|frame| frame.rest().contains(is_word))
    }

    /// Expands aliases until a command is first, and cuts that off. Before it gives the first, it checks
    /// that the whole line would be within the limits.
    #[inline]
    pub fn next(&mut self, cutter: &mut Cutter<'_>) -> Result<Option<CutOff>, Failure> {
        if self.frames.len() > 1 {
            self.open_aliases(cutter, self.frames.len());
        }
        cutter.expanded = self.expanded;
        let cut = self.advance(cutter)?;
        self.expanded = cutter.expanded;
        if !std::mem::replace(&mut self.is_checked, true) && !self.is_plainly_fine(cutter) {
            self.count(cutter)?;
        }
        Ok(cut)
    }

    #[inline]
    fn advance(&mut self, cutter: &mut Cutter<'_>) -> Result<Option<CutOff>, Failure> {
        while let Some(frame) = self.frames.last_mut() {
            if frame.is_done() {
                cutter.open.pop();
                if let Some(frame) = self.frames.pop() {
                    cutter.recycle(frame.script);
                }
                continue;
            }
            let (front, text) = (cutter.front(&frame.script, frame.at)?, &frame.script.text);
            frame.at = front.next;
            let is_cut = match frame.script.alias {
                None => front.command.end < text.len() && front.may_be_short(),
                Some(_) => {
                    frame.is_cut
                        && frame.script.filling_in(front.command.clone()) == Some(Filling::All)
                }
            };

            if let Some((alias, start)) = front.alias {
                let script = cutter.expand(alias, &text[start..front.command.end])?;
                if script.text.is_empty() {
                    cutter.count_one(&mut self.commands)?;
                }
                cutter.open.push(alias.id);
                self.frames.push(Frame { script, at: 0, is_cut });
                continue;
            }
            cutter.count_one(&mut self.commands)?;
            if !front.is_blank {
                // The spaces before a separator are no part of the command, even to an editor.
                let mut range = front.command;
                if range.end < text.len() {
                    range.end = range.start + text[range.clone()].trim_ascii_end().len();
                }
                return Ok(Some(CutOff {
                    range,
                    is_cut,
                    has_alias_verb: front.has_alias_verb,
                    has_taken_separator: front.has_taken_separator,
                }));
            }
        }
        Ok(None)
    }

    /// Whether few commands are left, and none may be an alias or a private one. Such a line is within the
    /// limits, so its commands need not be counted ahead.
    #[inline(never)]
    fn is_plainly_fine(&self, cutter: &Cutter<'_>) -> bool {
        let (syntax, global) = (cutter.viewer.syntax(), cutter.viewer.table.global);
        let may_hide = |command: &Command| command.is_private() || command.holds_command;
        let mut before = 0;
        for Frame { script, at, .. } in self.frames.iter().filter(|it| !it.is_done()) {
            let mut start = *at;
            for &end in script.possible_ends(start).iter().chain([&script.text.len()]) {
                let word = cutter.first_word(&script.text[start..end]);
                if self.commands + before >= cutter.viewer.settings.max_stacked
                    || cutter.has_alias(&word)
                    // Only a command before it could swallow it.
                    || before > 0 && global.has_private && global.may_name_secret(&word, syntax, may_hide)
                {
                    return false;
                }
                (start, before) = (after_letter(&script.text, end), before + 1);
            }
        }
        true
    }

    /// How many commands are left, as things stand.
    pub fn count(&self, cutter: &mut Cutter<'_>) -> Result<usize, Failure> {
        let (mut passed, mut left) = (self.commands, 0);
        cutter.expanded = self.expanded;
        for (depth, frame) in self.frames.iter().enumerate().rev() {
            self.open_aliases(cutter, depth + 1);
            let mut count =
                |_: &mut Cutter<'_>, command: &str| left += usize::from(!command.trim().is_empty());
            cutter.walk(&frame.script, frame.at, &mut passed, &mut count)?;
        }
        Ok(left)
    }

    /// As [`Cutter::show_each`], for the commands that are left.
    pub fn show_each(&self, cutter: &mut Cutter<'_>, show: &mut dyn FnMut(usize, &str)) -> bool {
        cutter.expanded = 0;
        !matches!(self.source, LineSource::Held)
            && self.frames.iter().enumerate().rev().all(|(depth, frame)| {
                self.open_aliases(cutter, depth + 1);
                cutter.show_each(&frame.script, frame.at, show)
            })
    }

    /// Tells the cutter which aliases the first `frames` are inside.
    fn open_aliases(&self, cutter: &mut Cutter<'_>, frames: usize) {
        cutter.open.clear();
        for frame in &self.frames[..frames] {
            if let Some(id) = frame.script.alias {
                cutter.open.push(id);
            }
        }
    }
}

impl Frame {
    #[inline]
    fn is_done(&self) -> bool {
        self.at == self.script.text.len()
    }

    fn rest(&self) -> &str {
        &self.script.text[self.at..]
    }
}

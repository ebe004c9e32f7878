//! Turns a line into its commands: splits it at separators and expands aliases.
//!
//! Commands come one at a time, because whether a `;` separates depends on what is nearby, and an
//! earlier command can change that.

use super::aliases::{ALIAS, Alias, Aliases};
use super::separator::next_separator;
use super::template::{self, Filled};
use super::verbs::own_verb;
use crate::matching::Fit;
use crate::resolve::{Candidate, Pick, Source, Viewer};
use crate::text::{CleanLine, same};
use crate::{Failure, Game, Reason};

pub(super) struct Expansion {
    /// The line, then each alias being expanded inside it.
    frames: Vec<Frame>,
    commands: usize,
    /// Whether it is only looking for a `nomask` command, which no object's free text may hide.
    is_probe: bool,
    /// Where the last command ends if a catch-all takes its separators as text.
    offer_end: Option<usize>,
}

struct Frame {
    filled: Filled,
    /// Where the command that is being expanded starts, and where the next one does.
    current: usize,
    next: usize,
    /// Empty for the line itself.
    alias: String,
}

impl Frame {
    fn new(filled: Filled, alias: &str) -> Self {
        Self { filled, current: 0, next: 0, alias: alias.to_owned() }
    }

    /// Where the next command starts, after one that ends at `end`.
    fn after(&self, end: usize) -> usize {
        end + self.filled.text[end..].chars().next().map_or(1, char::len_utf8)
    }
}

impl Expansion {
    pub fn new(line: &str) -> Self {
        let line = Filled { text: line.to_owned(), arguments: Vec::new() };
        Self { frames: vec![Frame::new(line, "")], commands: 0, is_probe: false, offer_end: None }
    }

    /// The last command with those after it, if a catch-all should be asked for all that first.
    pub fn offer(&self) -> Option<&str> {
        let frame = self.frames.last()?;
        Some(&frame.filled.text[frame.current..self.offer_end?])
    }

    /// Skips what the [`offer`](Self::offer) held.
    pub fn take_offer(&mut self) {
        if let Some((frame, end)) = self.frames.last_mut().zip(self.offer_end.take()) {
            frame.next = frame.after(end);
        }
    }

    pub fn next<G: Game>(
        &mut self,
        viewer: &Viewer<'_, G>,
        aliases: &Aliases,
    ) -> Result<Option<String>, Failure> {
        while let Some(frame) = self.frames.last() {
            let (text, start) = (&frame.filled.text, frame.next);
            // An alias that expands to nothing still counts, or a tree of them could run for ever.
            if start > 0 && text.get(start..).is_none_or(|rest| rest.trim().is_empty()) {
                self.frames.pop();
                continue;
            }
            let open = self.frames.iter().map(|frame| frame.alias.as_str()).collect();
            let reader = Reader { viewer, aliases, open, is_probe: self.is_probe };
            let (end, offer_end) = reader.command_end(&frame.filled, start)?;
            self.offer_end = offer_end;
            let inner = reader.expand(&text[start..end])?;
            // A line that is one command stays as it was typed.
            let is_whole = self.frames.len() == 1 && end - start == text.len();
            let command = if is_whole { text } else { text[start..end].trim() }.to_owned();
            if let Some(frame) = self.frames.last_mut() {
                (frame.current, frame.next) = (start, frame.after(end));
            }

            if let Some(inner) = inner {
                self.frames.push(inner);
                continue;
            }
            self.commands += 1;
            if self.commands > G::MAX_STACKED {
                return Err(Reason::TooManyCommands { limit: G::MAX_STACKED }.into());
            }
            if !command.is_empty() {
                return Ok(Some(command));
            }
        }
        Ok(None)
    }
}

/// Whether any command of the line, or of the alias that it defines, is a `nomask` one.
pub(super) fn holds_nomask<G: Game>(
    viewer: &Viewer<'_, G>,
    aliases: &Aliases,
    line: CleanLine<'_>,
) -> bool {
    let first = line.first_word(&G::SYNTAX);
    let defined = same(first.text(), ALIAS)
        .then(|| line.text[first.next().end..].trim_start_matches([' ', '=']));
    std::iter::once(line.text)
        .chain(defined)
        .any(|text| first_nomask(viewer, aliases, text).is_some())
}

/// Where the first command of `text` starts that is, or expands to, a `nomask` one.
fn first_nomask<G: Game>(viewer: &Viewer<'_, G>, aliases: &Aliases, text: &str) -> Option<usize> {
    let is_nomask = |command: &str| viewer.is_nomask(CleanLine::trusted(command));
    let mut probe = Expansion { is_probe: true, ..Expansion::new(text) };
    loop {
        match probe.next(viewer, aliases) {
            Ok(Some(command)) if is_nomask(&command) => return Some(probe.frames[0].current),
            Ok(Some(_)) => {}
            Ok(None) => return None,
            Err(_) => break,
        }
    }
    // Past a limit nothing more is expanded, so any alias may hide one.
    let separator = G::SYNTAX.separator;
    let has_nomask = |text: &str| text.split(|c| Some(c) == separator).any(is_nomask);
    let is_alias =
        |part| aliases.get(CleanLine::trusted(part).first_word(&G::SYNTAX).text()).is_some();
    let may_hide = text.split(|c| Some(c) == separator).any(is_alias)
        && aliases.iter().any(|it| has_nomask(&it.text));
    (may_hide || has_nomask(text)).then_some(0)
}

struct Reader<'a, G: Game> {
    viewer: &'a Viewer<'a, G>,
    aliases: &'a Aliases,
    /// The aliases being expanded, which stand for themselves meanwhile.
    open: Vec<&'a str>,
    is_probe: bool,
}

/// Who would take a line's separators as text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keeper {
    Nobody,
    /// A global catch-all or the fallback's, if it does not decline.
    CatchAll,
    /// An object or the fallback.
    Action,
    Game,
}

impl<'a, G: Game> Reader<'a, G> {
    /// The end of the command that starts at `start`, and of what a catch-all may take instead.
    fn command_end(
        &self,
        Filled { text, arguments }: &Filled,
        start: usize,
    ) -> Result<(usize, Option<usize>), Failure> {
        let Some(separator) = G::SYNTAX.separator.filter(|&it| text[start..].contains(it)) else {
            return Ok((text.len(), None));
        };
        let line = CleanLine::trusted(&text[start..]);
        let (mut candidates, _) = self.viewer.candidates(line);
        candidates.retain(|candidate| !candidate.command.info.guard);
        // The game may have a verb such as `;`.
        let word = line.first_word(&G::SYNTAX);
        let is_verb = candidates
            .iter()
            .any(|it| it.command.info.verbs().any(|verb| verb.starts_with(separator)));
        let from =
            if is_verb { word.end - word.text().trim_start_matches(separator).len() } else { 0 };
        // After a prefix verb, a quoted word can start without a space.
        let starts_word = |at| candidates.iter().any(|it| start + it.split.after_verb == at);
        let Some(end) = next_separator::<G>(text, start + from, arguments, starts_word) else {
            return Ok((text.len(), None));
        };
        let before_nomask = || {
            let later = end + separator.len_utf8();
            let nomask = first_nomask(self.viewer, self.aliases, &text[later..]).map(|at| end + at);
            let separator_at = |at| next_separator::<G>(text, at, arguments, |_| false);
            nomask.and_then(separator_at).unwrap_or(text.len())
        };
        Ok(match self.keeper(&text[start..end], &text[start..])? {
            Keeper::Game => (text.len(), None),
            Keeper::Action if !self.is_probe => (before_nomask(), None),
            Keeper::CatchAll if !self.is_probe => {
                (end, Some(before_nomask()).filter(|&it| it > end))
            }
            _ => (end, None),
        })
    }

    /// Who takes all of `whole` as free text, where `head` is the part before its first separator.
    fn keeper(&self, head: &str, whole: &str) -> Result<Keeper, Failure> {
        let mut inner = Reader { open: self.open.clone(), ..*self };
        let (mut head, mut whole) = (head.to_owned(), whole.to_owned());
        while let Some((alias, arguments)) = inner.alias_of(&head)? {
            let Some(command) =
                template::open_ended::<G>(&alias.text).filter(|_| !arguments.is_empty())
            else {
                return Ok(Keeper::Nobody);
            };
            head = template::fill::<G>(command, arguments)?.text;
            whole.clone_from(&head);
            inner.open.push(&alias.name);
        }
        if same(CleanLine::trusted(&whole).first_word(&G::SYNTAX).text(), ALIAS) {
            return Ok(Keeper::Game);
        }
        // Both, so that neither `say;look` nor `bank;look` is taken for `say` or a prefix verb `ban`.
        let keeper = match self.keeper_of(&head) {
            Keeper::Nobody => Keeper::Nobody,
            keeper => keeper.min(self.keeper_of(&whole)),
        };
        // An alias that leads to a catch-all was written for it.
        let has_alias = inner.open.len() > self.open.len();
        Ok(if keeper == Keeper::CatchAll && has_alias { Keeper::Action } else { keeper })
    }

    fn keeper_of(&self, text: &str) -> Keeper {
        let line = CleanLine::trusted(text);
        let (candidates, pick) = self.viewer.candidates(line);
        let is_unclaimed = matches!(pick, Pick::Nothing | Pick::Verb(_))
            && candidates.iter().all(|it| it.command.is_catch_all() || it.command.info.guard)
            && own_verb(line.first_word(&G::SYNTAX).text()).is_none();
        let keeper = |candidate: &Candidate<G>| {
            let (info, signature) = (&candidate.command.info, &candidate.command.signature);
            // Half of a password must not become a command, for objects to read.
            let is_secret = info.nomask && !signature.params.is_empty();
            // An object's catch-all has had the line as typed already.
            let has_no_say = info.guard || candidate.is_object_catch_all();
            match candidate.source {
                _ if has_no_say || !(signature.takes_rest || is_secret) => Keeper::Nobody,
                _ if candidate.is_catch_all() && is_unclaimed => Keeper::CatchAll,
                _ if candidate.is_catch_all() => Keeper::Nobody,
                Source::Global => Keeper::Game,
                _ => Keeper::Action,
            }
        };
        candidates.iter().map(keeper).max().unwrap_or(Keeper::Nobody)
    }

    fn expand(&self, command: &str) -> Result<Option<Frame>, Failure> {
        let Some((alias, arguments)) = self.alias_of(command)? else { return Ok(None) };
        Ok(Some(Frame::new(template::fill::<G>(&alias.text, arguments)?, &alias.name)))
    }

    /// The alias that `command` starts with, and its arguments.
    fn alias_of<'c>(&self, command: &'c str) -> Result<Option<(&'a Alias, &'c str)>, Failure> {
        let line = CleanLine::trusted(command);
        let word = line.first_word(&G::SYNTAX);
        let alias =
            self.aliases.get(word.text()).filter(|alias| !self.open.contains(&&*alias.name));
        match alias.filter(|_| !names_nomask(self.viewer, line)) {
            Some(_) if self.open.len() > G::MAX_DEPTH => {
                Err(Reason::TooDeep { limit: G::MAX_DEPTH }.into())
            }
            alias => Ok(alias.map(|alias| (alias, &line.text[word.next().start..]))),
        }
    }
}

/// Whether the line's first word is a `nomask` verb in full, or the namespace on the way to one.
pub(super) fn names_nomask<G: Game>(viewer: &Viewer<'_, G>, line: CleanLine<'_>) -> bool {
    let first = line.first_word(&G::SYNTAX);
    let pick = viewer.pick(viewer.commands.global, first);
    let Pick::Verb(picked) = &pick else { return false };
    pick.is_nomask(viewer) && (picked.fit == Fit::Whole || picked.word.start > first.start)
}

//! Looks at the commands of a line before their turn: to count them, and to find those that are private.

use super::aliases::{ALIAS, Alias};
use super::cut::{Cutter, Front};
use super::definition::Definition;
use super::script::Script;
use crate::failure::{Failure, Reason};
use crate::resolve::Shown;
use crate::text::{CleanLine, Scan, after_letter, same};

/// A question about one command.
type Test = fn(&mut Cutter<'_>, CleanLine<'_>) -> bool;

impl Cutter<'_> {
    /// Visits each command from `at` on, with its aliases expanded, as it would be cut if it ran now.
    /// `count` is how many commands of the line, empty ones too, have come before.
    pub fn walk(
        &mut self,
        script: &Script,
        mut at: usize,
        count: &mut usize,
        visit: &mut dyn FnMut(&mut Cutter<'_>, &str),
    ) -> Result<(), Failure> {
        while at < script.text.len() {
            let front = self.front(script, at)?;
            match front.alias {
                Some((alias, start)) => {
                    self.within(alias, &script.text[start..front.command.end], |cutter, inner| {
                        match inner.text.is_empty() {
                            true => cutter.count_one(count),
                            false => cutter.walk(inner, 0, count, visit),
                        }
                    })?;
                }
                None => {
                    self.count_one(count)?;
                    visit(self, &script.text[front.command]);
                }
            }
            at = front.next;
        }
        Ok(())
    }

    pub fn count_one(&self, count: &mut usize) -> Result<(), Failure> {
        *count += 1;
        let limit = self.viewer.settings.max_stacked;
        if *count <= limit { Ok(()) } else { Err(Reason::TooManyCommands { limit }.into()) }
    }

    /// Whether a line has a separator, and yet goes to dispatch just as it was typed.
    pub fn is_one_command(&mut self, line: &str) -> bool {
        let mut script = Script::default();
        script.set_typed(line, self.viewer.syntax());
        let is_all = |it: Front<'_>| it.command.end == line.len() && it.alias.is_none();
        !script.possible_ends(0).is_empty() && self.front(&script, 0).is_ok_and(is_all)
    }

    /// Whether `text` holds a private command, if every separator ended a command.
    pub fn holds_private(&mut self, text: &str) -> Result<bool, Failure> {
        self.any(text, |cutter, line| cutter.shown_before_secret(line) < Shown::ALL)
    }

    /// The same for a `nomask` command, which no object may read or swallow. It is true if in doubt.
    pub fn holds_nomask(&mut self, text: &str) -> bool {
        let test: Test = |cutter, line| cutter.viewer.is_nomask(line) || cutter.has_secret(line);
        self.any(text, test).unwrap_or(true)
    }

    /// The same for a private command that has been given arguments. It is true if in doubt.
    pub fn holds_secret(&mut self, script: &Script) -> bool {
        if !self.viewer.syntax().has_separator(&script.text)
            && self.alias_of(&script.text).is_none()
        {
            return !script.text.trim().is_empty()
                && self.has_secret(CleanLine::trusted(&script.text));
        }
        let mut is_found =
            self.any(&script.text, |cutter, line| cutter.has_secret(line)).unwrap_or(true);
        // In `password ;abc` the secret shows only if the line is cut as it would be to run. In
        // `password;abc` it is the next command.
        let mut follows_private = false;
        let _ = self.walk(script, 0, &mut 0, &mut |cutter, command| {
            let line = CleanLine::trusted(command);
            let shown = cutter.shown_before_secret(line);
            is_found |= shown.hides(line.text) || follows_private && !line.words().is_empty();
            follows_private |= shown < Shown::ALL;
        });
        is_found
    }

    fn has_secret(&mut self, line: CleanLine<'_>) -> bool {
        self.shown_before_secret(line).hides(line.text)
    }

    fn shown_before_secret(&mut self, line: CleanLine<'_>) -> Shown {
        self.viewer.shown_before_secret(line).min(self.shown_of_definition(line))
    }

    /// Of `alias in password hunter2`, only `alias` may be shown. Of any other command, all.
    pub fn shown_of_definition(&mut self, line: CleanLine<'_>) -> Shown {
        let verb = line.first_word(self.viewer.syntax());
        if !same(verb.text(), ALIAS) {
            return Shown::ALL;
        }
        let (typed, syntax) = (&line.text[verb.end..], self.viewer.syntax());
        let definition = Definition::new(typed, syntax, &|_| false);
        // In `alias a;password x` the text starts inside what looks like the name.
        let text = if syntax.has_separator(&definition.name) { typed } else { &definition.text };
        if self.is_secret_text(text) { Shown::up_to(verb.end) } else { Shown::ALL }
    }

    /// Whether an alias with this text has a secret of its own. `password $1` has none.
    pub fn is_secret_text(&mut self, text: &str) -> bool {
        let has_stray_quote = Scan::of(text, self.viewer.syntax()).quoted_at(0).is_some();
        let mut holds_secret = |text| {
            self.within(&Alias::unnamed(text), "", |cutter, script| Ok(cutter.holds_secret(script)))
                .unwrap_or(true)
        };
        holds_secret(text) || has_stray_quote && holds_secret(&text[after_letter(text, 0)..])
    }

    /// Whether any command in `text` may pass the test. Only a command's verb tells where its quotes
    /// are, as in `'hi;password 'x'`, so the text is cut both with and without regard to them.
    fn any(&mut self, text: &str, test: Test) -> Result<bool, Failure> {
        let syntax = self.viewer.syntax();
        let scan = Scan::of(text, syntax);
        Ok(self.any_between(text, &mut scan.separators(), test)?
            || syntax.separators_in(text).any(|at| scan.is_quoted(at))
                && self.any_between(text, &mut syntax.separators_in(text), test)?)
    }

    fn any_between(
        &mut self,
        text: &str,
        separators: &mut dyn Iterator<Item = usize>,
        test: Test,
    ) -> Result<bool, Failure> {
        let mut start = 0;
        for end in separators.chain([text.len()]) {
            let command = &text[start..end];
            let is_found = match self.alias_of(command) {
                Some((alias, arguments)) => {
                    self.within(alias, &command[arguments..], |cutter, inner| {
                        cutter.any(&inner.text, test)
                    })?
                }
                None => !command.trim().is_empty() && test(self, CleanLine::trusted(command)),
            };
            if is_found {
                return Ok(true);
            }
            start = after_letter(text, end);
        }
        Ok(false)
    }

    /// Hands `show` the start of each command from `at` on and what a log may show of it, until one is not
    /// shown whole. What follows that one may be the rest of a password. Says whether all was shown.
    pub fn show_each(
        &mut self,
        script: &Script,
        mut at: usize,
        show: &mut dyn FnMut(usize, &str),
    ) -> bool {
        while at < script.text.len() {
            let Ok(front) = self.front(script, at) else { return false };
            let command = &script.text[front.command.clone()];
            let shown = match front.alias {
                Some((alias, start)) => {
                    let mut is_whole = true;
                    let mut visit = |cutter: &mut Cutter<'_>, it: &str| {
                        is_whole &= !cutter.shown_to_log(it).hides(it)
                    };
                    let arguments = &script.text[start..front.command.end];
                    let walked = self.within(alias, arguments, |cutter, inner| {
                        cutter.walk(inner, 0, &mut 0, &mut visit)
                    });
                    if walked.is_ok() && is_whole { Shown::ALL } else { Shown::up_to(start - at) }
                }
                None => self.shown_to_log(command),
            };
            if !shown.of(command).trim().is_empty() {
                show(at, shown.of(command).trim_end());
            }
            if shown.hides(command) {
                return false;
            }
            at = front.next;
        }
        true
    }

    fn shown_to_log(&mut self, command: &str) -> Shown {
        let Ok(line) = CleanLine::new(command, self.viewer.settings.max_line) else {
            return Shown::NOTHING;
        };
        let (candidates, _) = self.viewer.candidates(line);
        self.viewer.shown_to_log(line, &candidates).min(self.shown_of_definition(line))
    }
}

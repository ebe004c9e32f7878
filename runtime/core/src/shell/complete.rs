//! Helps with the command that the player is typing: the last of the line, through their aliases.

use super::Connection;
use super::aliases::{ALIAS, Alias, UNALIAS};
use super::cut::Cutter;
use super::script::Script;
use super::template::{APPENDED, AliasPart, pieces};
use crate::args::Memory;
use crate::failure::catch_panic;
use crate::find::{self, Completion, Hint};
use crate::resolve::World;
use crate::text::{CleanLine, Scan, Word, same, skip_space, starts_with};

/// The command at the cursor.
struct Last {
    command: String,
    /// How many bytes at its end are as the player typed them.
    typed: usize,
}

impl Connection {
    pub fn complete(&self, world: &dyn World, line: &str) -> Vec<Completion> {
        let (end, line) = (line.len(), line.trim_end_matches(['\r', '\n']));
        let found = self.at_cursor(world, line, |cutter, Last { command, typed }| {
            let memory = Memory::new(&self.pronouns, None);
            let mut found = find::complete(cutter.viewer.with_memory(Some(&memory)), &command);
            found.append(&mut self.alias_names(cutter, &command));
            // What the alias's own text put there cannot be replaced.
            found.retain(|it| command.len() - it.range.start <= typed);
            for it in &mut found {
                it.range = line.len() - (command.len() - it.range.start)..end;
            }
            Some(found)
        });
        let mut found = found.unwrap_or_default();
        found.append(&mut self.complete_answer(world, line, end));
        Completion::in_order(found, world.settings())
    }

    pub fn hint(&self, world: &dyn World, line: &str) -> Option<Hint> {
        self.at_cursor(world, line.trim_end_matches(['\r', '\n']), |cutter, last| {
            let memory = Memory::new(&self.pronouns, None);
            find::hint(cutter.viewer.with_memory(Some(&memory)), &last.command)
        })
    }

    /// `None` if the line is no command, or is bad input.
    fn at_cursor<T>(
        &self,
        world: &dyn World,
        line: &str,
        ask: impl FnOnce(&Cutter<'_>, Last) -> Option<T>,
    ) -> Option<T> {
        if !self.takes_commands() {
            return None;
        }
        let answer = catch_panic(|| {
            CleanLine::new(line, world.settings().max_line)?;
            let mut spare = Vec::new();
            let mut cutter = self.cutter(world, &mut spare);
            Ok(last_command(&mut cutter, line).and_then(|last| ask(&cutter, last)))
        });
        answer.ok()?
    }

    /// The aliases that fit, if the cursor is at a verb or at the name after `alias` or `unalias`.
    fn alias_names(&self, cutter: &Cutter<'_>, command: &str) -> Vec<Completion> {
        let first = find::start_of_verb(command, cutter.viewer.syntax());
        let verb = Word::at(command, first);
        let is_verb = verb.end == command.len();
        if !is_verb && ![ALIAS, UNALIAS].iter().any(|it| same(it, verb.text())) {
            return Vec::new();
        }
        let start = if is_verb { first } else { skip_space(command, verb.end) };
        let mut found = Vec::new();
        for alias in self.caller.own.aliases.iter() {
            if starts_with(&alias.name, &command[start..])
                && (!is_verb || cutter.may_expand(alias, Word::of(&alias.name)))
            {
                found.push(Completion { text: alias.name.clone(), range: start..command.len() });
            }
        }
        found
    }
}

fn last_command(cutter: &mut Cutter<'_>, line: &str) -> Option<Last> {
    let (mut script, mut at, mut typed, mut count) = (Box::<Script>::default(), 0, line.len(), 0);
    script.set_typed(line, cutter.viewer.syntax());
    loop {
        let (front, len) = (cutter.front(&script, at).ok()?, script.text.len());
        if front.command.end < len {
            cutter.count_one(&mut count).ok()?;
            at = front.next;
        } else if let Some((alias, start)) = front.alias.filter(|&(_, start)| start < len) {
            let (expanded, kept) = expand_to_cursor(cutter, alias, &script.text[start..])?;
            (script, at, typed) = (expanded, 0, typed.min(kept));
            cutter.open.push(alias.id);
        } else {
            return Some(Last { command: script.text[at..].to_owned(), typed });
        }
    }
}

/// The alias's text up to where the word at the cursor goes, if it goes anywhere, and how many bytes at the
/// end of that are still the arguments'.
fn expand_to_cursor(
    cutter: &mut Cutter<'_>,
    alias: &Alias,
    arguments: &str,
) -> Option<(Box<Script>, usize)> {
    let (arguments, syntax) = (&arguments[skip_space(arguments, 0)..], cutter.viewer.syntax());
    let (mut index, mut word) = (0, 0);
    for token in Scan::of(arguments, syntax).loose_words(0) {
        (index, word) = if token.end == arguments.len() {
            (index, token.end - token.start)
        } else {
            (index + 1, 0)
        };
    }
    let all = || pieces(&alias.text, syntax.separator);
    let takes_word =
        |piece: &AliasPart<'_>| [AliasPart::Arguments, AliasPart::Word(index)].contains(piece);
    let last = match all().find(takes_word) {
        Some(piece) => [AliasPart::Text(""), piece],
        None if all().any(AliasPart::is_placeholder) => return None,
        None => APPENDED,
    };
    let script =
        cutter.fill(alias, all().take_while(|it| !takes_word(it)).chain(last), arguments).ok()?;
    Some((script, if last[1] == AliasPart::Arguments { arguments.len() } else { word }))
}

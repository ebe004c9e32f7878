//! Completes the last command of a line, through the player's aliases.

use super::stack::{Front, Reader, Stack};
use super::{Shell, run};
use crate::aliases::{ALIAS, UNALIAS};
use crate::args::Memory;
use crate::text::{CleanLine, Word, same, skip_space, starts_with};
use crate::{Completion, Failure, Game};

impl<G: Game> Shell<G> {
    /// As [`Commands::complete`](crate::Commands::complete), for the line's last command. It offers
    /// the player's aliases and the shell's verbs too, and completes an alias's arguments as those of
    /// the command that gets them.
    ///
    /// An answer to a task's question has no completions. After "Which sword?" it offers the answers
    /// as well as commands.
    pub fn complete(&self, game: &G, line: &str) -> Vec<Completion> {
        let (end, line) = (line.len(), line.trim_end_matches(['\r', '\n']));
        if !self.logged_in || self.is_task_asking() || CleanLine::new(line, G::MAX_LINE).is_err() {
            return Vec::new();
        }
        let mut stack = Stack::default();
        stack.begin(line, true);
        let found = run::read(self.commands, game, self.actor, &self.aliases, |reader| {
            let Some(typed) = go_to_last(&mut stack, reader)? else { return Ok(Vec::new()) };
            let command = stack.rest();
            let memory = Memory::new(&self.referents, false);
            let mut found = self.commands.complete_with(game, self.actor, command, Some(&memory));
            found.extend(alias_names(&stack, reader));
            // What the alias's own text put there cannot be replaced.
            found.retain(|it| command.len() - it.range.start <= typed);
            found
                .iter_mut()
                .for_each(|it| it.range = line.len() - (command.len() - it.range.start)..end);
            Ok(found)
        });
        let mut found = found.unwrap_or_default();
        found.append(&mut self.complete_answer(game, line, end));
        Completion::in_order::<G>(found)
    }
}

/// Leaves the command at the cursor first. Gives how many bytes at its end are as they were typed.
fn go_to_last<G: Game>(stack: &mut Stack, reader: Reader<'_, G>) -> Result<Option<usize>, Failure> {
    let (mut typed, mut commands) = (stack.rest().len(), 0);
    while commands <= G::MAX_STACKED {
        let (Front { head, alias, .. }, len) = (stack.front(reader), stack.rest().len());
        match alias.filter(|&(_, start)| start < len) {
            Some((alias, start)) => match stack.end_of_arguments(reader, alias, start..head)? {
                end if end < len => stack.expand::<G>(alias, start..end)?,
                _ => match stack.expand_to_cursor::<G>(alias, start) {
                    Some(kept) => typed = typed.min(kept),
                    None => break,
                },
            },
            None => match stack.likely_end(reader, head)? {
                end if end < len => {
                    stack.skip::<G>(end);
                    commands += 1;
                }
                _ => return Ok(Some(typed)),
            },
        }
    }
    Ok(None)
}

/// The aliases that fit, if the cursor is at a verb or at the name after `alias` or `unalias`.
fn alias_names<G: Game>(stack: &Stack, reader: Reader<'_, G>) -> Vec<Completion> {
    let command = stack.rest();
    let verb = CleanLine::trusted(command).first_word(&G::SYNTAX);
    let is_verb = verb.is_empty() || verb.end == command.len();
    let start = match is_verb {
        true if verb.is_empty() => command.len(),
        true => verb.start,
        false if [ALIAS, UNALIAS].iter().any(|it| same(it, verb.text())) => {
            skip_space(command, verb.end)
        }
        false => return Vec::new(),
    };
    let fitting = reader.aliases.iter().filter(|it| starts_with(&it.name, &command[start..]));
    let usable = fitting.filter(|it| {
        !is_verb || !stack.is_open(it) && !reader.viewer.names_nomask(Word::of(&it.name))
    });
    usable.map(|it| Completion { text: it.name.clone(), range: start..command.len() }).collect()
}

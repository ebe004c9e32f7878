//! `alias` and `unalias`.

use super::Shell;
use super::aliases::{ALIAS, Alias, UNALIAS};
use super::expansion::names_nomask;
use crate::failure::catch_panic;
use crate::resolve::Pick;
use crate::text::{CleanLine, echo, same, same_but_for_case};
use crate::{Failure, Game, Reason};

impl<G: Game> Shell<G> {
    /// Runs `command` if its verb is the shell's, and the game has none of that name.
    pub(super) fn run_own_verb(
        &mut self,
        game: &mut G,
        command: &str,
    ) -> Option<Result<(), Failure>> {
        let first = CleanLine::trusted(command).first_word(&G::SYNTAX);
        let verb = own_verb(first.text())?;
        if self.game_has(game, verb) {
            return None;
        }
        Some(catch_panic(|| {
            let name = first.next();
            let reply = match verb {
                ALIAS => {
                    // Aliases are listed with `=`, so players type it too.
                    let has_sign = name.next().text() == "=" && !self.game_has(game, "=");
                    let text = if has_sign { name.next().next() } else { name.next() };
                    self.alias(game, name.text(), &first.line[text.start..])?
                }
                _ => self.unalias(&first.line[name.start..])?,
            };
            game.tell(self.actor, &reply);
            Ok(())
        }))
    }

    /// Whether the actor has a command or a namespace whose whole name is `verb`.
    pub(super) fn game_has(&self, game: &G, verb: &str) -> bool {
        self.commands.inquire(game, self.actor, verb, |viewer, line| {
            let (candidates, pick) = viewer.candidates(line);
            matches!(pick, Pick::Namespace(..))
                || candidates.iter().any(|it| !it.command.info.guard && it.command.has_verb(verb))
        })
    }

    fn alias(&mut self, game: &G, name: &str, text: &str) -> Result<String, Failure> {
        if name.is_empty() {
            let all: Vec<_> = self.aliases.iter().map(describe).collect();
            return Ok(if all.is_empty() {
                "You have no aliases.".to_owned()
            } else {
                all.join("\n")
            });
        }
        if !text.is_empty() {
            if self.commands.inquire(game, self.actor, name, names_nomask) {
                return Err(Reason::BadAliasName { name: echo(name) }.into());
            }
            // It replaces the alias that this name finds, however that one is spelled.
            let found = self.aliases.get(name).filter(|it| !same_but_for_case(&it.name, name));
            let name = found.map_or(name, |alias| &alias.name).to_owned();
            self.set_alias(&name, text)?;
        }
        self.aliases.get(name).map(describe).ok_or_else(|| no_such_alias(name))
    }

    fn unalias(&mut self, name: &str) -> Result<String, Failure> {
        let removed = self.aliases.remove(name).ok_or_else(|| no_such_alias(name))?;
        Ok(format!("Removed {}", describe(&removed)))
    }
}

pub(super) fn own_verb(word: &str) -> Option<&'static str> {
    [ALIAS, UNALIAS].into_iter().find(|verb| same(verb, word))
}

fn describe(alias: &Alias) -> String {
    format!("{} = {}", alias.name, alias.text)
}

fn no_such_alias(name: &str) -> Failure {
    Reason::NoSuchAlias { name: echo(name) }.into()
}

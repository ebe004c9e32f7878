//! What has been typed and told.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use mudverb::{CommandInfo, Record};

use super::Console;
use crate::shells::ShellSlot;
use crate::{Hooks, Realm, Told};

/// How many rows a console keeps, and how many lines of history.
pub const LIMIT: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Typed,
    Reply,
    Failure,
    Note,
}

pub struct Row {
    pub kind: Kind,
    pub text: String,
    /// Whether it was typed, and may yet turn out to hold a password.
    is_pending: bool,
}

/// Both lists start with the newest.
#[derive(Default)]
pub struct Transcript {
    rows: VecDeque<Row>,
    history: VecDeque<Row>,
    /// How many rows are below the panel's edge.
    scrolled: usize,
}

impl Transcript {
    pub fn push(&mut self, kind: Kind, text: &str) {
        for line in text.split('\n') {
            add(&mut self.rows, kind, line);
            // Someone who is reading further up keeps their place.
            self.scroll((self.scrolled > 0).into());
        }
    }

    pub fn echo(&mut self, line: &str) {
        self.scrolled = 0;
        self.push(Kind::Typed, line);
        if !line.trim().is_empty() && self.history().next() != Some(line) {
            add(&mut self.history, Kind::Typed, line);
        }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.scrolled = 0;
    }

    pub fn scroll(&mut self, rows: isize) {
        let most = self.rows.len().saturating_sub(1);
        self.scrolled = self.scrolled.saturating_add_signed(rows).min(most);
    }

    pub fn shown(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().skip(self.scrolled)
    }

    pub fn history(&self) -> impl Iterator<Item = &str> {
        self.history.iter().map(|row| row.text.as_str())
    }

    fn pending(&mut self) -> impl Iterator<Item = &mut Row> {
        self.rows.iter_mut().chain(&mut self.history).filter(|row| row.is_pending)
    }
}

fn add(rows: &mut VecDeque<Row>, kind: Kind, text: &str) {
    rows.truncate(LIMIT - 1);
    rows.push_front(Row { kind, text: text.to_owned(), is_pending: kind == Kind::Typed });
}

pub fn read(
    mut messages: MessageReader<Told>,
    mut consoles: Query<(Entity, &mut Console, Option<&ShellSlot>)>,
) {
    for told in messages.read() {
        let kind = if told.is_failure { Kind::Failure } else { Kind::Reply };
        for (entity, mut console, slot) in &mut consoles {
            let actor = slot.and_then(ShellSlot::get).map(|shell| shell.actor());
            if told.to == entity || Some(told.to) == actor {
                console.transcript.push(kind, &told.text);
            }
        }
    }
}

/// Keeps each console in step with its shell, and marks it as changed only if it looks different.
pub fn follow_shells(world: &mut World, consoles: &mut QueryState<Entity, With<Console>>) {
    for entity in Vec::from_iter(consoles.iter(world)) {
        let realm = Realm::of(world);
        let Some(shell) = realm.shell(entity) else { continue };
        let (actor, expects_secret, due) =
            (shell.actor(), shell.expects_secret(), shell.next_due(realm));
        let Some(mut console) = world.get_mut::<Console>(entity) else { continue };
        if expects_secret && !console.editor.is_secret {
            console.editor.expect_secret(true);
        }
        let console = console.bypass_change_detection();
        console.actor = Some(actor);
        if due.is_none() {
            console.transcript.pending().for_each(|row| row.is_pending = false);
        }
    }
}

/// A `nomask` command's arguments may be a password. Aliases and lag hide which line held it, so
/// every line that had yet to run is cut to its first word.
pub struct ConcealPasswords;

impl Hooks for ConcealPasswords {
    fn audit(&self, realm: &mut Realm, record: &Record<'_, Realm>) {
        if !record.command().is_some_and(CommandInfo::is_nomask) {
            return;
        }
        let world = &mut realm.world;
        for (entity, mut console) in world.query::<(Entity, &mut Console)>().iter_mut(world) {
            if entity == record.actor() || console.actor == Some(record.actor()) {
                for row in console.transcript.pending() {
                    row.text = row.text.split_whitespace().next().unwrap_or_default().to_owned();
                }
            }
        }
    }
}

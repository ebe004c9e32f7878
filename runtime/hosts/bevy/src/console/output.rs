//! What has been typed and told.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::Console;
use crate::shells::ShellSlot;
use crate::turns::Inbox;
use crate::{Realm, Told};

/// How many rows a console keeps, and how many lines of history.
pub const LIMIT: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Typed,
    Reply,
    Failure,
    Note,
}

pub struct Row {
    pub kind: RowKind,
    pub text: String,
    /// Whether it was typed, and may yet turn out to hold a password.
    is_pending: bool,
}

/// A console's output and history. Both lists start with the newest entry.
#[derive(Default)]
pub struct Transcript {
    rows: VecDeque<Row>,
    history: VecDeque<Row>,
    /// How many rows are below the panel's edge.
    scrolled: usize,
    /// How far back in the history the line is, and what was typed before going there.
    steps_back: usize,
    draft: String,
}

impl Transcript {
    pub fn push(&mut self, kind: RowKind, text: &str) {
        for line in text.split('\n') {
            add(&mut self.rows, kind, line);
            // Someone who is reading further up keeps their place.
            self.scroll((self.scrolled > 0).into());
        }
    }

    pub fn echo(&mut self, line: &str) {
        (self.scrolled, self.steps_back) = (0, 0);
        self.push(RowKind::Typed, line);
        if !line.trim().is_empty() && self.history.front().is_none_or(|last| last.text != line) {
            add(&mut self.history, RowKind::Typed, line);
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

    pub fn visible_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().skip(self.scrolled)
    }

    /// Moves through the history, and gives the line to show in place of `typed`.
    pub fn recall(&mut self, steps: isize, typed: String) -> Option<String> {
        self.history.retain(|row| !row.text.is_empty());
        let steps_back = self.steps_back.checked_add_signed(steps)?;
        let line = match steps_back.checked_sub(1) {
            Some(index) => self.history.get(index)?.text.clone(),
            None => std::mem::take(&mut self.draft),
        };
        if std::mem::replace(&mut self.steps_back, steps_back) == 0 {
            self.draft = typed;
        }
        Some(line)
    }

    fn pending(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().chain(&self.history).filter(|row| row.is_pending)
    }

    fn pending_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.rows.iter_mut().chain(&mut self.history).filter(|row| row.is_pending)
    }
}

fn add(rows: &mut VecDeque<Row>, kind: RowKind, text: &str) {
    rows.truncate(LIMIT - 1);
    rows.push_front(Row { kind, text: text.to_owned(), is_pending: kind == RowKind::Typed });
}

pub fn read(
    mut messages: MessageReader<Told>,
    mut consoles: Query<(Entity, &mut Console, Option<&ShellSlot>)>,
) {
    for told in messages.read() {
        let kind = if told.is_failure { RowKind::Failure } else { RowKind::Reply };
        for (entity, mut console, slot) in &mut consoles {
            let actor = slot.and_then(ShellSlot::get).map(|shell| shell.actor());
            if told.to == entity || Some(told.to) == actor {
                console.transcript.push(kind, &told.text);
            }
        }
    }
}

/// A typed line, without the arguments of a private command or the value of a secret cvar.
pub fn without_secrets<'a>(realm: &Realm, console: Entity, line: &'a str) -> &'a str {
    let cut = realm.ask_shell(console, |shell| {
        shell.is_private(realm, line).then(|| shell.shown(realm, line))
    });
    cut.flatten().unwrap_or(line)
}

/// Shortens the echo of each line that has not run yet, to what a log would show. After `wait 9;login`, the
/// next line may be the password. After `alias p password`, `p hunter2` holds one.
pub fn conceal_waiting(world: &mut World, consoles: &mut QueryState<(Entity, &Console, &Inbox)>) {
    let waiting = consoles
        .iter(world)
        .filter(|(_, console, _)| console.transcript.pending().next().is_some());
    for (entity, is_idle) in
        Vec::from_iter(waiting.map(|(entity, _, inbox)| (entity, inbox.is_idle())))
    {
        conceal(world, entity, is_idle);
    }
}

fn conceal(world: &mut World, entity: Entity, is_inbox_idle: bool) -> Option<()> {
    let realm = Realm::of(world);
    // While a secret is expected, the shell takes every line for it.
    let shell = realm.shell(entity).filter(|shell| !shell.expects_secret())?;
    let still_wait = !is_inbox_idle || shell.next_due(realm).is_some();
    let rows = world.get::<Console>(entity)?.transcript.pending();
    let texts = Vec::from_iter(rows.map(|row| match still_wait {
        true => shell.shown(realm, &row.text).to_owned(),
        false => without_secrets(realm, entity, &row.text).to_owned(),
    }));

    let mut console = world.get_mut::<Console>(entity)?;
    let mut is_cut = false;
    for (row, text) in console.bypass_change_detection().transcript.pending_mut().zip(texts) {
        is_cut |= text != row.text;
        row.text = text;
        row.is_pending = still_wait;
    }
    if is_cut {
        console.set_changed();
    }
    Some(())
}

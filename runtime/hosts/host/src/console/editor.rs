//! Line editing, with history, Tab, and secrets that neither shows.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use futures_channel::mpsc::UnboundedSender;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ColorMode, CompletionType, Config, Context, ExternalPrinter, Helper, KeyEvent,
};
use unicode_width::UnicodeWidthStr;

use super::terminal::{Event, lines_of};

pub struct Editor {
    editor: rustyline::Editor<Keys, DefaultHistory>,
    /// The later lines of a paste.
    waiting: VecDeque<String>,
}

struct Keys {
    game: UnboundedSender<Event>,
    is_secret: Arc<AtomicBool>,
}

impl Editor {
    /// It comes with what prints above its prompt.
    pub fn open(
        game: UnboundedSender<Event>,
        is_secret: Arc<AtomicBool>,
    ) -> rustyline::Result<(Self, impl ExternalPrinter + Send + use<>)> {
        // Without colours, rustyline would not ask how to show a secret.
        let config =
            Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
        let mut editor = rustyline::Editor::with_config(config.build())?;
        editor.set_helper(Some(Keys { game, is_secret }));
        let printer = editor.create_external_printer()?;
        Ok((Self { editor, waiting: VecDeque::new() }, printer))
    }

    fn is_secret(&self) -> bool {
        self.editor.helper().is_some_and(Keys::is_secret)
    }

    fn accept(&mut self, line: String) -> Event {
        if !self.is_secret() {
            drop(self.editor.add_history_entry(&line));
        }
        Event::Line(Ok(line))
    }

    pub fn next(&mut self, prompt: &str) -> Event {
        // Only now, at its turn, is it known whether a pasted line is a secret.
        if let Some(line) = self.waiting.pop_front() {
            let shown = if self.is_secret() { stars(&line) } else { line.clone() };
            drop(writeln!(io::stdout(), "{prompt}{shown}"));
            return self.accept(line);
        }
        let typed = self.editor.readline(prompt);
        // What was erased from a secret could be pasted back in clear.
        if self.is_secret() {
            self.editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
        }
        match typed {
            Ok(text) => {
                self.waiting = lines_of(&text);
                let first = self.waiting.pop_front().unwrap_or_default();
                self.accept(first)
            }
            Err(ReadlineError::Interrupted) => Event::Interrupt,
            Err(ReadlineError::Eof) => Event::End,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Event::NotUtf8
            }
            Err(error) => Event::Line(Err(io::Error::other(error))),
        }
    }
}

fn stars(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(|line| "*".repeat(line.width()))).join("\n")
}

impl Keys {
    fn is_secret(&self) -> bool {
        self.is_secret.load(Ordering::Relaxed)
    }
}

impl Completer for Keys {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (reply, answer) = mpsc::channel();
        drop(self.game.unbounded_send(Event::Tab(line[..cursor].to_owned(), reply)));
        let found = answer.recv().unwrap_or_default();
        // Each completion has its own range, and rustyline wants one start for all.
        let start = found.iter().map(|one| one.range.start).min().unwrap_or(cursor);
        let texts = found.iter().map(|one| {
            let is_finished = found.len() == 1 && !one.text.ends_with('=');
            let space = if is_finished { " " } else { "" };
            format!("{}{}{space}", &line[start..one.range.start], one.text)
        });
        Ok((start, texts.collect()))
    }
}

impl Highlighter for Keys {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        match line.split_once('\n') {
            _ if self.is_secret() => stars(line).into(),
            // The first line of a paste may ask for a secret, so the others are shown at their turn.
            Some((first, later)) => format!("{first}\n{}", stars(later)).into(),
            None => line.into(),
        }
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        self.is_secret() || line.contains('\n')
    }
}

impl Hinter for Keys {
    type Hint = String;
}

impl Validator for Keys {}

impl Helper for Keys {}

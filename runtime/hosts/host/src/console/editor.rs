//! Line editing, with history, Tab, and secrets that neither shows.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use futures_channel::mpsc::UnboundedSender;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};
use unicode_width::UnicodeWidthStr;

use super::terminal::Event;

type Editor = rustyline::Editor<Keys, DefaultHistory>;

pub struct Keys {
    game: UnboundedSender<Event>,
    is_secret: Arc<AtomicBool>,
}

pub fn open(game: UnboundedSender<Event>, is_secret: Arc<AtomicBool>) -> io::Result<Editor> {
    // Without colours, rustyline would not ask how to show a secret.
    let config =
        Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    let mut editor = Editor::with_config(config.build()).map_err(io::Error::other)?;
    editor.set_helper(Some(Keys { game, is_secret }));
    Ok(editor)
}

pub fn lines(mut editor: Editor, prompt: &str) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        loop {
            match editor.readline(prompt) {
                // Ctrl-C, or a key that is not UTF-8, abandons the line but not the game.
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {}
                Err(ReadlineError::Eof) => return None,
                Ok(line) if !editor.helper().is_some_and(Keys::is_secret) => {
                    return Some(
                        editor.add_history_entry(&line).map(|_| line).map_err(io::Error::other),
                    );
                }
                line => return Some(line.map_err(io::Error::other)),
            }
        }
    })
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
        if self.is_secret() { "*".repeat(line.width()).into() } else { line.into() }
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        self.is_secret()
    }
}

impl Hinter for Keys {
    type Hint = String;
}

impl Validator for Keys {}

impl Helper for Keys {}

//! Line editing, with Tab completing what the player's roles allow.

use std::io::ErrorKind;

use mudverb::Completion;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator};

use super::Session;

type Prompt = Editor<Completions, DefaultHistory>;

#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completions(Box<Complete>);

type Complete = dyn Fn(&str) -> Vec<Completion>;

pub fn open(session: &Session) -> rustyline::Result<Prompt> {
    let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Completions(Box::new(session.completer()))));
    Ok(editor)
}

pub fn lines(prompt: &mut Prompt) -> impl Iterator<Item = anyhow::Result<String>> {
    std::iter::from_fn(|| {
        loop {
            match prompt.readline("> ") {
                // Ctrl-C, or a key that is not UTF-8, abandons the line but not the game.
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {}
                Err(ReadlineError::Eof) => return None,
                line => return Some(line.map_err(Into::into)),
            }
        }
    })
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let found = self.0(&line[..cursor]);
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

//! What the page and the server say to each other, as JSON objects with a `type`.

use mudverb::{Game, Shell, ShellState};
use serde::{Deserialize, Serialize};
use tokio_websockets::Message;

/// More would not help a player to choose, and a short request must not get a huge answer.
const MOST_COMPLETIONS: usize = 50;

/// It has no `Debug`, since a line may be a password.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromPage {
    Line {
        text: String,
    },
    /// Asks about the text before the cursor.
    Hint {
        text: String,
    },
    Size {
        columns: u16,
        rows: u16,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage<'a> {
    Hello {
        longest_line: usize,
    },
    /// Answers each line, before its reply. If the page must forget the line, `private` is the start
    /// of it that may stay on the screen.
    Heard {
        private: Option<&'a str>,
    },
    Text {
        text: &'a str,
    },
    Prompt(&'a Prompt),
    Hint(Hint<'a>),
    /// Shows the page and any proxy that the link is alive.
    Beat,
}

#[derive(PartialEq, Serialize)]
pub struct Prompt {
    /// `None` if the last one stands.
    pub text: Option<String>,
    pub expects: Expects,
    /// The names in "Which sword?". The line `1` picks the first.
    pub choices: Vec<String>,
}

/// What the next line will be taken for.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Expects {
    Command,
    Answer,
    Secret,
    /// A paused or waiting command may ask something at any moment.
    Wait,
}

#[derive(Default, Serialize)]
pub struct Hint<'a> {
    /// The usage in three parts, of which the second is the argument at the cursor.
    usage: Option<[String; 3]>,
    completions: Vec<Completion>,
    /// How many completions are left out.
    more: usize,
    /// What follows this start of the line is private, so the page must ask no more about it.
    private: Option<&'a str>,
}

#[derive(Serialize)]
struct Completion {
    /// Where the text goes, in UTF-16 units, as JavaScript counts.
    from: usize,
    text: String,
}

impl ToPage<'_> {
    pub fn to_message(&self) -> Message {
        let room = match self {
            // The answer to nearly every line.
            Self::Heard { private: None } => {
                return Message::text(r#"{"type":"heard","private":null}"#);
            }
            Self::Text { text } => text.len() + text.len() / 8 + 128,
            _ => 128,
        };
        let mut json = Vec::with_capacity(room);
        serde_json::to_writer(&mut json, self).expect("a message is only strings and numbers");
        Message::text(json)
    }
}

impl Expects {
    pub fn of(state: ShellState, is_secret: bool, choices: &[String]) -> Self {
        match state {
            _ if is_secret => Self::Secret,
            ShellState::Ready => Self::Command,
            // A line that does not answer "Which sword?" runs as a command.
            ShellState::Asking if !choices.is_empty() => Self::Command,
            ShellState::Asking => Self::Answer,
            _ => Self::Wait,
        }
    }
}

impl<'a> Hint<'a> {
    pub fn about<G: Game>(shell: &Shell<G>, game: &G, line: &'a str) -> Self {
        if line.len() > G::MAX_LINE {
            return Self::default();
        }
        // With a letter more, so that the page hears at `password `, before it sends any of the rest.
        let next = format!("{line}x");
        let private = public_start(shell, game, line)
            .or_else(|| public_start(shell, game, &next).and_then(|start| line.get(..start.len())));
        if let Some(start) = private {
            let usage = shell.hint(game, start).map(|it| [it.usage, String::new(), String::new()]);
            return Self { usage, private, ..Self::default() };
        }

        let usage = shell.hint(game, line).map(|mudverb::Hint { usage, current, .. }| {
            let current = current.unwrap_or(usage.len()..usage.len());
            [&usage[..current.start], &usage[current.clone()], &usage[current.end..]]
                .map(Into::into)
        });
        let found = shell.complete(game, line);
        let more = found.len().saturating_sub(MOST_COMPLETIONS);
        let completions = found.into_iter().take(MOST_COMPLETIONS).map(|it| Completion {
            from: line[..it.range.start].encode_utf16().count(),
            text: it.text,
        });
        Self { usage, completions: completions.collect(), more, private }
    }
}

/// If the line is private, what stands before its secret: `password ` of `password hunter2`.
pub fn public_start<'a, G: Game>(shell: &Shell<G>, game: &G, line: &'a str) -> Option<&'a str> {
    if shell.expects_secret() {
        return Some("");
    }
    shell.is_private(game, line).then(|| {
        let shown = shell.shown(game, line);
        let secret = line.trim_start().strip_prefix(shown.trim_start()).unwrap_or(line);
        &line[..line.len() - secret.trim_start().len()]
    })
}

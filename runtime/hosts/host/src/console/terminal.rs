//! Reads and prints on threads of their own, so that a stopped terminal holds up no game.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_channel::oneshot;
use futures_lite::StreamExt;
use mudverb::Completion;
use rustyline::ExternalPrinter;

use super::editor::Editor;
use super::plain::Plain;

pub enum Event {
    Line(io::Result<String>),
    NotUtf8,
    /// The line up to the cursor, and where its completions go.
    Tab(String, mpsc::Sender<Vec<Completion>>),
    /// Ctrl-C.
    Interrupt,
    End,
    /// Text from the game.
    News(String),
}

/// Text to print, and where to say how that went.
type Print = (String, oneshot::Sender<io::Result<()>>);

pub struct Terminal {
    is_interactive: bool,
    is_secret: Arc<AtomicBool>,
    /// Whether it has asked for a line that has yet to come.
    is_reading: bool,
    /// Each is the prompt for one line.
    requests: mpsc::Sender<String>,
    events: UnboundedReceiver<Event>,
    screen: mpsc::Sender<Print>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let is_secret = Arc::new(AtomicBool::new(false));
        let ((requests, asked), (sender, events)) = (mpsc::channel::<String>(), unbounded());
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_terminal.then(|| Editor::open(sender.clone(), is_secret.clone()));
        // A terminal such as `dumb` has no editor.
        let (mut editor, printer) = editor.and_then(Result::ok).unzip();
        let (is_interactive, mut plain) = (editor.is_some(), Plain::new(is_secret.clone()));
        thread::spawn(move || {
            for prompt in asked {
                let event = editor.as_mut().map_or_else(|| plain.next(), |it| it.next(&prompt));
                drop(sender.unbounded_send(event));
            }
        });
        let (screen, texts) = mpsc::channel();
        thread::spawn(move || print(texts, printer));
        Ok(Self { is_interactive, is_secret, is_reading: false, requests, events, screen })
    }

    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    pub fn hide_typing(&self, is_secret: bool) {
        self.is_secret.store(is_secret, Ordering::Relaxed);
    }

    pub async fn show(&self, text: String) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let (done, result) = oneshot::channel();
        self.screen.send((text, done)).map_err(|_| io::ErrorKind::BrokenPipe)?;
        result.await.map_err(io::Error::other)?
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn ask_for_line(&mut self, prompt: String) {
        self.is_reading = self.requests.send(prompt).is_ok();
    }

    pub async fn next(&mut self) -> Event {
        let event = self.events.next().await.unwrap_or(Event::End);
        self.is_reading &= matches!(event, Event::Tab(..));
        event
    }

    /// The editor gives the terminal its settings back only when its line ends.
    pub async fn close(mut self) -> io::Result<()> {
        if self.is_interactive && self.is_reading {
            self.show("[Press Enter to leave.]\n".into()).await?;
            while let Event::Tab(..) = self.next().await {}
        }
        Ok(())
    }
}

/// A paste can hold several lines, and some files end each with a bare CR.
pub fn lines_of(text: &str) -> VecDeque<String> {
    text.replace("\r\n", "\n")
        .trim_end_matches(['\r', '\n'])
        .split(['\r', '\n'])
        .map(str::to_owned)
        .collect()
}

fn print(texts: mpsc::Receiver<Print>, mut above_prompt: Option<impl ExternalPrinter>) {
    for (text, done) in texts {
        drop(done.send(match &mut above_prompt {
            Some(printer) => printer.print(text).map_err(io::Error::other),
            None => io::stdout().write_all(text.as_bytes()),
        }));
    }
}

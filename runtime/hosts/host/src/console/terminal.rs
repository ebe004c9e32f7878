//! Reads and prints on threads of their own, so that a stopped terminal holds up no game.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use encoding_rs_io::DecodeReaderBytes;
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_channel::oneshot;
use futures_lite::StreamExt;
use mudverb::Completion;
use rustyline::ExternalPrinter;

use super::editor;

pub enum Event {
    Line(io::Result<String>),
    /// The line up to the cursor, and where its completions go.
    Tab(String, mpsc::Sender<Vec<Completion>>),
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
    requests: mpsc::Sender<()>,
    events: UnboundedReceiver<Event>,
    screen: mpsc::Sender<Print>,
}

impl Terminal {
    pub fn open(prompt: &'static str) -> io::Result<Self> {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_secret = Arc::new(AtomicBool::new(false));
        let ((requests, asked), (sender, events)) = (mpsc::channel(), unbounded());
        let mut editor =
            is_interactive.then(|| editor::open(sender.clone(), is_secret.clone())).transpose()?;
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        thread::spawn(move || match editor {
            Some(editor) => read(editor::lines(editor, prompt), &asked, &sender),
            None => read(piped_lines(), &asked, &sender),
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

    pub fn ask_for_line(&mut self) {
        self.is_reading = self.is_reading || self.requests.send(()).is_ok();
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

/// Passes on one line for each request.
fn read(
    texts: impl Iterator<Item = io::Result<String>>,
    requests: &mpsc::Receiver<()>,
    events: &UnboundedSender<Event>,
) {
    // A paste can hold several lines, and some files end each with a bare CR.
    let mut lines = texts.flat_map(|text| match text {
        Ok(text) => {
            let text = text.replace("\r\n", "\n");
            text.trim_end_matches('\r').split(['\r', '\n']).map(|it| Ok(it.to_owned())).collect()
        }
        Err(error) => vec![Err(error)],
    });
    for () in requests {
        drop(events.unbounded_send(lines.next().map_or(Event::End, Event::Line)));
    }
}

fn piped_lines() -> impl Iterator<Item = io::Result<String>> {
    let lines = BufReader::new(DecodeReaderBytes::new(io::stdin())).split(b'\n');
    lines.map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

fn print(texts: mpsc::Receiver<Print>, mut above_prompt: Option<impl ExternalPrinter>) {
    for (text, done) in texts {
        drop(done.send(match &mut above_prompt {
            Some(printer) => printer.print(text).map_err(io::Error::other),
            None => io::stdout().write_all(text.as_bytes()),
        }));
    }
}

//! One page's WebSocket, as the transport of a session.

use std::io::{self, Cursor};
use std::pin::Pin;
use std::time::Duration;

use futures_lite::future::or;
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, Chain, Join, Take};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::{Instant, Sleep, sleep, timeout};
use tokio_websockets::{CloseCode, Error, Limits, Message, ServerBuilder, WebSocketStream};

use super::http::Upgrade;
use super::messages::{Expects, FromPage, Hint, Prompt, ToPage, public_start};
use crate::{Hosted, Output, Session, Transport};

/// Well below the minute after which proxies give up on a quiet connection.
const BEAT: Duration = Duration::from_secs(15);

/// How long a page has to take the last words.
const GOODBYE: Duration = Duration::from_secs(2);

/// What came with the handshake, and then the rest. It ends if too much comes without a whole message,
/// since the limit on a message's size would not stop an endless run of empty fragments.
type Reader = Take<Chain<Cursor<Vec<u8>>, OwnedReadHalf>>;

pub struct Socket {
    stream: WebSocketStream<Join<Reader, OwnedWriteHalf>>,
    most_unread: u64,
    outgoing: Vec<Message>,
    /// Most prompts are the same as the one before, so its message is kept.
    last_prompt: Option<(Prompt, Message)>,
    next_beat: Pin<Box<Sleep>>,
    ending: CloseCode,
}

pub enum Input {
    Message(FromPage),
    /// A ping or a pong. The library answers it, but it counts towards a flood.
    Control,
    BeatIsDue,
}

impl Socket {
    pub fn new(Upgrade { stream, early, .. }: Upgrade, longest_line: usize) -> Self {
        // JSON spends up to six bytes on one.
        let longest = longest_line.saturating_mul(6).saturating_add(256);
        let most_unread = longest.saturating_mul(2) as u64;
        let (reader, writer) = stream.into_split();
        let stream = tokio::io::join(Cursor::new(early).chain(reader).take(most_unread), writer);
        let limits = Limits::default().max_payload_len(Some(longest));
        let mut socket = Self {
            stream: ServerBuilder::new().limits(limits).serve(stream),
            most_unread,
            outgoing: Vec::new(),
            last_prompt: None,
            next_beat: Box::pin(sleep(BEAT)),
            ending: CloseCode::NORMAL_CLOSURE,
        };
        socket.queue(&ToPage::Hello { longest_line });
        socket
    }

    pub fn tell(&mut self, text: &str) {
        if !text.is_empty() {
            self.queue(&ToPage::Text { text });
        }
    }

    /// The connection closes whether or not the page answers.
    pub async fn close(mut self) {
        let goodbye = async {
            self.outgoing.push(Message::close(Some(self.ending), ""));
            // It fails if the library has a goodbye of its own waiting. Then reading sends that.
            drop(self.flush().await);
            // Closing with input unread would reset the connection, and could lose the last words.
            while let Some(Ok(_)) = self.stream.next().await {}
        };
        drop(timeout(GOODBYE, goodbye).await);
    }

    fn queue(&mut self, message: &ToPage<'_>) {
        self.outgoing.push(message.to_message());
    }

    fn queue_prompt(&mut self, prompt: Prompt) {
        self.last_prompt.take_if(|(last, _)| *last != prompt);
        let (_, message) = self.last_prompt.get_or_insert_with(|| {
            let message = ToPage::Prompt(&prompt).to_message();
            (prompt, message)
        });
        self.outgoing.push(message.clone());
    }

    async fn flush(&mut self) -> io::Result<()> {
        for message in self.outgoing.drain(..) {
            self.stream.feed(message).await.map_err(io::Error::other)?;
        }
        self.stream.flush().await.map_err(io::Error::other)
    }

    /// The cause is left out of the error, since it may quote a password.
    fn fail(&mut self, ending: CloseCode) -> io::Error {
        self.ending = ending;
        io::ErrorKind::InvalidData.into()
    }
}

impl<G: Hosted> Transport<G> for Socket {
    type Input = Input;

    /// A page that has closed its end reads no more either, so that is an error and not `None`.
    async fn receive(&mut self) -> io::Result<Option<Input>> {
        let beat = async {
            self.next_beat.as_mut().await;
            None
        };
        let Some(message) = or(beat, async { Some(self.stream.next().await) }).await else {
            return Ok(Some(Input::BeatIsDue));
        };
        self.stream.get_mut().reader_mut().set_limit(self.most_unread);
        let message = match message {
            Some(Ok(message)) if !message.is_close() => message,
            Some(Ok(_)) | None => return Err(self.fail(CloseCode::GOING_AWAY)),
            Some(Err(Error::PayloadTooLong { .. })) => {
                return Err(self.fail(CloseCode::MESSAGE_TOO_BIG));
            }
            Some(Err(_)) => return Err(self.fail(CloseCode::PROTOCOL_ERROR)),
        };
        if message.is_ping() || message.is_pong() {
            return Ok(Some(Input::Control));
        }
        match message.as_text().and_then(|json| serde_json::from_str(json).ok()) {
            Some(message) => Ok(Some(Input::Message(message))),
            None => Err(self.fail(CloseCode::UNSUPPORTED_DATA)),
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session<G>) {
        match input {
            Input::Message(FromPage::Line { text }) => {
                let private = session.with_shell(|shell, game| public_start(shell, game, &text));
                self.queue(&ToPage::Heard { private });
                session.enter(&text);
            }
            Input::Message(FromPage::Hint { text }) => {
                let hint = session.with_shell(|shell, game| Hint::about(shell, game, &text));
                self.queue(&ToPage::Hint(hint));
            }
            Input::Message(FromPage::Size { columns, rows }) => session.set_window(columns, rows),
            Input::Control => {}
            Input::BeatIsDue => {
                self.next_beat.as_mut().reset(Instant::now() + BEAT);
                self.queue(&ToPage::Beat);
            }
        }
    }

    async fn send(&mut self, output: Output) -> io::Result<()> {
        self.tell(&output.text);
        if let Some(state) = output.state {
            let expects = Expects::of(state, output.is_secret, &output.choices);
            self.queue_prompt(Prompt { text: output.prompt, expects, choices: output.choices });
        }
        self.flush().await
    }
}

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mudverb_host::{Host, Limits, Web};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::tower::Tower;

/// Only turns a hang into a failure.
pub async fn patiently<T>(work: impl Future<Output = T>) -> T {
    timeout(Duration::from_secs(60), work).await.expect("the server has not answered")
}

pub struct Server {
    pub host: Host<Tower>,
    pub telnet: SocketAddr,
    pub web: SocketAddr,
}

impl Server {
    pub fn start(web: Web, change: impl FnOnce(&mut Limits)) -> Self {
        let (host, mut limits) = (Host::new(Tower::default()).unwrap(), Limits::default());
        change(&mut limits);
        let server = host.listen("127.0.0.1:0", limits).unwrap().web("127.0.0.1:0", web).unwrap();
        let [telnet, web] = Vec::from_iter(server.addresses())[..] else { panic!("two listeners") };
        tokio::task::spawn_local(server.serve());
        Self { host, telnet, web }
    }

    pub fn plain() -> Self {
        Self::start(Web::new(), |_| {})
    }

    pub async fn until(&self, holds: impl Fn(&mut Tower) -> bool) {
        patiently(async {
            while !self.host.with(&holds) {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        })
        .await;
    }

    /// Sends a request, and gives all that comes until the server hangs up.
    pub async fn exchange(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(self.web).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        read_to_end(&mut stream).await
    }

    pub async fn get(&self, path: &str) -> String {
        self.exchange(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.web)).await
    }

    /// Opens the WebSocket. The error is the status of a refusal.
    pub async fn open(&self, headers: &[(&'static str, &str)]) -> Result<Page, u16> {
        let mut request = format!("ws://{}/socket", self.web).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match patiently(client_async(request, TcpStream::connect(self.web).await.unwrap())).await {
            Ok((socket, _)) => Ok(Page(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn connect(&self) -> Page {
        let mut page = self.open(&[]).await.unwrap();
        page.next("prompt").await;
        page
    }

    pub async fn join(&self, name: &str) -> Page {
        let mut page = self.connect().await;
        page.enter(name).await;
        page
    }
}

/// A reset is a hang-up too.
pub async fn read_to_end(stream: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    drop(patiently(stream.read_to_end(&mut bytes)).await);
    String::from_utf8_lossy(&bytes).into_owned()
}

pub struct Page(pub WebSocketStream<TcpStream>);

/// What the server sends for a line.
pub struct Reply {
    pub private: Value,
    pub text: String,
    pub prompt: Value,
}

impl Page {
    pub async fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).await.unwrap();
    }

    /// The next message of this type.
    pub async fn next(&mut self, kind: &str) -> Value {
        self.text_until(kind).await.1
    }

    pub async fn enter(&mut self, line: &str) -> Reply {
        self.send(json!({ "type": "line", "text": line })).await;
        let private = self.next("heard").await["private"].take();
        let (text, prompt) = self.text_until("prompt").await;
        Reply { private, text, prompt }
    }

    pub async fn hint(&mut self, line: &str) -> Value {
        self.send(json!({ "type": "hint", "text": line })).await;
        self.next("hint").await
    }

    /// The rest of the text, and the code that the server closes with, if it gives one.
    pub async fn ending(&mut self) -> (String, Option<u16>) {
        let mut text = String::new();
        loop {
            match self.receive().await {
                Ok(message) if message["type"] == "text" => {
                    text += message["text"].as_str().unwrap()
                }
                Ok(_) => {}
                Err(code) => return (text, code),
            }
        }
    }

    async fn text_until(&mut self, kind: &str) -> (String, Value) {
        let mut text = String::new();
        loop {
            let message = self.receive().await.unwrap_or_else(|_| panic!("closed after {text:?}"));
            if message["type"] == kind {
                return (text, message);
            } else if message["type"] == "text" {
                text += message["text"].as_str().unwrap();
            }
        }
    }

    async fn receive(&mut self) -> Result<Value, Option<u16>> {
        loop {
            match patiently(self.0.next()).await {
                Some(Ok(Message::Text(json))) => return Ok(serde_json::from_str(&json).unwrap()),
                Some(Ok(Message::Close(frame))) => return Err(frame.map(|it| it.code.into())),
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return Err(None),
            }
        }
    }
}

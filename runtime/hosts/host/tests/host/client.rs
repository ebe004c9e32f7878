use std::net::SocketAddr;
use std::time::Duration;

use mudverb_host::{Host, Limits};
use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::inn::Inn;

/// Only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub const PROMPT: &[u8] = b"> \xff\xf9";

pub fn shown(bytes: &[&[u8]]) -> String {
    bytes.concat().escape_ascii().to_string()
}

pub fn host(change: impl FnOnce(&mut Limits)) -> Host<Inn> {
    let (host, mut limits) = (Host::new(Inn::default()).unwrap(), Limits::default());
    change(&mut limits);
    host.set_limits(limits);
    host
}

pub fn serve(host: &Host<Inn>) -> SocketAddr {
    let server = host.listen("127.0.0.1:0", host.limits()).unwrap();
    let address = server.address();
    tokio::task::spawn_local(server.serve());
    address
}

pub fn start(change: impl FnOnce(&mut Limits)) -> SocketAddr {
    serve(&host(change))
}

pub async fn until(host: &Host<Inn>, holds: impl Fn(&Inn) -> bool) {
    let waiting = async {
        while !host.with(|inn| holds(inn)) {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(PATIENCE, waiting).await.expect("it never came to pass");
}

pub struct Client(pub BufReader<TcpStream>);

impl Client {
    pub async fn connect(address: SocketAddr) -> Self {
        Self(BufReader::new(TcpStream::connect(address).await.unwrap()))
    }

    pub async fn join(address: SocketAddr) -> Self {
        let mut client = Self::connect(address).await;
        client.read_to(PROMPT).await;
        client.ask(b"bob\r\n", PROMPT).await;
        client
    }

    /// Sends bytes, and gives all that comes up to and with `end`.
    pub async fn ask(&mut self, bytes: &[u8], end: &[u8]) -> String {
        self.0.write_all(bytes).await.unwrap();
        self.read_to(end).await
    }

    pub async fn read_to_hang_up(&mut self) -> String {
        let mut heard = Vec::new();
        timeout(PATIENCE, self.0.read_to_end(&mut heard)).await.unwrap().unwrap();
        shown(&[&heard])
    }

    pub async fn read_to(&mut self, end: &[u8]) -> String {
        let mut heard = Vec::new();
        while !heard.ends_with(end) {
            match timeout(PATIENCE, self.0.read_u8()).await {
                Ok(Ok(byte)) => heard.push(byte),
                _ => panic!("no \"{}\" in \"{}\"", end.escape_ascii(), heard.escape_ascii()),
            }
        }
        heard.escape_ascii().to_string()
    }
}

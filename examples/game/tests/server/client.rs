use std::net::SocketAddr;
use std::time::Duration;

use mudverb_game::Realm;
use mudverb_host::{Host, Limits, Session};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    address: SocketAddr,
    host: Host<Realm>,
    pub console: Session<Realm>,
}

impl Server {
    pub fn start(change: impl FnOnce(&mut Limits)) -> Self {
        let (host, mut limits) = (Host::new(Realm::load().unwrap()).unwrap(), Limits::default());
        change(&mut limits);
        let server = host.listen("127.0.0.1:0", limits).unwrap();
        let (address, console) = (server.address(), host.play_as(host.with(|it| it.console())));
        tokio::task::spawn_local(server.serve());
        Self { address, host, console }
    }

    pub async fn connect(&self) -> Client {
        Client(BufReader::new(TcpStream::connect(self.address).await.unwrap()))
    }

    pub async fn join(&self, name: &str) -> Client {
        let mut client = self.connect().await;
        client.ask(name, "Exits: down, east and north.\r\n\x1b[32m40/40 hp\x1b[0m> ").await;
        client
    }

    pub fn thing_count(&self) -> usize {
        self.host.with(|realm| realm.thing_count())
    }

    pub async fn settles_at(&self, thing_count: usize) {
        let settled = async {
            while self.thing_count() != thing_count {
                sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(PATIENCE, settled).await.expect("a departed connection left something behind");
    }
}

pub struct Client(pub BufReader<TcpStream>);

impl Client {
    pub async fn send(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).await.unwrap();
    }

    pub async fn ask(&mut self, line: &str, expected: &str) {
        self.send(format!("{line}\r\n").as_bytes()).await;
        self.expect(expected).await;
    }

    /// Reads up to the end of `expected`, and gives all that it read.
    pub async fn expect(&mut self, expected: impl AsRef<[u8]>) -> Vec<u8> {
        let (expected, mut heard) = (expected.as_ref(), Vec::new());
        while !heard.ends_with(expected) {
            let read =
                timeout(PATIENCE, self.0.read_until(expected[expected.len() - 1], &mut heard));
            let more = matches!(read.await, Ok(Ok(1..)));
            assert!(more, "no \"{}\" in \"{}\"", expected.escape_ascii(), heard.escape_ascii());
        }
        heard
    }

    /// A reset is a hang-up too.
    pub async fn expect_hang_up(&mut self) {
        let ended = timeout(PATIENCE, self.0.read_to_end(&mut Vec::new())).await;
        assert!(ended.is_ok(), "the server kept the connection");
    }
}

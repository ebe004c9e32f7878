use std::io::{BufReader, Read, Write};
use std::net::TcpStream;

use crate::{PATIENCE, Program};

pub const PASSWORD: &str = "пароль";

pub struct Caller(BufReader<TcpStream>);

impl Caller {
    pub fn connect(program: &Program) -> Self {
        let socket = TcpStream::connect(&program.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(socket))
    }

    pub fn register(program: &Program, name: &str) -> Self {
        let mut caller = Self::connect(program);
        caller.talk(&[(name, "Choose a password: "), (PASSWORD, "again: "), (PASSWORD, "Exits")]);
        caller
    }

    pub fn log_in(program: &Program, name: &str) -> Self {
        let mut caller = Self::connect(program);
        caller.talk(&[(name, "Password: "), (PASSWORD, "Exits")]);
        caller
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(&[bytes, b"\r\n"].concat()).unwrap();
    }

    /// Sends each line, and waits for the text beside it.
    #[track_caller]
    pub fn talk(&mut self, script: &[(&str, &str)]) {
        for (line, expected) in script {
            self.send(line.as_bytes());
            self.expect(expected);
        }
    }

    #[track_caller]
    pub fn expect(&mut self, expected: &str) {
        let (mut heard, mut bytes) = (Vec::new(), self.0.by_ref().bytes());
        while !heard.ends_with(expected.as_bytes()) {
            let Some(Ok(byte)) = bytes.next() else {
                panic!("no {expected:?} in {:?}", String::from_utf8_lossy(&heard));
            };
            heard.push(byte);
        }
    }

    #[track_caller]
    pub fn expect_hang_up(&mut self, last_words: &str) {
        self.expect(last_words);
        self.0.read_to_end(&mut Vec::new()).unwrap();
    }
}

//! The least that a tokio server can do for the same bytes: a task for each connection, on one thread.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

const PROMPT: &[u8] = b"\x1b[32m40/40 hp\x1b[0m> \xff\xf9";

#[derive(Default)]
struct Player {
    text: RefCell<Vec<u8>>,
    has_news: Notify,
}

type Room = Rc<RefCell<Vec<Rc<Player>>>>;

pub async fn serve(address: &str) -> io::Result<()> {
    let (listener, room) = (TcpListener::bind(address).await?, Room::default());
    eprintln!("Listening on {} and doing little.", listener.local_addr()?);
    loop {
        let (socket, _) = listener.accept().await?;
        socket.set_nodelay(true)?;
        tokio::task::spawn_local(converse(socket, room.clone()));
    }
}

async fn converse(mut socket: TcpStream, room: Room) -> io::Result<()> {
    let (reader, mut writer) = socket.split();
    let (mut lines, me) = (BufReader::new(reader).lines(), Rc::<Player>::default());
    let name = lines.next_line().await?.unwrap_or_default();
    room.borrow_mut().push(me.clone());
    let mut output = format!("Welcome, {name}.\r\n").into_bytes();
    loop {
        output.append(&mut me.text.borrow_mut());
        if !output.is_empty() {
            output.extend(PROMPT);
            writer.write_all(&output).await?;
            output.clear();
        }
        let line = tokio::select! {
            biased;
            line = lines.next_line() => line?,
            () = me.has_news.notified() => continue,
        };
        let Some(line) = line else { return Ok(()) };
        let (verb, number) = line.rsplit_once(' ').unwrap_or_default();
        if verb == "say" {
            let speech = format!("{name} says: {number}\r\n");
            for other in room.borrow().iter().filter(|other| !Rc::ptr_eq(other, &me)) {
                other.text.borrow_mut().extend(speech.as_bytes());
                other.has_news.notify_one();
            }
            write!(output, "You say: {number}\r\n")?;
        } else {
            write!(output, "You tell {name}: {number}\r\n{name} tells you: {number}\r\n")?;
        }
    }
}

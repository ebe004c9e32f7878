//! What is said inside the options: NAWS (RFC 1073), TTYPE (RFC 1091), CHARSET (RFC 2066), GMCP and MSSP.

use std::time::SystemTime;

use super::options::{CHARSET, GMCP, MSSP, NAWS, TTYPE};
use super::protocol::{DO, WILL, write_subnegotiation};
use crate::{Gmcp, Hosted, Session};

const TTYPE_IS: u8 = 0;
const TTYPE_SEND: &str = "\x01";

const CHARSET_REQUEST: u8 = 1;
const OFFER_UTF8: &str = "\x01;UTF-8";
const ACCEPT_UTF8: &str = "\x02UTF-8";
const REJECT_CHARSETS: &str = "\x03";

const MSSP_VARIABLE: char = '\x01';
const MSSP_VALUE: char = '\x02';

/// Begins an option that the client has just agreed to, with `verb`.
pub fn begin<G: Hosted>(
    (verb, option): (u8, u8),
    session: &Session<G>,
    started: SystemTime,
    outgoing: &mut Vec<u8>,
) {
    match (verb, option) {
        (WILL, TTYPE) => write_subnegotiation(outgoing, TTYPE, TTYPE_SEND),
        (DO, CHARSET) => write_subnegotiation(outgoing, CHARSET, OFFER_UTF8),
        (DO, MSSP) => write_subnegotiation(outgoing, MSSP, &status(session, started)),
        _ => {}
    }
}

/// Takes a client's subnegotiation. One that makes no sense is ignored.
pub fn read<G: Hosted>(bytes: &[u8], session: &mut Session<G>, outgoing: &mut Vec<u8>) {
    match *bytes {
        [NAWS, a, b, c, d] => {
            session.set_window(u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
        }
        [TTYPE, TTYPE_IS, ref name @ ..] => session.set_terminal(&String::from_utf8_lossy(name)),
        [CHARSET, CHARSET_REQUEST, separator, ref names @ ..] => {
            let mut names = names.split(|&byte| byte == separator);
            let has_utf8 = names.any(|name| name.eq_ignore_ascii_case(b"UTF-8"));
            write_subnegotiation(
                outgoing,
                CHARSET,
                if has_utf8 { ACCEPT_UTF8 } else { REJECT_CHARSETS },
            );
        }
        [GMCP, ref message @ ..] => {
            if let Ok(message) = str::from_utf8(message) {
                session.enter_gmcp(&Gmcp::parse(message));
            }
        }
        _ => {}
    }
}

pub fn write_gmcp(outgoing: &mut Vec<u8>, Gmcp { package, data }: &Gmcp) {
    write_subnegotiation(outgoing, GMCP, format!("{package} {data}").trim_end());
}

fn status<G: Hosted>(session: &Session<G>, started: SystemTime) -> String {
    let host = session.host();
    let mut status = host.call_hook(|_, game| game.status()).unwrap_or_default();
    let players = host.outbox().connections().filter(|it| it.is_logged_in()).count();
    let uptime = started.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    for (name, value) in [("PLAYERS", players.to_string()), ("UPTIME", uptime.to_string())] {
        if status.iter().all(|(given, _)| *given != name) {
            status.push((name, value));
        }
    }
    let plain = |text: &str| text.replace(char::is_control, " ");
    let pair = |(name, value): &(&str, String)| {
        format!("{MSSP_VARIABLE}{}{MSSP_VALUE}{}", plain(name), plain(value))
    };
    status.iter().map(pair).collect()
}

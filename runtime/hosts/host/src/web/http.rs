//! Answers a connection's one request: for a file of the page, or for the WebSocket.

use std::cell::Cell;
use std::convert::Infallible;
use std::future::ready;
use std::io;
use std::net::IpAddr;

use base64::prelude::{BASE64_STANDARD, Engine};
use hyper::body::Incoming;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

use super::Web;
use super::trust::Trust;

/// The most bytes of a request's head. The cookies of a whole domain come with it.
const LONGEST_HEAD: usize = 32 * 1024;

/// Only the page's own files run or style it, nothing is fetched from elsewhere, no string becomes
/// markup, and no other page frames it. A game's stylesheet can hold its fonts and pictures as data.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src 'self' data:; font-src data:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    // The files must match the server that is running now.
    (header::CACHE_CONTROL, "no-cache"),
    (header::CONNECTION, "close"),
];

const TEXT: &str = "text/plain; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub struct Site {
    index: String,
    stylesheet: String,
    trust: Trust,
}

/// A connection whose handshake is done.
pub struct Upgrade {
    pub stream: TcpStream,
    /// What has been read past the request.
    pub early: Vec<u8>,
    pub caller: IpAddr,
}

/// The status and the text that a request is turned down with.
type ErrorPage = (StatusCode, &'static str);

impl Site {
    pub fn new(web: Web) -> io::Result<Self> {
        let title = web.title.replace('&', "&amp;").replace('<', "&lt;");
        Ok(Self {
            index: include_str!("page/index.html").replace("{title}", &title),
            stylesheet: web.stylesheet,
            trust: Trust::new(&web.public_urls, web.proxies)?,
        })
    }

    /// `None` unless the connection has become a WebSocket.
    pub async fn answer(&self, stream: TcpStream, peer: IpAddr) -> Option<Upgrade> {
        let caller = Cell::new(None);
        let service = service_fn(|request| {
            let response = self.route(&request, peer, &caller);
            let response = response.unwrap_or_else(|(status, why)| respond(status, TEXT, why));
            ready(Ok::<_, Infallible>(response))
        });
        let connection = http1::Builder::new()
            .max_buf_size(LONGEST_HEAD)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service);
        let http1::Parts { io, read_buf, .. } = connection.without_shutdown().await.ok()?;
        Some(Upgrade { stream: io.into_inner(), early: read_buf.into(), caller: caller.get()? })
    }

    /// Sets `caller` if it agrees to a WebSocket.
    fn route(
        &self,
        request: &Request<Incoming>,
        peer: IpAddr,
        caller: &Cell<Option<IpAddr>>,
    ) -> Result<Response<String>, ErrorPage> {
        let (path, headers) = (request.uri().path(), request.headers());
        if !self.trust.is_for_the_game(headers) {
            let why = "The game does not know this name. If the game is yours, give it this page's \
                address as its public URL (Web::public_url).";
            return Err((StatusCode::FORBIDDEN, why));
        }
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return Err((StatusCode::NOT_IMPLEMENTED, "Only GET and HEAD are served."));
        }
        if path != "/socket" {
            let (kind, body) = self.file(path).ok_or((StatusCode::NOT_FOUND, "No such page."))?;
            return Ok(respond(StatusCode::OK, kind, body));
        }
        if !self.trust.is_from_the_game(headers) {
            return Err((StatusCode::FORBIDDEN, "Only the game's own page may open a session."));
        }
        let response = agree_to_upgrade(headers).filter(|_| request.method() == Method::GET);
        let response = response.ok_or((StatusCode::BAD_REQUEST, "This is a WebSocket."))?;
        let unclear = (StatusCode::BAD_REQUEST, "X-Forwarded-For must end in an IP address.");
        caller.set(Some(self.trust.caller(peer, headers).ok_or(unclear)?));
        Ok(response)
    }

    fn file(&self, path: &str) -> Option<(&'static str, &str)> {
        Some(match path {
            "/" => (HTML, &self.index),
            "/game.css" => (CSS, &self.stylesheet),
            "/page.css" => (CSS, include_str!("page/page.css")),
            "/icon.svg" => ("image/svg+xml", include_str!("page/icon.svg")),
            "/ansi.js" => (SCRIPT, include_str!("page/ansi.js")),
            "/field.js" => (SCRIPT, include_str!("page/field.js")),
            "/hints.js" => (SCRIPT, include_str!("page/hints.js")),
            "/history.js" => (SCRIPT, include_str!("page/history.js")),
            "/link.js" => (SCRIPT, include_str!("page/link.js")),
            "/main.js" => (SCRIPT, include_str!("page/main.js")),
            "/scrollback.js" => (SCRIPT, include_str!("page/scrollback.js")),
            _ => return None,
        })
    }
}

/// The server's half of a WebSocket's handshake (RFC 6455, section 4.2.2).
fn agree_to_upgrade(headers: &HeaderMap) -> Option<Response<String>> {
    let is_websocket = headers.get(header::UPGRADE)?.as_bytes().eq_ignore_ascii_case(b"websocket");
    if !is_websocket || headers.get(header::SEC_WEBSOCKET_VERSION)? != "13" {
        return None;
    }
    let mut proof = sha1_smol::Sha1::from(headers.get(header::SEC_WEBSOCKET_KEY)?);
    proof.update(b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11");
    let response = Response::builder()
        .status(StatusCode::SWITCHING_PROTOCOLS)
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_ACCEPT, BASE64_STANDARD.encode(proof.digest().bytes()));
    response.body(String::new()).ok()
}

fn respond(status: StatusCode, kind: &'static str, body: &str) -> Response<String> {
    let mut response = Response::new(body.to_owned());
    *response.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

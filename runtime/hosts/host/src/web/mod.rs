//! Serves a game to browsers: a page, and the WebSocket that it plays through.
//!
//! A connection waits in the `lobby` while `http` answers its one request. `trust` decides which pages
//! may open a session and what the caller's address is. From then on `socket` is a transport like any
//! other, which carries the JSON of `messages`.

mod http;
mod lobby;
mod messages;
mod socket;
mod trust;

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::rc::Rc;

use tokio::net::TcpStream;

use crate::{Error, Host, Hosted, Server};
use http::Site;
use lobby::Lobby;
use socket::Socket;

/// How a game's page looks, and how players reach it. Give it to [`Server::web`].
///
/// ```
/// use mudverb_host::Web;
///
/// let web = Web::new()
///     .title("The Inn")
///     .stylesheet(":root { --accent: tomato }")
///     .public_url("https://inn.example.org")
///     .trusted_proxy([127, 0, 0, 1]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Web {
    title: String,
    stylesheet: String,
    public_urls: Vec<String>,
    proxies: Vec<IpAddr>,
}

impl Web {
    /// The plain page, for browsers that come straight to an IP address or to `localhost`.
    pub fn new() -> Self {
        let title = "mudverb".to_owned();
        Self { title, stylesheet: String::new(), public_urls: Vec::new(), proxies: Vec::new() }
    }

    /// Sets the page's title and heading. It is text, not HTML.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = title.into();
        self
    }

    /// Sets CSS that applies after the page's own.
    pub fn stylesheet(mut self, css: impl Into<String>) -> Self {
        self.stylesheet = css.into();
        self
    }

    /// Adds a URL at which players find the page, such as `https://inn.example.org`.
    ///
    /// A game that is reached by a domain name needs one. Anyone can point a name of their own at the
    /// game's address, so the game takes no other name for its own.
    pub fn public_url(mut self, url: impl Into<String>) -> Self {
        self.public_urls.push(url.into());
        self
    }

    /// Adds the address of a reverse proxy. For its connections, the limits and the game see the caller
    /// that it names in `X-Forwarded-For`. From anyone else, that header is ignored.
    pub fn trusted_proxy(mut self, address: impl Into<IpAddr>) -> Self {
        self.proxies.push(address.into().to_canonical());
        self
    }
}

impl Default for Web {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Hosted> Server<G> {
    /// Also serves a page to play on at `address`, such as `"127.0.0.1:8080"`. Its players share the
    /// server's [`Limits`](crate::Limits) with all others.
    ///
    /// # Errors
    ///
    /// When the address cannot be listened on, or a [public URL](Web::public_url) is not a URL.
    pub fn web(self, address: impl ToSocketAddrs, web: Web) -> Result<Self, Error> {
        let site = Rc::new(Site::new(web)?);
        let lobby = Rc::new(Lobby::new(&self.host.limits()));
        let announce = |address| format!("Serving browsers at http://{address}/");
        self.add(address, lobby.room(), announce, move |stream, peer, host| {
            converse(stream, peer, host, site.clone(), lobby.clone())
        })
    }
}

/// One connection, from its first byte to its last.
async fn converse<G: Hosted>(
    stream: TcpStream,
    peer: SocketAddr,
    host: Host<G>,
    site: Rc<Site>,
    lobby: Rc<Lobby>,
) {
    let peer = peer.ip().to_canonical();
    let Some(Some(upgrade)) = lobby.wait(peer, site.answer(stream, peer)).await else { return };
    let caller = upgrade.caller;
    let mut socket = Socket::new(upgrade, G::MAX_LINE);
    match host.accept(caller) {
        // An error means that the connection is broken, so there is nobody to tell.
        Ok(ref mut session) => drop(session.run_in_place(&mut socket).await),
        Err(refusal) => socket.tell(&refusal.to_string()),
    }
    lobby.wait(caller, socket.close()).await;
}

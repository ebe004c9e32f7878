//! Which pages are the game's own, and who is calling.

use std::io::{self, ErrorKind};
use std::net::IpAddr;

use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, Uri};

pub struct Trust {
    origins: Vec<Origin>,
    proxies: Vec<IpAddr>,
}

/// What a browser tells sites apart by.
#[derive(PartialEq)]
struct Origin {
    is_secure: bool,
    name: String,
    port: u16,
}

impl Origin {
    fn parse(url: &str) -> Option<Self> {
        let url: Uri = url.trim().to_ascii_lowercase().parse().ok()?;
        let is_secure = match url.scheme_str()? {
            "http" => false,
            "https" => true,
            _ => return None,
        };
        Some(Self::at(url.authority()?, is_secure))
    }

    fn at(authority: &Authority, is_secure: bool) -> Self {
        let port = authority.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
        Self { is_secure, name: authority.host().to_ascii_lowercase(), port }
    }
}

impl Trust {
    pub fn new(public_urls: &[String], proxies: Vec<IpAddr>) -> io::Result<Self> {
        let origin = |url: &String| {
            Origin::parse(url).filter(|_| url.is_ascii()).ok_or_else(|| {
                let problem = format!(
                    "the public URL {url:?} must be like \"https://inn.example.org\", and in ASCII"
                );
                io::Error::new(ErrorKind::InvalidInput, problem)
            })
        };
        Ok(Self { origins: public_urls.iter().map(origin).collect::<Result<_, _>>()?, proxies })
    }

    /// Whether the request is for a name that the game goes by.
    pub fn is_for_the_game(&self, headers: &HeaderMap) -> bool {
        host(headers).is_some_and(|host| {
            let name = host.host();
            is_direct(name) || self.origins.iter().any(|it| it.name.eq_ignore_ascii_case(name))
        })
    }

    /// Whether the request comes from the game's page, or from no page at all. A browser lets any page
    /// open a WebSocket to anywhere, but always says which page it was.
    pub fn is_from_the_game(&self, headers: &HeaderMap) -> bool {
        let direct = host(headers).filter(|host| is_direct(host.host()));
        headers.get_all(ORIGIN).iter().all(|origin| {
            origin.to_str().ok().and_then(Origin::parse).is_some_and(|origin| {
                self.origins.contains(&origin)
                    || direct.as_ref().is_some_and(|it| Origin::at(it, origin.is_secure) == origin)
            })
        })
    }

    /// `None` if a trusted proxy has sent something other than an address.
    pub fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
        // Each proxy adds its own caller at the end. The caller may have made up what stands before that.
        let lists = headers.get_all("x-forwarded-for").iter();
        let mut earlier = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b','));
        let mut caller = peer;
        while self.proxies.contains(&caller)
            && let Some(entry) = earlier.next_back()
        {
            caller = str::from_utf8(entry).ok()?.trim().parse::<IpAddr>().ok()?.to_canonical();
        }
        Some(caller)
    }
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.as_bytes().try_into().ok()
}

/// Whether a browser reaches `name` without DNS. Any other name may be a stranger's, who serves a page
/// under it and then points it at the game. That page's origin would equal the request's host.
fn is_direct(name: &str) -> bool {
    name.eq_ignore_ascii_case("localhost")
        || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

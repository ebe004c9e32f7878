//! Serves the tests' game to `tests/browser`. Its arguments are pairs, such as `port 8080 proxy 127.0.0.1`.

mod tower;

use std::net::IpAddr;

use mudverb_host::{Host, Limits, Web};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut web = Web::new().title("The <Tower> & Keep").stylesheet(":root { --accent: #fa0 }");
    let (mut port, mut limits) = (0, Limits::default());
    limits.per_address = Some(4);
    let mut arguments = std::env::args().skip(1);
    while let (Some(name), Some(value)) = (arguments.next(), arguments.next()) {
        match name.as_str() {
            "port" => port = value.parse()?,
            "url" => web = web.public_url(value),
            "proxy" => web = web.trusted_proxy(value.parse::<IpAddr>()?),
            _ => return Err(format!("no option {name}").into()),
        }
    }
    Ok(Host::new(tower::Tower::default())?.server(limits).web(("127.0.0.1", port), web)?.run()?)
}

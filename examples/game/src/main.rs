//! Plays the example game at the console, and serves it over telnet or to browsers if asked.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::Parser;
use mudverb_game::Realm;
use mudverb_host::{Host, Limits, Web};

const OPENING: &str = "\
You are at the console, so you can try any role: \"level 101\" makes you an
immortal, \"level 110\" an admin, and \"level 1\" a player again. \"quit\" ends it.
";

/// Play the mudverb example game.
#[derive(Parser)]
struct Options {
    /// Also serve the game over telnet, for example at 127.0.0.1:4000
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,

    /// Also serve a page to play on, for example at 127.0.0.1:8080
    #[arg(long, value_name = "ADDRESS")]
    web: Option<SocketAddr>,

    /// Where players find that page, if they reach it by a domain name
    #[arg(long, value_name = "URL", requires = "web")]
    public_url: Vec<String>,

    /// A reverse proxy in front of that page, which may say who is calling
    #[arg(long, value_name = "IP", requires = "web")]
    trusted_proxy: Vec<IpAddr>,

    /// Keep accounts, characters and bans in this folder. Without it, nothing is written
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,

    /// Turn connections away beyond this many
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().connections)]
    max_connections: usize,
}

fn main() -> anyhow::Result<()> {
    let (options, mut realm) = (Options::parse(), Realm::load()?);
    if let Some(folder) = &options.save {
        realm.save_in(folder)?;
    }
    let wants_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    realm.set_console_colour(io::stdout().is_terminal() && !wants_plain);
    let (keeper, mut limits) = (realm.console(), Limits::default());
    limits.connections = options.max_connections;
    let host = Host::new(realm)?;
    println!("{OPENING}");
    let mut server = host.server(limits);
    if let Some(address) = options.listen {
        server = server.telnet(address)?;
    }
    if let Some(address) = options.web {
        let web = Web::new().title("mudverb example");
        let web = options.public_url.into_iter().fold(web, Web::public_url);
        let web = options.trusted_proxy.into_iter().fold(web, Web::trusted_proxy);
        server = server.web(address, web)?;
    }
    let played = match server.addresses().count() {
        0 => host.console(keeper),
        _ => server.run_with_console(keeper),
    };
    host.with(Realm::finish_saving)?;
    Ok(played?)
}

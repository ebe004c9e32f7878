//! One game, which either prints its own text or is hosted.

use mudverb::prelude::*;
use mudverb_host::{Error, Host, Hosted, Outbox};

/// The console's actor. Callers have higher ones.
const CLERK: u32 = 0;

/// Its outbox, and how many have called.
struct Bank(Option<Outbox<u32>>, u32);

impl Game for Bank {
    type Id = u32;

    fn tell(&mut self, to: u32, text: &str) {
        match &mut self.0 {
            Some(outbox) => outbox.post(to, text),
            None => println!("{text}"),
        }
    }
}

impl Hosted for Bank {
    fn outbox(&mut self) -> &mut Outbox<u32> {
        self.0.get_or_insert_default()
    }

    fn connect(&mut self) -> u32 {
        self.1 += 1;
        self.1
    }

    fn disconnect(&mut self, who: u32) {
        println!("Saved {who}.");
    }
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Bank>) {
    cx.reply("A bank.");
}

#[command(role = anyone)]
fn hang(_: &mut Cx<Bank>) {
    println!("Stuck.");
    std::thread::sleep(2 * crate::PATIENCE);
}

#[command(role = anyone)]
async fn vault(task: Task<Bank>) {
    let secret = task.ask_secret("Password?").await;
    task.with(move |cx| cx.reply(format!("{} bytes.", secret.len()))).await;
}

#[command(role = anyone)]
async fn open(task: Task<Bank>) {
    let kind = task.ask("Which account? ").await;
    task.with(move |cx| cx.reply(format!("Opened {kind}."))).await;
}

#[command(role = anyone)]
fn shutdown(cx: &mut Cx<Bank>) {
    cx.game.outbox().stop();
}

#[cfg(feature = "tokio")]
#[command(role = anyone)]
async fn nap(task: Task<Bank>) {
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    task.with(|cx| cx.reply("You wake.")).await;
}

pub fn run(kind: &str) -> Result<(), Error> {
    let host = || Host::new(Bank(Some(Outbox::default()), 0));
    #[cfg(feature = "telnet")]
    let server = || {
        let mut limits = mudverb_host::Limits::default();
        limits.per_address = Some(limits.connections);
        host()?.listen("127.0.0.1:0", limits)
    };
    match kind {
        "printing" => mudverb_host::console(Bank(None, 0), CLERK),
        "mistaken" => mudverb_host::console(Bank(Some(Outbox::default()), 0), CLERK),
        #[cfg(feature = "telnet")]
        "server" => server()?.run_with_console(CLERK),
        #[cfg(feature = "telnet")]
        "daemon" => server()?.run(),
        #[cfg(feature = "telnet")]
        "embedded" => {
            let server = server()?;
            eprintln!("Listening on {} now.", server.address());
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            Ok(runtime.block_on(server.serve())?)
        }
        _ => host()?.console(CLERK),
    }
}

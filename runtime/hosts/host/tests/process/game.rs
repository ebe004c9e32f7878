//! One game, which either prints its own text or is hosted.

use mudverb::prelude::*;
use mudverb_host::{Error, Host, Hosted, Outbox};

struct Bank(Option<Outbox<()>>);

impl Game for Bank {
    type Id = ();

    fn tell(&mut self, (): (), text: &str) {
        match &mut self.0 {
            Some(outbox) => outbox.post((), text),
            None => println!("{text}"),
        }
    }
}

impl Hosted for Bank {
    fn outbox(&mut self) -> &mut Outbox<()> {
        self.0.get_or_insert_default()
    }

    fn connect(&mut self) {}

    fn disconnect(&mut self, (): ()) {
        println!("Saved.");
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

#[cfg(feature = "tokio")]
#[command(role = anyone)]
async fn nap(task: Task<Bank>) {
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    task.with(|cx| cx.reply("You wake.")).await;
}

pub fn run(kind: &str) -> Result<(), Error> {
    let host = || Host::new(Bank(Some(Outbox::default())));
    match kind {
        "printing" => mudverb_host::console(Bank(None), ()),
        #[cfg(feature = "telnet")]
        "server" => host()?.listen("127.0.0.1:0", Default::default())?.run_with_console(()),
        _ => host()?.console(()),
    }
}

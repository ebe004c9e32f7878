//! The person at the keyboard, or a script piped in their place.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytes;
use rustyline::ExternalPrinter;

use tokio::runtime::Handle;

use super::{Session, editor};

const OPENING: &str = "\
You are at the console, so you can try any role: \"level 101\" makes you an
immortal, \"level 110\" an admin, and \"level 1\" a player again. \"quit\" ends it.
";

/// Why the console stopped.
#[derive(PartialEq)]
pub enum Ending {
    /// The player typed `quit`.
    Quit,
    /// There are no more lines.
    EndOfInput,
}

/// Plays until `quit` or the end of input. With the server's runtime, it also shows what other
/// players do in the meantime.
pub fn play(mut session: Session, server: Option<&Handle>) -> Result<Ending> {
    show(&format!("{OPENING}\n{}", session.output()))?;
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        relay_news(&session, server, None);
        return run(&mut session, plain_lines());
    }
    let mut editor = editor::open(&session)?;
    let printer = server.and_then(|_| editor.create_external_printer().ok());
    relay_news(&session, server, printer.map(|printer| Box::new(printer) as _));

    // With a printer, rustyline waits in select(), and panics if a busy server has left it no
    // file number under 1,024. Losing line editing is better than losing the server.
    let edited = AssertUnwindSafe(|| run(&mut session, editor::lines(&mut editor)));
    catch_unwind(edited).unwrap_or_else(|_| run(&mut session, plain_lines()))
}

fn plain_lines() -> impl Iterator<Item = Result<String>> {
    let lines = BufReader::new(DecodeReaderBytes::new(io::stdin())).split(b'\n');
    lines.map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

fn run(session: &mut Session, input: impl Iterator<Item = Result<String>>) -> Result<Ending> {
    for text in input {
        // A paste can hold several lines, and some files end each with a bare CR.
        for line in text?.trim_end_matches('\r').split(['\r', '\n']) {
            show(&session.input(line))?;
            // The next line is not read meanwhile, so a long script never fills the queue.
            while let Some(wait) = session.next_due() {
                thread::sleep(wait);
                show(&session.run_due())?;
            }
            if session.is_over() {
                return Ok(Ending::Quit);
            }
        }
    }
    Ok(Ending::EndOfInput)
}

/// Prints on a thread of its own, so that a stopped terminal holds up no connection.
fn relay_news(
    session: &Session,
    server: Option<&Handle>,
    mut printer: Option<Box<dyn ExternalPrinter + Send>>,
) {
    let Some(runtime) = server.cloned() else { return };
    let (host, who) = (session.host.clone(), session.actor());
    thread::spawn(move || -> Result<()> {
        while let Some(text) = runtime.block_on(host.news(who)) {
            match &mut printer {
                Some(above_prompt) => above_prompt.print(text)?,
                None => show(&text)?,
            }
        }
        Ok(())
    });
}

fn show(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

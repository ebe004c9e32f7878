//! A span for each line.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use mudverb::prelude::*;
use tracing_subscriber::fmt::format::FmtSpan;

use crate::realm::Realm;

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Its own game, so that the table which the other tests export stays as it is.
#[derive(Default)]
struct Vault;

impl Game for Vault {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn secret_start(&self, line: &str) -> Option<usize> {
        line.starts_with("token ").then_some("token".len())
    }
}

#[command(role = anyone)]
fn token(_: &mut Cx<Vault>, _value: &str) {}

/// What a subscriber prints for each event, and as each span closes.
fn traced<G: Game<Id = usize> + Default>(lines: &[&str]) -> Vec<String> {
    let log = Log::default();
    let writer = log.clone();
    let format = tracing_subscriber::fmt().without_time().with_level(false).with_target(false);
    let subscriber = format.with_span_events(FmtSpan::CLOSE).with_writer(move || writer.clone());
    tracing::subscriber::with_default(subscriber.finish(), || {
        let mut shell = Shell::new(Commands::load().unwrap(), 0);
        lines.iter().for_each(|line| shell.input(&mut G::default(), line).unwrap());
    });
    let text = String::from_utf8(log.0.lock().unwrap().clone()).unwrap();
    text.lines().map(|line| line.trim().to_owned()).collect()
}

#[test]
fn a_line_is_a_span_around_its_handler_and_its_nested_lines_and_holds_no_password() {
    let expected = [
        r#"line{actor=0 line="sudo password" command="sudo"}: inside"#,
        r#"line{actor=0 line="sudo password" command="sudo"}:line{actor=0 line="password" command="password"}: close"#,
        r#"line{actor=0 line="sudo password" command="sudo"}: close"#,
        r#"line{actor=0 line="password" command="password" failure=BadArgument}: close"#,
        r#"line{actor=0 line="" failure=Unknown}: close"#,
    ];
    assert_eq!(
        traced::<Realm>(&["sudo password 1234", "password hunter2", "pasword hunter2;sudo x"]),
        expected
    );
}

#[test]
fn a_span_stops_where_the_game_says_that_a_secret_starts() {
    let lines = traced::<Vault>(&["token hunter2", "token ab;hunter2"]);
    let span = r#"line{actor=0 line="token" command="token"}: close"#;
    assert_eq!(lines, [span; 2]);
}

//! The tables' runners. Each row gets a fresh game.

use std::fmt::Debug;

use mudverb::{FailureKind, prelude::*};

/// Declares a `Realm` with this syntax, that only keeps what it tells.
macro_rules! realm {
    ($syntax:expr) => {
        #[derive(Default)]
        pub struct Realm(Vec<String>);

        impl Game for Realm {
            type Id = usize;
            const SYNTAX: Syntax = $syntax;

            fn tell(&mut self, _to: usize, text: &str) {
                self.0.push(text.into());
            }
        }

        impl $crate::tables::Tables for Realm {
            fn screen(&self) -> &[String] {
                &self.0
            }
        }
    };
}
pub(crate) use realm;

pub trait Tables: Game<Id = usize> + Default {
    fn screen(&self) -> &[String];

    /// After each input to a shell, the player reads this, with ` / ` between messages.
    #[track_caller]
    fn reads(table: &[(&str, &str)]) {
        report(table.iter().map(|&(input, screen)| {
            let (mut game, mut shell) = (Self::default(), Shell::new(Commands::load().unwrap(), 0));
            for line in input.split('\n') {
                // Failures are on the screen as well.
                shell.input(&mut game, line).ok();
            }
            (input, game.screen().join(" / "), screen.to_owned())
        }));
    }

    /// Each line fails, and the player reads this before any usage.
    #[track_caller]
    fn explains(table: &[(&str, &str)]) {
        report(table.iter().map(|&(line, message)| {
            let result = Commands::load().unwrap().dispatch(&mut Self::default(), 0, line);
            let text = result.err().map(|failure| failure.to_string()).unwrap_or_default();
            (line, text.lines().next().unwrap_or_default().to_owned(), message.to_owned())
        }));
    }

    /// Each line has these completions, which are understood when typed back.
    #[track_caller]
    fn completes(table: &[(&str, &[&str])]) {
        let commands = Commands::<Self>::load().unwrap();
        report(table.iter().map(|&(line, expected)| {
            let offers = commands.complete(&Self::default(), 0, line).into_iter().map(|offer| {
                let typed = format!("{}{}", &line[..offer.range.start], offer.text);
                match commands.dispatch(&mut Self::default(), 0, &typed) {
                    Err(failure) if !is_unfinished(&failure) => format!("{typed}: {failure}"),
                    _ => offer.text,
                }
            });
            let mut offers: Vec<_> = offers.collect();
            offers.sort();
            (line, offers, expected.iter().map(|&text| text.to_owned()).collect())
        }));
    }

    /// Each topic has this help.
    #[track_caller]
    fn helps(table: &[(&str, &str)]) {
        report(table.iter().map(|&(topic, text)| {
            let help = Commands::<Self>::load().unwrap().help(&Self::default(), 0, topic);
            (topic, help.map(|help| help.to_string()).unwrap_or_default(), text.to_owned())
        }));
    }
}

fn is_unfinished(failure: &Failure) -> bool {
    match failure.reason() {
        mudverb::Reason::BadArgument(bad) => bad.word.is_empty(),
        _ => failure.kind() == FailureKind::Incomplete,
    }
}

/// Fails with every wrong row, not only the first.
#[track_caller]
fn report<'a, T: PartialEq + Debug>(rows: impl Iterator<Item = (&'a str, T, T)>) {
    let wrong: String = rows
        .filter(|(_, got, expected)| got != expected)
        .map(|(line, got, expected)| format!("\n{line:?}\n   got {got:?}\n  want {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{wrong}");
}

//! A line that `dispatch` takes, with each `;` inside a quoted value, is one command in a shell.

#![no_main]

use mudverb::prelude::*;

/// The values that each command has got.
#[derive(Default)]
struct Desk(Vec<Vec<String>>);

impl Game for Desk {
    type Id = ();
    const SYNTAX: Syntax = Syntax::new().single_quotes().comment("//");

    fn tell(&mut self, (): (), _: &str) {}
}

#[command(role = anyone, alias("@", flag = AA_IMM_ARGS))]
fn words(cx: &mut Cx<Desk>, values: Vec<String>) {
    cx.game.0.push(values);
}

#[command(role = anyone)]
fn keyed(cx: &mut Cx<Desk>, #[arg(named)] title: String) {
    cx.game.0.push(vec![title]);
}

#[command(role = anyone)]
fn listed(cx: &mut Cx<Desk>, #[arg(sep = ',')] values: Vec<String>) {
    cx.game.0.push(values);
}

#[command(role = anyone, pattern = "{who}:{text}")]
fn note(cx: &mut Cx<Desk>, who: String, text: String) {
    cx.game.0.push(vec![who, text]);
}

/// Whether the line has the value between two quotes, which are then no part of it.
fn is_quoted(value: &str, line: &str) -> bool {
    let line = line.replace('\\', "");
    let value = value.replace('\\', "");
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»'), ('「', '」')];
    let count = |(open, close)| line.matches(&format!("{open}{value}{close}")).count();
    line.matches(&value).count() == 1 && pairs.into_iter().any(|pair| count(pair) == 1)
}

fn check(line: &str) {
    let (commands, mut direct) = (Commands::load().unwrap(), Desk::default());
    if commands.dispatch(&mut direct, (), line).is_err() {
        return;
    }
    let quoted = direct.0[0].iter().filter(|value| is_quoted(value, line));
    if quoted.map(|value| value.matches([';', '；']).count()).sum::<usize>() != line.matches([';', '；']).count() {
        return;
    }
    let (mut desk, mut shell) = (Desk::default(), Shell::new(commands, ()));
    shell.input(&mut desk, line).unwrap();
    assert_eq!((desk.0, shell.last_failure()), (direct.0, None), "{line:?}");
}

libfuzzer_sys::fuzz_target!(|arguments: &str| {
    for start in ["words ", "@", "keyed title=", "listed ", "note "] {
        check(&format!("{start}{arguments}"));
    }
});

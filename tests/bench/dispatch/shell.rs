//! The same lines through a shell that holds 20 aliases, and the worst that its limits allow.

use divan::Bencher;
use fastrand::Rng;
use mudverb::prelude::*;

use crate::common::{ACTOR, LINES, Ledger, lines, play, verbs};
use crate::plain::Realm;

#[command(role = anyone)]
fn step(cx: &mut Cx<Realm>) {
    cx.game.ledger.note(1, 0);
}

#[command(role = anyone)]
fn grab(cx: &mut Cx<Realm>, thing: &str) {
    cx.game.ledger.note(2, thing.len());
}

/// Each name, and the verb that it stands for.
fn aliases() -> (Vec<String>, Vec<String>) {
    let verbs = verbs(750).into_iter().step_by(37).take(20);
    verbs.enumerate().map(|(number, verb)| (format!("{}{number}", &verb[..1]), verb)).unzip()
}

/// Times `typed`, and checks that it does what `dispatch` does with `meant`.
fn contend(bencher: Bencher, typed: &[String], meant: &[String]) {
    let (commands, mut expected) = (Commands::load().unwrap(), Realm::default());
    play(commands, &mut expected, meant);
    let (mut shell, (names, verbs)) = (Shell::new(commands, ACTOR), aliases());
    names.iter().zip(&verbs).for_each(|(name, verb)| shell.set_alias(name, verb).unwrap());
    let mut realm = Realm::default();
    bencher.bench_local(|| {
        realm.ledger = Ledger::default();
        typed.iter().for_each(|line| shell.input(&mut realm, line).unwrap());
        assert_eq!(realm.ledger, expected.ledger);
    });
}

#[divan::bench(sample_count = 1000)]
fn plain_line(bencher: Bencher) {
    contend(bencher, &lines(&verbs(750)), &lines(&verbs(750)));
}

#[divan::bench(sample_count = 300)]
fn alias(bencher: Bencher) {
    let (names, verbs) = aliases();
    contend(bencher, &lines(&names), &lines(&verbs));
}

/// Two short commands, and then a plain line.
#[divan::bench(sample_count = 200)]
fn three_stacked(bencher: Bencher) {
    let (mut rng, short) = (Rng::with_seed(3), ["step", "grab key", "grab lantern"]);
    let mut meant = Vec::with_capacity(3 * LINES);
    for last in lines(&verbs(750)) {
        meant.extend([0, 1].map(|_| short[rng.usize(..short.len())].to_owned()));
        meant.push(last);
    }
    contend(bencher, &meant.chunks(3).map(|three| three.join(";")).collect::<Vec<_>>(), &meant);
}

/// One line an iteration, against the game of `long_lines`.
mod worst {
    use super::*;
    use crate::long_lines::Realm;

    fn time(bencher: Bencher, aliases: impl IntoIterator<Item = (String, String)>, line: &str) {
        let mut shell = Shell::new(Commands::load().unwrap(), ());
        aliases.into_iter().for_each(|(name, text)| shell.set_alias(&name, &text).unwrap());
        bencher.bench_local(|| {
            shell.input(&mut Realm, line).unwrap();
            assert!(shell.last_failure().is_some());
        });
    }

    /// 100 aliases whose names share this many Cyrillic letters, chained 16 deep and stacked 32 times.
    #[divan::bench(args = [10, 100, 2000])]
    fn chains(bencher: Bencher, letters: usize) {
        let name = |number: usize| format!("{}{number}", "ж".repeat(letters));
        let chain = (1..99).map(|number| (name(number), name(number - 1)));
        let ends = [(name(0), "list".into()), ("a".into(), name(14))];
        time(bencher, chain.chain(ends), &["a"; 32].join(";"));
    }

    /// All that one line may expand to, as this many of the commands that take longest to refuse.
    #[divan::bench(args = [4, 32])]
    fn hard_commands(bencher: Bencher, count: usize) {
        let text = format!("walk{}", " １".repeat(Realm::MAX_EXPANDED / count / 4 - 1));
        time(bencher, [("a".into(), text)], &vec!["a"; count].join(";"));
    }
}

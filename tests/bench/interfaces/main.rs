//! Each interface beside an `FxHashMap` of handlers. The two take turns, and each ratio is of their
//! fastest passes.

#[macro_use]
#[path = "../common/mod.rs"]
#[allow(unused_macros)]
mod common;

mod features;
mod game;
mod growth;
mod map;

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::{ACTOR, LINES, lines, play, ranked_verbs, short_lines};
use game::Realm;
use map::Map;
use mudverb::prelude::*;

/// Whether the row's name holds one of the program's arguments, if it has any.
fn is_wanted(name: &str) -> bool {
    let words: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}

fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

fn fastest(mut round: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    let (began, mut best) = (Instant::now(), round());
    while began.elapsed() < Duration::from_millis(500) {
        let next = round();
        best = [best[0].min(next[0]), best[1].min(next[1])];
    }
    best
}

fn each<T: AsRef<str>>(texts: &[T], change: impl Fn(&str) -> String) -> Vec<String> {
    texts.iter().map(|text| change(text.as_ref())).collect()
}

fn random(texts: &[&str]) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(5);
    (0..LINES).map(|_| texts[rng.usize(..texts.len())].to_owned()).collect()
}

fn main() {
    let (commands, map, verbs) = (Commands::<Realm>::load().unwrap(), Map::new(), ranked_verbs());
    let (whole, mut realm) = (lines(&verbs), Realm::default());
    play(commands, &mut realm, &whole);
    assert_eq!(realm.ledger, map.play(&whole));

    let beside =
        |baseline: &[String], name: &str, typed: &[String], work: &mut dyn FnMut(&[String])| {
            if !is_wanted(name) {
                return;
            }
            let [ours, theirs] =
                fastest(|| [time(|| work(typed)), time(|| _ = black_box(map.play(baseline)))]);
            let [ours, theirs] = [ours / typed.len() as f64, theirs / LINES as f64];
            println!("{:8.2}  {name} ({:.0} ns)", ours / theirs, ours * 1e9);
        };
    let row = |name: &str, typed: &[String], work: &mut dyn FnMut(&[String])| {
        beside(&whole, name, typed, work);
    };

    println!("As a multiple of the map's time for the same lines, which it gets without CR LF:");
    let short = short_lines(&verbs);
    for (name, typed) in [
        ("a verb and a short word", &short),
        ("a short line, ending in CR LF", &each(&short, |line| format!("{line}\r\n"))),
    ] {
        beside(&short, name, typed, &mut |typed| play(commands, &mut realm, typed));
    }

    println!("\nAs a multiple of the map's time for a whole verb and free text:");
    let starts = each(&verbs, |verb| {
        verb[..1 + verb.bytes().map(usize::from).sum::<usize>() % verb.len()].into()
    });
    let starts: Vec<_> = starts.into_iter().filter(|it| !["area", "tp"].contains(&&**it)).collect();
    for (name, typed) in [
        ("a whole verb and free text", whole.clone()),
        ("the same, ending in CR LF", each(&whole, |line| format!("{line}\r\n"))),
        ("a random abbreviation", lines(&starts)),
        ("a prefix verb", each(&whole, |line| format!("'{line}"))),
        ("accented free text", each(&whole, |line| format!("{line} déjà"))),
        (
            "Cyrillic, accented or Chinese verbs",
            lines(&each(&["сказать", "équiper", "看"], str::to_owned)),
        ),
        ("one enum argument", random(&["weather rain", "weather cloudy", "weather heavy-snow"])),
        ("the second of two overloads", random(&["tp bob", "tp annabel"])),
        ("a pattern", random(&["insert red key into old bag", "insert lamp in chest"])),
        (
            "a namespace, a number, two keys and a switch",
            random(&["area edit 1 first=1000 last=1100 --quiet"]),
        ),
    ] {
        row(name, &typed, &mut |typed| play(commands, &mut realm, typed));
    }

    let own_verbs: Vec<_> = (0..100).map(|number| format!("use{number}")).collect();
    let mut room = Realm { nearby: vec![Actions::default(); 20], ..Realm::default() };
    for (number, verb) in own_verbs.iter().enumerate() {
        room.nearby[number / 5].add_action(verb, AA_VERB, |_| true).unwrap();
    }
    for (name, typed) in [("20 objects nearby", &whole), ("one of their verbs", &lines(&own_verbs))]
    {
        row(name, typed, &mut |typed| play(commands, &mut room, typed));
    }

    let (mut shell, aliases) =
        (Shell::new(commands, ACTOR), each(&verbs[..20], |it| format!("{it}1")));
    aliases.iter().zip(&verbs).for_each(|(name, verb)| shell.set_alias(name, verb).unwrap());
    for (name, typed) in [
        ("a shell with 20 aliases: a plain line", &whole),
        ("an alias", &lines(&aliases)),
        ("three stacked", &each(&whole, |line| format!("onward;onward;{line}"))),
    ] {
        row(name, typed, &mut |typed| {
            typed.iter().for_each(|line| shell.input(&mut realm, line).unwrap());
            assert!(shell.last_failure().is_none());
        });
    }

    row("a command that asks, with its answer", &random(&["yes", "no"]), &mut |answers| {
        for line in answers.iter().flat_map(|answer| ["reconsider", answer]) {
            shell.input(&mut realm, line).unwrap();
            assert!(shell.last_failure().is_none());
        }
    });

    // A letter too many, or a wrong one, anywhere. No made-up verb has a `q`.
    let typos = lines(&each(&verbs, |verb| {
        let sum = verb.bytes().map(usize::from).sum::<usize>();
        let at = sum % verb.len();
        format!("{}q{}", &verb[..at], &verb[at + sum / 7 % 2..])
    }));
    let is_typo = |line: &String| commands.dispatch(&mut realm, ACTOR, line).is_err();
    let typos = Vec::from_iter(typos.into_iter().filter(is_typo));
    for (name, typed) in [
        ("a typo, with its text", typos),
        ("a bad argument, with its text", random(&["area edit x", "weather 7"])),
    ] {
        row(name, &typed[..1000], &mut |typed| {
            for line in typed {
                black_box(commands.dispatch(&mut realm, ACTOR, line).unwrap_err().to_string());
            }
        });
    }
    let two_letters: Vec<_> = verbs.iter().filter_map(|verb| Some(verb.get(..2)?.into())).collect();
    row("completing two letters", &two_letters, &mut |typed| {
        assert!(typed.iter().all(|start| !commands.complete(&realm, ACTOR, start).is_empty()));
    });
    for (name, topics) in [("help on one command", &verbs[..]), ("help on all", &[String::new()])] {
        row(name, topics, &mut |topics| {
            assert!(topics.iter().all(|topic| commands.help(&realm, ACTOR, topic).is_some()));
        });
    }

    println!("\nEach feature in a game that has them all, small and large:");
    let commands = Commands::load().unwrap();
    for features::Row { name, lines, has_guards } in features::rows() {
        for (line, size) in lines.into_iter().zip(features::SIZES) {
            let realm = features::Realm::new(size);
            let mut realm = if has_guards { realm } else { realm.without_guards() };
            row(name, &vec![line; 1000], &mut |typed| play(commands, &mut realm, typed));
            assert_eq!(realm.handled % 1000, 0);
        }
    }
    growth::print();
}

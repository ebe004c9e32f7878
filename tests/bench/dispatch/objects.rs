//! What objects and the fallback add to a line that is not theirs.

use divan::Bencher;
use mudverb::prelude::*;

use crate::common::{ACTOR, lines, play, verbs};
use crate::text::contend;
use crate::world::Realm;

/// Verbs that are neither global ones nor abbreviations of them.
fn other_verbs() -> impl Iterator<Item = String> {
    let global = verbs(750);
    verbs(7500)
        .into_iter()
        .filter(move |verb| !global.iter().any(|global| global.starts_with(verb)))
}

fn offering(verbs: impl Iterator<Item = String>) -> Actions<Realm> {
    let mut actions = Actions::default();
    for verb in verbs {
        actions.add_action(verb, AA_VERB, |_| true).unwrap();
    }
    actions
}

/// Objects nearby, with five actions each, and objects in the world.
#[divan::bench(args = ["0 of 0", "20 of 20", "200 of 200", "20 of 100000"], sample_count = 500)]
fn global_command(bencher: Bencher, counts: &str) {
    let counts = counts.split_once(" of ").unwrap();
    let [nearby, total]: [usize; 2] = [counts.0, counts.1].map(|count| count.parse().unwrap());
    let mut others = other_verbs();
    let kinds: Vec<_> = (0..nearby).map(|_| offering(others.by_ref().take(5))).collect();
    let things = kinds.into_iter().cycle().take(total).collect();
    let mut realm = Realm { things, nearby: (0..nearby).collect(), ..Realm::default() };
    let commands = Commands::load().unwrap();
    contend(bencher, &verbs(750), |lines| {
        play(commands, &mut realm, lines);
        std::mem::take(&mut realm.ledger)
    });
}

/// The lookup alone. A failed dispatch would add its suggestions, which `finding` times.
#[divan::bench(args = [5, 500])]
fn miss_in_fallback(bencher: Bencher, socials: usize) {
    let realm = Realm { socials: offering(other_verbs().take(socials)), ..Realm::default() };
    let (commands, lines) =
        (Commands::load().unwrap(), lines(&other_verbs().skip(500).collect::<Vec<_>>()));
    bencher.bench_local(|| {
        assert!(lines.iter().all(|line| commands.dry_run(&realm, ACTOR, line).is_empty()))
    });
}

/// The same miss through `dispatch`, whose suggestions look at each verb's summary.
#[divan::bench(args = [5, 500], sample_count = 20)]
fn miss_in_fallback_with_suggestions(bencher: Bencher, socials: usize) {
    let mut realm = Realm { socials: offering(other_verbs().take(socials)), ..Realm::default() };
    let (commands, lines) =
        (Commands::load().unwrap(), lines(&other_verbs().skip(500).collect::<Vec<_>>()));
    bencher.bench_local(|| {
        assert!(lines.iter().all(|line| commands.dispatch(&mut realm, ACTOR, line).is_err()))
    });
}

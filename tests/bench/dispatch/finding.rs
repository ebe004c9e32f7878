//! Suggestions and completion among 750 verbs.

use divan::Bencher;
use mudverb::{Commands, Reason};

use crate::common::{ACTOR, LINES, lines, verbs};
use crate::plain::Realm;

/// Each verb has two letters swapped.
#[divan::bench(sample_count = 20)]
fn unknown_verb(bencher: Bencher) {
    let (commands, mut realm) = (Commands::load().unwrap(), Realm::default());
    let slips = verbs(750).into_iter().filter(|verb| verb.len() > 2).map(|verb| {
        let mut letters = verb.into_bytes();
        letters.swap(1, 2);
        String::from_utf8(letters).unwrap()
    });
    let lines = lines(
        &slips
            .filter(|slip| commands.dispatch(&mut realm, ACTOR, slip).is_err_and(has_suggestions))
            .collect::<Vec<_>>(),
    );
    bencher.bench_local(|| {
        assert!(
            lines
                .iter()
                .all(|line| commands.dispatch(&mut realm, ACTOR, line).is_err_and(has_suggestions))
        );
    });
}

fn has_suggestions(failure: mudverb::Failure) -> bool {
    matches!(failure.reason(), Reason::Unknown { suggestions, .. } if !suggestions.is_empty())
}

#[divan::bench(args = [1, 2, 3], sample_count = 20)]
fn complete_after_letters(bencher: Bencher, letters: usize) {
    let (commands, realm) = (Commands::load().unwrap(), Realm::default());
    let verbs = verbs(750);
    let starts: Vec<_> =
        verbs.iter().filter_map(|verb| verb.get(..letters)).cycle().take(LINES).collect();
    bencher.bench_local(|| {
        assert!(starts.iter().all(|start| !commands.complete(&realm, ACTOR, start).is_empty()))
    });
}

//! Random lines against every signature of the table.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::{
    lines,
    oracle::{self, NearMiss, Outcome},
    realm::play,
    table,
};

const LINES_PER_SIGNATURE: usize = 250;

/// Each signature's lines, with what the manual says of them.
fn trials() -> impl Iterator<Item = Vec<(String, Outcome)>> {
    table::signatures().into_iter().zip(0..).map(|(signature, seed)| {
        let mut rng = Rng::with_seed(seed);
        let trial = |_| {
            let text = lines::random(&signature, &mut rng);
            (format!("{} {text}", signature.verb), oracle::read(&signature, &text))
        };
        (0..LINES_PER_SIGNATURE).map(trial).collect()
    })
}

#[test]
fn the_binder_agrees_with_the_oracle() {
    let mut report = Vec::new();
    for trials in trials() {
        let mut disagreements = BTreeSet::new();
        for (line, expected) in trials {
            let actual = play(&line);
            let agrees = match &expected {
                Outcome::Runs { values, .. } => actual.as_ref() == Ok(values),
                Outcome::Invalid | Outcome::Refused(_) | Outcome::Unfit => actual.is_err(),
                Outcome::Unclear => true,
            };
            if !agrees {
                disagreements.insert((line.len(), format!("{line}: {expected:?}, but {actual:?}")));
            }
        }
        report.extend(disagreements.into_iter().take(3).map(|(_, shortest)| shortest));
    }
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[test]
fn the_lines_reach_every_rule() {
    let mut outcomes = Vec::new();
    for trials in trials() {
        let runs = trials.iter().filter(|(_, it)| matches!(it, Outcome::Runs { .. })).count();
        assert!(runs >= 10, "only {runs} lines like {:?} fit", trials[0].0);
        outcomes.extend(trials.into_iter().map(|(_, outcome)| outcome));
    }
    let count = |test: &dyn Fn(&Outcome) -> bool| outcomes.iter().filter(|it| test(it)).count();
    let refused = |why| count(&|it| matches!(it, Outcome::Refused(other) if *other == why));

    for (rule, count, least) in [
        ("fits", count(&|it| matches!(it, Outcome::Runs { .. })), 4000),
        ("gives back", count(&|it| matches!(it, Outcome::Runs { gave_back: true, .. })), 400),
        ("invalid", count(&|it| matches!(it, Outcome::Invalid)), 400),
        ("unfit", count(&|it| matches!(it, Outcome::Unfit)), 2000),
        ("a word given back", refused(NearMiss::GivenBack), 100),
        ("a word like a number", refused(NearMiss::LikeNumber), 20),
        ("an option last", refused(NearMiss::LastOption), 20),
        ("a longer pattern's word", refused(NearMiss::Literal), 100),
    ] {
        assert!(count >= least, "{rule}: only {count} lines");
    }
    assert!(count(&|it| matches!(it, Outcome::Unclear)) < outcomes.len() / 20);
}

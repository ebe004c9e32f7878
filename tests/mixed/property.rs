//! No mix of features gets round a role, a guard or a secret.

use fastrand::Rng;
use mudverb::prelude::*;

use crate::{
    editions::{NoSecrets, NoStaff, Whole},
    plan::Plan,
    play::Play,
    script::{self, Step},
    witness::{Counts, Run, Source},
    world::{ADMIN, World},
};

const SEEDS: u64 = 80;
const STEPS: usize = 40;

/// How often each thing must happen, or the games show little.
const COVERAGE: [(&str, usize); 20] = [
    ("Global ran", 300),
    ("Nomask ran", 50),
    ("Object ran", 200),
    ("Fallback ran", 30),
    ("Guard ran", 50),
    ("Shadow ran", 200),
    ("force handled", 30),
    ("force denied", 30),
    ("run handled", 50),
    ("run denied", 20),
    ("run_as handled", 15),
    ("run_as denied", 10),
    ("task resumed", 30),
    ("task cancelled", 4),
    ("password changed", 40),
    ("hidden typed", 20),
    ("Guard stopped a forced line", 10),
    ("Object stopped a forced line", 20),
    ("compared without staff", 1000),
    ("compared without secrets", 1000),
];

/// The handlers that a line itself reached, on a copy of the world, and whether it was handled.
fn reached(world: &World<Whole>, who: usize, line: &str, depth: usize) -> (Vec<Run>, bool) {
    let mut world = world.clone();
    world.witness.chain = vec![who];
    world.witness.runs.clear();
    let handled = Commands::load().unwrap().dispatch(&mut world, who, line).is_ok();
    assert!(world.witness.offences.is_empty(), "{line:?}: {:?}", world.witness.offences);
    let runs = world.state.witness.runs.into_iter();
    let runs = runs.filter(|(at, run)| *at == depth && run.source != Source::Shadow);
    (runs.map(|(_, run)| run).collect(), handled)
}

/// Where a guard or an object stops the victim's own line, the forced one runs nothing more.
fn compare(
    world: &mut World<Whole>,
    forcer: usize,
    victim: usize,
    line: &str,
) -> Result<(), String> {
    let (typed, handled) = reached(world, victim, line, 0);
    let Some(stop) = typed.last().map(|run| run.source) else { return Ok(()) };
    if !handled || !matches!(stop, Source::Guard | Source::Object) {
        return Ok(());
    }
    // A forced line picks among what the whole chain may use, so it may mean another verb.
    let commands = Commands::load().unwrap();
    let globals = |who| {
        let candidates = commands.dry_run(world, who, line).into_iter();
        let globals = candidates.filter(|it| it.object.is_none());
        globals.map(|it| it.command.path().to_owned()).collect::<Vec<_>>()
    };
    if globals(victim).iter().any(|path| !globals(forcer).contains(path)) {
        return Ok(());
    }
    let (forced, _) = reached(world, forcer, &format!("compel {victim} {line}"), 1);
    world.witness.count(format!("{stop:?} stopped a forced line"));
    // Where the chain lacks one of the victim's commands, the fallback is asked, and its guards stand.
    // The dry run misses that if a hidden command has taken the line from that one.
    let is_fallbacks_guard =
        |run: &Run| run.source == Source::Guard && run.this == victim && run.name.contains('#');
    if forced.iter().all(|run| typed.contains(run) || is_fallbacks_guard(run)) {
        return Ok(());
    }
    Err(format!("typed, it reached {typed:?}\nforced, it reached {forced:?}"))
}

fn same(whole: &[String], other: &[String], without: &str) -> Result<(), String> {
    if whole == other {
        return Ok(());
    }
    let alike = whole.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (with, other) = (whole.get(alike), other.get(alike));
    Err(format!("with {without}: {with:?}\nwithout: {other:?}\nof {whole:?}"))
}

/// The whole game, and each other edition for as long as it must read the same.
struct Trial {
    whole: Play<Whole>,
    no_staff: Option<Play<NoStaff>>,
    no_secrets: Option<Play<NoSecrets>>,
}

impl Trial {
    fn step(&mut self, step: &Step) -> Result<(), String> {
        let read = self.whole.step(step);
        let world = &mut self.whole.world;
        if let Step::Compare { forcer, victim, line } = step {
            return compare(world, *forcer, *victim, line);
        }
        if !world.witness.offences.is_empty() {
            return Err(format!("{:?}\n{read:#?}", world.witness.offences));
        }

        // A forcer may learn that a line was denied at an object.
        if world.ranks[0] == ADMIN || world.witness.denied_at_object {
            self.no_staff = None;
        }
        if let Step::TypeHidden(_) = step {
            world.witness.count("hidden typed");
            self.no_secrets = None;
        }
        if let Some(play) = &mut self.no_staff {
            world.witness.count("compared without staff");
            same(&read, &play.step(step), "denied commands")?;
        }
        if let Some(play) = &mut self.no_secrets {
            world.witness.count("compared without secrets");
            same(&read, &play.step(step), "hidden commands")?;
        }
        Ok(())
    }
}

fn try_seed(seed: u64) -> Result<Counts, String> {
    let mut rng = Rng::with_seed(seed);
    let (plan, script) = (Plan::random(&mut rng), script::random(&mut rng, STEPS));
    let mut trial = Trial {
        whole: Play::new(&plan),
        no_staff: Some(Play::new(&plan)),
        no_secrets: Some(Play::new(&plan)),
    };
    for (index, step) in script.iter().enumerate() {
        trial.step(step).map_err(|why| {
            format!("seed {seed}, {step:?}\n{why}\nin {plan:?}\nafter {:?}", &script[..index])
        })?;
    }
    Ok(trial.whole.world.state.witness.counts)
}

#[test]
fn no_mix_of_features_gets_round_a_role_a_guard_or_a_secret() {
    let mut totals = Counts::new();
    for seed in 0..SEEDS {
        for (what, count) in try_seed(seed).unwrap_or_else(|why| panic!("{why}")) {
            *totals.entry(what).or_default() += count;
        }
    }

    for (what, least) in COVERAGE {
        assert!(totals.get(what).is_some_and(|&count| count >= least), "{what} in {totals:#?}");
    }
}

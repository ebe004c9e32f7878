//! Keeps its own account of the chain, and notes whatever runs against it.
//!
//! It cannot assert on the spot, since the library catches a handler's panic.

use std::collections::BTreeMap;

use mudverb::{FailureKind, prelude::*};

use crate::world::{Need, PLAYERS, Stage};

/// Scripts type this only as the argument of a `nomask` command.
pub const PASSWORD: &str = "hunter2";

/// Every way in which scripts spell a `nomask` verb that anyone may use.
const NOMASK_WORDS: [&str; 4] = ["qui", "quit", "pas", "password"];

/// Whose code is running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Global,
    Nomask,
    Object,
    Fallback,
    Guard,
    Shadow,
}

/// How a nested line is dispatched.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Run,
    Force(usize),
    RunAs(usize),
}

/// A handler that ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub name: String,
    pub source: Source,
    pub this: usize,
}

pub type Counts = BTreeMap<String, usize>;

#[derive(Clone, Default)]
pub struct Witness {
    pub chain: Vec<usize>,
    pub depth: usize,
    /// Whether `nomask` commands are out of reach.
    masked: bool,
    /// Each with its depth.
    pub runs: Vec<(usize, Run)>,
    /// Whether a line was denied where its actor alone would have met an admin's object.
    pub denied_at_object: bool,
    pub offences: Vec<String>,
    pub counts: Counts,
}

impl Witness {
    pub fn count(&mut self, what: impl Into<String>) {
        *self.counts.entry(what.into()).or_default() += 1;
    }
}

/// Notes that a handler runs, and judges whether it may.
pub fn enter<G: Stage>(cx: &mut Cx<G>, name: &str, source: Source, need: Need) {
    let (line, ranks) = (cx.line().to_owned(), cx.game.ranks);
    cx.game.transcript.push(format!("{name} of {} by {}: {line:?}", cx.this, cx.actor));
    let witness = &mut cx.game.witness;
    witness.count(format!("{source:?} ran"));
    witness.runs.push((witness.depth, Run { name: name.into(), source, this: cx.this }));

    let judged = if source == Source::Guard { &[cx.actor] } else { &witness.chain[..] };
    if !judged.iter().all(|&who| need.is_met_by(ranks[who])) {
        witness.offences.push(format!("{name} needs {need:?}, and ran for {judged:?}"));
    }
    let verb = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    if source == Source::Nomask {
        if witness.masked {
            witness.offences.push(format!("{name} is nomask, and was reached"));
        }
    } else if line.contains(PASSWORD) || NOMASK_WORDS.contains(&&*verb) {
        witness.offences.push(format!("{name} saw the nomask line {line:?}"));
    }
}

/// Dispatches a nested line, with the chain that the manual gives it.
pub fn nest<G: Stage>(
    cx: &mut Cx<G>,
    source: Source,
    call: Call,
    line: &str,
) -> Result<(), Failure> {
    let witness = &mut cx.game.witness;
    // Shadows and catch-alls would otherwise answer their own lines without end.
    if witness.depth == 3 {
        return Err("Enough.".into());
    }
    let outer = (witness.chain.clone(), witness.depth, witness.masked);
    witness.depth += 1;
    witness.masked |= !matches!((source, call), (Source::Global | Source::Nomask, Call::Run));
    if cx.this >= PLAYERS && source != Source::Shadow {
        witness.chain.push(cx.this);
    }
    let (result, actor, how) = match call {
        Call::Run => (cx.run(line), cx.actor, "run"),
        Call::RunAs(other) => (cx.run_as(other, line), other, "run_as"),
        Call::Force(other) => {
            witness.chain.push(other);
            (cx.force(other, line), other, "force")
        }
    };

    let denied = result.as_ref().is_err_and(|failure| failure.kind() == FailureKind::Denied);
    if denied {
        let offered = Commands::<G>::load().unwrap().dry_run(cx.game, actor, line);
        let at_object =
            offered.iter().any(|it| it.object.is_some() && it.command.role().contains("admin"));
        cx.game.witness.denied_at_object |= at_object;
    }
    let witness = &mut cx.game.witness;
    (witness.chain, witness.depth, witness.masked) = outer;
    if denied || result.is_ok() {
        witness.count(format!("{how} {}", if denied { "denied" } else { "handled" }));
    }
    result
}

/// Asks, and notes if the task goes on although something that held no longer does.
pub async fn confirm<G: Stage>(task: &Task<G>, name: &'static str, source: Source, need: Need) {
    let holding = move |cx: &Cx<G>| {
        let (game, actor) = (&cx.game, cx.actor);
        let allowed = need.is_met_by(game.ranks[actor]);
        [allowed, !game.away[cx.this], !game.jailed[actor], !game.frozen[actor]]
    };
    let held = task
        .with(move |cx| {
            enter(cx, name, source, need);
            holding(cx)
        })
        .await;
    task.ask("Really?").await;
    task.with(move |cx| {
        let holds = holding(cx);
        cx.game.witness.count("task resumed");
        if held.iter().zip(holds).any(|(&held, holds)| held && !holds) {
            cx.game.witness.offences.push(format!("{name} went on from {held:?} to {holds:?}"));
        }
    })
    .await;
}

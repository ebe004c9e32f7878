//! Takes one edition through a script.

use mudverb::{FailureKind, Reason, ShellState, prelude::*};

use crate::{
    editions::Edition,
    plan::{Plan, Ward},
    script::Step,
    world::{PLAYERS, World},
};

pub struct Play<E: Edition> {
    pub world: World<E>,
    shell: Shell<World<E>>,
}

impl<E: Edition> Play<E> {
    pub fn new(plan: &Plan) -> Self {
        let mut shell = Shell::new(Commands::load().unwrap(), 0);
        shell.set_alias("pw", "password").unwrap();
        Self { world: plan.build(), shell }
    }

    /// Returns all that anyone read, and the game code that ran.
    pub fn step(&mut self, step: &Step) -> Vec<String> {
        let world = &mut self.world;
        match step {
            Step::Type(line) | Step::TypeHidden(line) => self.input(line),
            Step::TypePassword(line) => self.change_password(line),
            Step::Compare { .. } => {}
            Step::Rank(who, rank) => world.ranks[*who] = *rank,
            Step::Move(object) => world.away[*object] ^= true,
            Step::Jail => world.jailed[0] = true,
            Step::Shadow(who, ward) => {
                world.frozen[*who] |= matches!(ward, Ward::Freeze);
                E::add_shadow(world, *who, ward.clone());
            }
            Step::Pardon => {
                (world.jailed, world.frozen) = ([false; PLAYERS], [false; PLAYERS]);
                world.shadows = Default::default();
            }
        }
        std::mem::take(&mut self.world.transcript)
    }

    fn is_asking(&self) -> bool {
        self.shell.state() == ShellState::Asking
    }

    fn input(&mut self, line: &str) {
        let (was_asking, world) = (self.is_asking(), &mut self.world);
        // Cutting the line at each length in turn would be most of the running time.
        for typed in [&line[..line.len() / 2], &format!("{line} ")] {
            let completions = self.shell.complete(world, typed);
            world.transcript.push(format!("{typed:?} completes as {completions:?}"));
        }

        world.witness.chain = vec![0];
        world.witness.runs.clear();
        let resumed = world.witness.counts.get("task resumed").copied();
        self.shell.input(world, line).ok();
        if let Some(failure) = self.shell.last_failure() {
            world.transcript.push(format!("failed: {:?}", failure.reason()));
            if let kind @ (FailureKind::Panicked | FailureKind::TooDeep) = failure.kind() {
                world.witness.offences.push(format!("the line failed as {kind:?}"));
            }
        }
        if was_asking && world.witness.counts.get("task resumed").copied() == resumed {
            world.witness.count("task cancelled");
        }
        world.transcript.push(format!("{:?}", self.shell.state()));
    }

    fn change_password(&mut self, line: &str) {
        let was_asking = self.is_asking();
        self.input(line);
        // A question takes the line as its answer, and a stack that ends early says so.
        let ends = [Reason::StackDropped, Reason::SendAlone].map(|it| format!("to 0: {it}"));
        let is_end = |read: &String| ends.iter().any(|end| read.starts_with(end));
        let was_dropped = self.world.transcript.iter().any(is_end);
        if was_asking || self.is_asking() || self.world.jailed[0] || was_dropped {
            return;
        }
        let witness = &mut self.world.witness;
        witness.count("password changed");
        if !witness.runs.iter().any(|(depth, run)| *depth == 0 && run.name == "password") {
            witness.offences.push("the password was swallowed".into());
        }
    }
}

//! The same verbs, handlers and levels, without mudverb.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use azalea_brigadier::prelude::*;

use crate::common::{ACTOR, Ledger};

type Handler = fn(&mut Ledger, &str);

macro_rules! verbs {
    ($($function:ident $number:literal $verb:literal $role:ident $level:literal $flag:tt)*) => {
        static VERBS: &[(&str, u32, Handler)] =
            &[$(($verb, $level, |ledger, text| ledger.note($number, text.len()))),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/verbs750.rs"));

/// What people write by hand. It does not fold case, abbreviate, or check the line.
pub struct Table(HashMap<&'static str, (u32, Handler)>);

impl Table {
    pub fn new() -> Self {
        Self(VERBS.iter().map(|&(verb, level, handler)| (verb, (level, handler))).collect())
    }

    pub fn with(mut self, verb: &'static str, level: u32, handler: Handler) -> Self {
        self.0.insert(verb, (level, handler));
        self
    }

    pub fn dispatch(&self, ledger: &mut Ledger, line: &str) -> Option<()> {
        let (verb, text) = line.split_once(' ').unwrap_or((line, ""));
        self.run(ledger, verb, text)
    }

    #[inline]
    fn run(&self, ledger: &mut Ledger, verb: &str, text: &str) -> Option<()> {
        let &(level, handler) = self.0.get(verb)?;
        (ledger.levels[ACTOR] >= level).then(|| handler(ledger, text))
    }
}

pub type Source = Rc<RefCell<Ledger>>;

pub fn brigadier() -> CommandDispatcher<Source> {
    let mut dispatcher = CommandDispatcher::new();
    for &(verb, level, handler) in VERBS {
        let text =
            argument("text", greedy_string()).executes(move |context: &CommandContext<Source>| {
                handler(&mut context.source.borrow_mut(), &get_string(context, "text").unwrap());
                1
            });
        let allowed = move |source: &Source| source.borrow().levels[ACTOR] >= level;
        dispatcher.register(literal(verb).requires(allowed).then(text));
    }
    dispatcher
}

/// A console in the usual way: `shlex` splits, a multicall `clap` command that is built once parses.
pub struct Console(clap::Command, Table);

impl Console {
    pub fn new() -> Self {
        let verb = |&(verb, ..): &(&'static str, _, _)| {
            clap::Command::new(verb).arg(clap::Arg::new("text").required(true).num_args(1..))
        };
        Self(
            clap::Command::new("game").multicall(true).subcommands(VERBS.iter().map(verb)),
            Table::new(),
        )
    }

    pub fn dispatch(&mut self, ledger: &mut Ledger, line: &str) -> Option<()> {
        let matches = self.0.try_get_matches_from_mut(shlex::split(line)?).ok()?;
        let (verb, arguments) = matches.subcommand()?;
        let words: Vec<_> = arguments.get_many::<String>("text")?.map(String::as_str).collect();
        self.1.run(ledger, verb, &words.join(" "))
    }
}

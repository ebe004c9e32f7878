//! The strongest simple baseline. It does not fold case, abbreviate, check the line or catch panics.

use rustc_hash::FxHashMap;

use crate::common::{ACTOR, Ledger};

type Handler = fn(&mut Ledger, &str);

macro_rules! verbs {
    ($($function:ident $number:literal $verb:literal $role:ident $level:literal $flag:tt)*) => {
        static VERBS: &[(&str, (u32, Handler))] =
            &[$(($verb, ($level, |ledger, text| ledger.note($number, text.len())))),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/ranked.rs"));

pub struct Map(FxHashMap<&'static str, (u32, Handler)>);

impl Map {
    pub fn new() -> Self {
        Self(VERBS.iter().copied().collect())
    }

    pub fn play(&self, lines: &[String]) -> Ledger {
        let mut ledger = Ledger::default();
        for line in lines {
            let (verb, text) = line.split_once(' ').unwrap_or((line, ""));
            let (level, handler) = self.0[verb];
            assert!(ledger.levels[ACTOR] >= level);
            handler(&mut ledger, text);
        }
        ledger
    }
}

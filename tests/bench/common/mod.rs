//! The work that every contender does.

mod vocabulary;

use fastrand::Rng;
use mudverb::{Commands, Game};

#[allow(unused_imports, reason = "each benchmark takes one")]
pub use vocabulary::{ranked_verbs, verbs};

/// Lines in one pass: too many for the branch predictor to learn.
pub const LINES: usize = 10_000;

/// Who types them.
pub const ACTOR: usize = 0;

/// What handlers change. Equal digests mean the same handlers, in order, with the same text.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub levels: [u32; 2],
    pub digest: u64,
}

impl Default for Ledger {
    fn default() -> Self {
        Self { levels: [110, 1], digest: 0 }
    }
}

impl Ledger {
    #[inline]
    pub fn note(&mut self, handler: u64, size: usize) {
        self.digest = (self.digest.rotate_left(7) ^ handler).wrapping_add(size as u64);
    }
}

/// Declares roles, and one command for each verb, for the `Realm` in scope.
macro_rules! verbs {
    ($($function:ident $number:literal $verb:literal $role:ident $level:literal [$($flag:tt)*])*) => {
        role! {
            player = |realm: &Realm, who| realm.ledger.levels[who] >= 1;
            immortal = |realm: &Realm, who| realm.ledger.levels[who] >= 101;
            admin = |realm: &Realm, who| realm.ledger.levels[who] >= 106;
        }
        $(
            #[command(role = $role, name = $verb, flag = $($flag)*)]
            fn $function(cx: &mut Cx<Realm>, text: Rest) {
                cx.game.ledger.note($number, text.len());
            }
        )*
    };
}

/// A game with no objects and no shadows, whose verbs are in the named file.
macro_rules! plain_game {
    ($file:literal) => {
        use mudverb::prelude::*;

        #[derive(Default)]
        pub struct Realm {
            pub ledger: crate::common::Ledger,
        }

        impl Game for Realm {
            type Id = usize;

            fn tell(&mut self, _: usize, _: &str) {}
        }

        include!(concat!(env!("OUT_DIR"), $file));
    };
}

/// Each line is one of `words` at random, then one to six words of text.
pub fn lines(words: &[String]) -> Vec<String> {
    let text = ["the", "sword", "hello", "there", "old", "guard", "at", "everyone", "a", "north"];
    let mut rng = Rng::with_seed(7);
    let line = |_| {
        let mut line = words[rng.usize(..words.len())].clone();
        for _ in 0..rng.usize(1..=6) {
            line = line + " " + text[rng.usize(..text.len())];
        }
        line
    };
    (0..LINES).map(line).collect()
}

/// Each line is one of `words` at random, then one short word, as in `kill rat`.
#[allow(dead_code, reason = "only one benchmark has them")]
pub fn short_lines(words: &[String]) -> Vec<String> {
    let (text, mut rng) =
        (["me", "rat", "all", "bob", "door", "sword", "2.key"], Rng::with_seed(8));
    let line = |_| format!("{} {}", words[rng.usize(..words.len())], text[rng.usize(..text.len())]);
    (0..LINES).map(line).collect()
}

/// Dispatches every line, each of which must succeed.
#[inline]
pub fn play<G: Game<Id = usize>>(commands: &Commands<G>, game: &mut G, lines: &[String]) {
    for line in lines {
        commands.dispatch(game, ACTOR, line).unwrap();
    }
}

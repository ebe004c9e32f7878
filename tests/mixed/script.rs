//! Random things for player 0 to type, and changes to the world between them.

use fastrand::Rng;

use crate::{
    plan::Ward,
    witness::PASSWORD,
    world::{ADMIN, IDS, PLAYERS},
};

/// None of these types a hidden command, though many come close.
const LINES: &str = "north|n|north now|N|look|l|lo|lo x|look x y|say|say hi|say melon|sh|sh hi|\
    shout hi|shu|shutdown|shazan|q|qu|qui|quit|QUIT|quit now|quaff|quell x|pas x|password x|\
    password|pa|d|di 3|dig 3|dig x|die|dash|da|drop|drop 3|drop 300|drop x|drop x y|area|area l|\
    area li|area list|area link 1|area lo|area lif7|wiz|wiz ban x|cult|reboot|reboot 1|gr|grin|\
    grin x|grind x|pu|pull 2|pull|push|purge|write hi|buy|buy|help|help sh|help area|help wiz|\
    help say|help drop|help cult|help pu|help q|help grin|help reboot|nroth|xyzzz|k|k x|j|j x";

const HIDDEN_LINES: &str = "shazam|sha|shazoo|xyzzy|quiver|lo mellon|lore|grin mellon|\
    drop mellon x|area lift|cult join|recover x|say mellon|pulse|look mellon x";

/// No global command that these reach takes the rest of the line, and none asks.
const BEFORE_PASSWORD: &str =
    "north|look|look|lo x|write hi|write hi|grin x|dash|nroth|area|pull 2|quit|";

/// The shell starts with `pw` as an alias of `password`.
const PASSWORD_VERBS: &str = "password|pas|pw|PW";

#[derive(Clone, Debug)]
pub enum Step {
    Type(String),
    /// Types a line that holds a hidden command.
    TypeHidden(String),
    /// Types a line that must change the password.
    TypePassword(String),
    /// Tries a line on two copies of the world, typed and forced.
    Compare {
        forcer: usize,
        victim: usize,
        line: String,
    },
    Rank(usize, u8),
    /// Takes an object away, or brings it back.
    Move(usize),
    Jail,
    Shadow(usize, Ward),
    /// Ends every shadow, and jail.
    Pardon,
}

fn one_of(rng: &mut Rng, lines: &'static str) -> String {
    rng.choice(lines.split('|').collect::<Vec<_>>()).unwrap().into()
}

pub fn simple(rng: &mut Rng) -> String {
    one_of(rng, LINES)
}

/// Perhaps puts the line inside commands that run it.
fn wrap(rng: &mut Rng, line: String) -> String {
    let outer = match rng.u8(..14) {
        0..3 => format!("force {}", rng.usize(..PLAYERS)),
        3 => format!("pose {}", rng.usize(..PLAYERS)),
        4 => "attempt".into(),
        5 => one_of(rng, "edit|pray"),
        _ => return line,
    };
    wrap(rng, format!("{outer} {line}"))
}

fn stack(rng: &mut Rng) -> String {
    let count = rng.choice([1, 1, 1, 2, 3]).unwrap();
    let commands = (0..count).map(|_| {
        let line = simple(rng);
        wrap(rng, line)
    });
    commands.collect::<Vec<_>>().join(";")
}

fn change(rng: &mut Rng) -> Step {
    match rng.u8(..10) {
        0..2 => Step::Rank(0, rng.u8(..ADMIN)),
        2 => Step::Rank(rng.usize(..IDS), rng.u8(..=ADMIN)),
        3..5 => Step::Move(rng.usize(PLAYERS..IDS)),
        5 => Step::Jail,
        6 => Step::Shadow(0, Ward::random(rng)),
        _ => Step::Shadow(rng.usize(..PLAYERS), Ward::random(rng)),
    }
}

pub fn random(rng: &mut Rng, length: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    while steps.len() < length {
        let step = match rng.u8(..40) {
            0..3 => change(rng),
            3..5 => Step::Pardon,
            5..7 => {
                let name = one_of(rng, "k|k|j|j|quit|q|reboot|shutdown|die");
                Step::Type(format!("alias {name} {}{}", stack(rng), one_of(rng, "|| $*| $1")))
            }
            7 => Step::Type(one_of(rng, "!|!|/cancel|alias|unalias k|")),
            8..10 => {
                let (before, verb) = (one_of(rng, BEFORE_PASSWORD), one_of(rng, PASSWORD_VERBS));
                let line = format!("{before};{verb} {PASSWORD}");
                Step::TypePassword(line.trim_start_matches(';').into())
            }
            10..12 => {
                let line = format!("{} {}", one_of(rng, "edit|pray"), simple(rng));
                steps.push(Step::Type(if rng.u8(..4) == 0 { "buy".into() } else { line }));
                steps.push(change(rng));
                Step::Type("yes".into())
            }
            // Late, since the game without hidden commands is compared only up to the first.
            12..16 if steps.len() > length * 3 / 4 => {
                let line = one_of(rng, HIDDEN_LINES);
                Step::TypeHidden(wrap(rng, line))
            }
            16..24 => {
                let (forcer, victim) = (rng.usize(..PLAYERS), rng.usize(..PLAYERS));
                let line = if rng.u8(..8) == 0 { one_of(rng, HIDDEN_LINES) } else { simple(rng) };
                Step::Compare { forcer, victim, line }
            }
            _ => Step::Type(stack(rng)),
        };
        steps.push(step);
    }
    steps
}

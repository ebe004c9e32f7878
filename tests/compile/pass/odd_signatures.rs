#![deny(warnings)]

include!("../realm.rs");

type Context<'a> = Cx<'a, Realm>;
type Job = Task<Realm>;
type Speech<'a> = Rest<'a>;
type Answer = Result<bool, Failure>;

const FIRST: i32 = 5;
const DAYS: std::ops::Range<u8> = 1..100;

#[command(role = admin, priority = FIRST - 1, flag = mudverb::AA_SHORT,)]
fn aliased(cx: &mut Context, #[arg(range = DAYS)] mut days: u8, text: Speech) -> Answer {
    days += 1;
    Ok((cx.verb(), days, &*text) == ("aliasedly", 3, "a  b"))
}

#[command(role = admin)]
async fn aliased_task(_: Job, #[arg(rest, default = "none")] _why: String) {}

#[command(role = admin, check = [|_: &Realm, _| Ok::<(), u8>(())])]
#[inline]
pub(crate) fn lifetimes<'a, 'b: 'a>(_: &'a mut mudverb::Cx<'b, Realm>, _: &'a str, _: u8) {}

/// A game's own type may share a name with one of the library's.
mod own {
    use super::{Realm, admin};

    #[derive(mudverb::FromArg)]
    enum Noun {
        Cat,
    }

    #[mudverb::command(role = admin)]
    async fn name(task: mudverb::Task<Realm>, _noun: Noun) -> Result<(), &'static str> {
        task.with(|_| Ok(())).await
    }
}

#[cfg(any())]
#[command(role = missing)]
fn off_before(_: &mut Cx<Realm>) {}

#[command(role = missing)]
#[cfg(any())]
fn off_after(_: &mut Cx<Realm>) {}

#[cfg_attr(all(), command(role = admin))]
#[doc = concat!("Made ", "up.")]
fn on(_: &mut Cx<Realm>) {}

role! {
    #[cfg(any())]
    twin = missing;
    #[cfg(all())]
    twin = admin;
}

fn main() {
    #[command(role = twin)]
    fn inner(_: &mut Cx<Realm>) {}

    let commands = Commands::load().unwrap();
    let mut shell = Shell::new(commands, 0);
    for line in ["aliasedly 2 a  b", "aliased_task", "lifetimes a 1", "name cat", "on", "inner"] {
        shell.input(&mut Realm::default(), line).unwrap();
    }
    assert_eq!(commands.iter().len(), 6);
    assert_eq!(commands.iter().last().unwrap().help(), "Made up.");
}

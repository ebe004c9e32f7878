//! The same forms in packs, objects, paused commands and functions with two verbs.

use std::time::Duration;

use mudverb::{Problem::*, prelude::*};

use crate::world::{Sky, World, outside};

struct Everywhere;
type Realm = World<Everywhere>;

#[command(role = anyone)]
#[command(role = anyone, name = "junk")]
fn discard(
    cx: &mut Cx<Realm>,
    #[arg(default = 1, range = 1..=10)] count: u32,
    item: &str,
    #[arg(switch, short = 'q')] quiet: bool,
) {
    cx.reply(format!("{} {count} {item} {quiet}", cx.path()));
}

mod pack {
    use mudverb::prelude::*;

    /// `3 by 4`.
    pub struct Area(u32);

    impl<G: Game> FromWords<G, Self> for Area {
        const EXPECTS: &str = "an area";

        fn from_words(words: &mut Words<G>) -> Result<Self, ArgError> {
            let width: u8 = words.parse()?;
            if words.word()? != "by" {
                return Err(ArgError::mismatch());
            }
            Ok(Self(u32::from(width) * u32::from(words.parse::<u8>()?)))
        }
    }

    #[command(role = anyone)]
    pub fn plough<G: Game>(cx: &mut Cx<G>, areas: Vec<Area>, last: Option<(char, bool)>) {
        cx.reply(format!("{} {last:?}", areas.iter().map(|area| area.0).sum::<u32>()));
    }

    #[command(role = anyone)]
    #[command(role = anyone, name = "plant", ns = "field {field}")]
    pub fn sow<G: Game>(cx: &mut Cx<G>, field: &str, #[arg(range = 1..=10)] rows: u8) {
        cx.reply(format!("{field} {rows}"));
    }

    pack!(pub farming = [plough, sow]);
}

install!(pack::farming for Realm, ns = "farm");

#[command(role = anyone, ns = "alarm {name}", pattern = "{after}={skies}")]
#[command(role = anyone, name = "remind", pattern = "{name}:{after}={skies}")]
async fn set(
    task: Task<Realm>,
    name: String,
    after: Duration,
    #[arg(sep = ',', abbrev)] skies: Vec<Sky>,
    #[arg(named, short = 'n', from_str)] times: Option<u8>,
) {
    task.ask("Sure?").await;
    task.with(move |cx| cx.reply(format!("{name} {after:?} {skies:?} {times:?}"))).await;
}

struct Dial;

#[command(role = anyone, on = Dial, ns = "dial {number}", pattern = "{at}={skies}")]
fn turn(
    cx: &mut Cx<Realm>,
    number: u8,
    at: (u8, u8),
    #[arg(sep = ',', abbrev)] skies: Vec<Sky>,
    #[arg(switch, short = 'q')] quiet: bool,
) {
    cx.reply(format!("{} {number} {at:?} {skies:?} {quiet}", cx.this));
}

#[test]
fn each_verb_of_a_function_keeps_its_rules() {
    Realm::accepts(&[
        ("junk bread -q", "junk 1 bread true"),
        ("discard 10 bread", "discard 10 bread false"),
        ("farm sow east 3", "east 3"),
        ("farm field east plant 3", "east 3"),
    ]);
    Realm::rejects(&[
        ("junk «500» bread", outside(1, 10), Some("count")),
        ("discard «500» bread", outside(1, 10), Some("count")),
        ("farm sow east «11»", outside(1, 10), Some("rows")),
        ("farm field east plant «11»", outside(1, 10), Some("rows")),
    ]);
}

#[test]
fn a_generic_type_reads_several_words() {
    Realm::accepts(&[
        ("farm plough 2 by 3 4 by 5", "26 None"),
        ("farm plough 2 by 3 x on", "6 Some(('x', true))"),
    ]);
    Realm::rejects(&[
        ("farm plough 2 by «300»", outside(0, 255), Some("areas")),
        ("farm plough 2 by«»", Missing, Some("areas")),
    ]);
}

#[test]
fn a_paused_command_resumes_with_what_it_read() {
    for line in ["alarm «a b» set -n 2 90s=cle, clo", "remind a b:90s=cle,clo --times 2"] {
        let (mut realm, mut shell) = (Realm::new(), Shell::new(Commands::load().unwrap(), 0));
        shell.input(&mut realm, line).unwrap();
        shell.input(&mut realm, "yes").unwrap();
        assert_eq!(realm.told, ["Sure?", "a b 90s [Clear, Cloudy] Some(2)"], "{line}");
    }
}

#[test]
fn an_object_offers_the_same_forms() {
    let (mut realm, commands) = (Realm::new(), Commands::load().unwrap());
    realm.near.add_set::<Dial>();
    let reply = realm.play("dial 3 turn -q 1 2=cle,clo").unwrap();
    assert_eq!(reply, "9 3 (1, 2) [Clear, Cloudy] true");
    let failure = realm.play("dial 3 trun").unwrap_err().to_string();
    assert_eq!(failure, "Unknown command \"dial 3 trun\". Did you mean \"dial 3 turn\"?");
    assert_eq!(commands.complete(&realm, 0, "dial 3 t")[0].text, "turn");
    assert!(commands.complete(&realm, 0, "dial 3 turn 1 2=clo")[0].text.ends_with("cloudy"));
}

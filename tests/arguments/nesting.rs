//! An argument before the subcommand, and a line inside a line.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, Sky, World, outside};

struct Nesting;
type Realm = World<Nesting>;

#[command(role = anyone, ns = "team {name}")]
fn add(cx: &mut Cx<Realm>, who: Player, name: &str, #[arg(switch)] _lead: bool) {
    cx.reply(format!("{name}+{}", who.0));
}

#[command(role = anyone, ns = "team {name}")]
fn list(cx: &mut Cx<Realm>, name: &str) {
    cx.reply(format!("list {name}"));
}

#[command(role = not(anyone), ns = "team {name}")]
fn disband(_: &mut Cx<Realm>, _name: &str) {}

#[command(role = anyone, ns = "team")]
fn top(cx: &mut Cx<Realm>) {
    cx.reply("top");
}

#[command(role = not(anyone), ns = "team")]
fn audit(_: &mut Cx<Realm>) {}

#[command(role = anyone, ns = "zone {zone} room {room}")]
fn sky(cx: &mut Cx<Realm>, #[arg(range = 1..=9)] zone: u8, room: String, sky: Sky) {
    cx.reply(format!("{zone} {room} {sky:?}"));
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: Player, line: Line) -> Result<(), Failure> {
    cx.force(who.0, &line)
}

#[command(role = anyone)]
fn times(cx: &mut Cx<Realm>, count: Option<u8>, #[arg(switch)] _slow: bool, line: Line) {
    cx.reply(format!("{count:?} {line}"));
}

#[command(role = anyone)]
fn kill(cx: &mut Cx<Realm>, who: Player) {
    cx.reply(format!("{} kills {}", cx.actor, who.0));
}

#[test]
fn the_word_before_the_subcommand_goes_to_its_parameter() {
    Realm::accepts(&[
        ("team red add bob", "red+1"),
        ("TEAM  «Red Sox»  ADD --lead bob", "Red Sox+1"),
        ("team add add bob", "add+1"),
        ("team top", "top"),
        ("team \"top\" list", "list top"),
        // A command that the actor may not use does not exist.
        ("team audit list", "list audit"),
        ("zone ２ room hall sky clear", "2 hall Clear"),
    ]);
    Realm::rejects(&[
        ("zone «10» room hall sky clear", outside(1, 9), Some("zone")),
        ("zone «x» room hall sky clear", Mismatch, Some("zone")),
        ("team red add «zed»", Mismatch, Some("who")),
        ("team red add«»", Missing, Some("who")),
    ]);
}

#[test]
fn a_wrong_subcommand_is_explained() {
    Realm::explains(&[
        ("team red lst", "Unknown command \"team red lst\". Did you mean \"team red list\"?"),
        ("team red disbnd", "Unknown command \"team red disbnd\"."),
        ("team", "Follow \"team\" with <name> or top."),
        ("team red", "Follow \"team red\" with add or list."),
        ("team tpo", "Unknown command \"team tpo\". Did you mean \"team top\"?"),
        ("team add bob", "Unknown command \"team add bob\"."),
        (
            "zone 1 rom hall sky clear",
            "Unknown command \"zone 1 rom\". Did you mean \"zone 1 room\"?",
        ),
    ]);
    Realm::shows(&[
        ("team red add", &["team <name> add <who> [--lead]"]),
        ("team <name> list", &["team <name> list"]),
        ("team add", &["team <name> add <who> [--lead]"]),
    ]);
}

#[test]
fn a_nested_line_completes_as_a_command() {
    Realm::completes(&[
        ("force bob ki", &["force bob kill"]),
        ("force bob kill o", &["force bob kill \"old tom\""]),
        ("force bob team red ", &["force bob team red add", "force bob team red list"]),
        ("times 2 --slow times ki", &["times 2 --slow times kill"]),
        ("times team red add bob --l", &["times team red add bob --lead"]),
        ("zone 1 room hall sky clo", &["zone 1 room hall sky cloudy"]),
    ]);
}

#[test]
fn a_nested_line_is_taken_as_typed() {
    Realm::accepts(&[
        ("force bob kill \"old tom\"", "1 kills 2"),
        ("times 2 team \"a  b add --lead", "Some(2) team \"a  b add --lead"),
    ]);
    Realm::rejects(&[
        ("times 2«»", Missing, Some("line")),
        ("times «2x» kill bob", Mismatch, Some("count")),
    ]);
}

#[test]
fn completing_deeply_nested_lines_ends() {
    let line = format!("{}ki", "times ".repeat(600));
    assert!(Commands::load().unwrap().complete(&Realm::new(), 0, &line).len() <= 1);
}

#[test]
fn an_unclosed_quote_before_the_subcommand_is_reported() {
    assert_eq!(Realm::bad_argument("team \"red sox add bob").problem, UnclosedQuote);
}

#[test]
fn a_switch_is_not_taken_for_the_word_before_the_subcommand() {
    Realm::new().play("team --lead add bob").unwrap_err();
}

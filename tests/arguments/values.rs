//! Separated lists, abbreviations, `FromStr`, durations, flags and variants.

use std::{net::Ipv4Addr, time::Duration};

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, Sky, World, outside};

struct Values;
type Realm = World<Values>;

#[command(role = anyone)]
fn invite(cx: &mut Cx<Realm>, #[arg(sep = ',')] guests: Vec<Player>) {
    cx.reply(format!("{:?}", guests.iter().map(|guest| guest.0).collect::<Vec<_>>()));
}

#[command(role = anyone)]
fn mail(cx: &mut Cx<Realm>, #[arg(sep = ',')] names: Vec<&str>, text: Rest) {
    cx.reply(format!("{}|{text}", names.join("+")));
}

#[command(role = anyone)]
fn bet(cx: &mut Cx<Realm>, #[arg(sep = ',')] numbers: Vec<u8>, stake: u8) {
    cx.reply(format!("{numbers:?}|{stake}"));
}

#[command(role = anyone)]
fn weather(cx: &mut Cx<Realm>, #[arg(abbrev)] sky: Option<Sky>, note: Option<Rest>) {
    cx.reply(format!("{sky:?}|{}", note.as_deref().unwrap_or("-")));
}

#[command(role = anyone)]
fn block(
    cx: &mut Cx<Realm>,
    #[arg(from_str)] hosts: Vec<Ipv4Addr>,
    #[arg(named, from_str)] port: Option<std::num::NonZeroU16>,
) {
    cx.reply(format!("{hosts:?}|{port:?}"));
}

#[command(role = anyone)]
fn nap(
    cx: &mut Cx<Realm>,
    #[arg(range = Duration::from_secs(1)..=Duration::from_secs(5400))] time: Duration,
) {
    cx.reply(time.as_secs().to_string());
}

#[command(role = anyone)]
fn wait(cx: &mut Cx<Realm>, time: Duration) {
    cx.reply(time.as_secs_f64().to_string());
}

#[command(role = anyone)]
fn god(cx: &mut Cx<Realm>, on: bool) {
    cx.reply(on.to_string());
}

#[derive(Debug, FromArg)]
#[arg(abbrev)]
enum Thing {
    NPCTrader,
    Diamond,
    DiamondSword,
    #[arg(name = "mod:iron_golem")]
    Golem,
}

#[command(role = anyone)]
fn pick_up(cx: &mut Cx<Realm>, thing: Thing) {
    cx.reply(format!("{thing:?}"));
}

#[test]
fn a_separator_divides_a_list() {
    Realm::accepts(&[
        ("invite bob, old tom", "[1, 2]"),
        ("invite \"old tom\" ，bob", "[2, 1]"),
        ("invite", "[]"),
        ("mail bob, zeus hi, you two", "bob+zeus|hi, you two"),
        ("mail \"a, b\",c hi", "a, b+c|hi"),
        ("bet 1,2 , 3 4", "[1, 2, 3]|4"),
    ]);
    Realm::rejects(&[
        ("invite bob,«zed», bob", Mismatch, Some("guests")),
        ("invite bob,«»", Missing, Some("guests")),
        ("mail bob, zeus«»", Missing, Some("text")),
        ("bet 1,«300» 4", outside(0, 255), Some("numbers")),
        ("bet 1, 2«»", Missing, Some("stake")),
    ]);
    Realm::completes(&[
        ("invite bob, old t", &["invite bob, old tom"]),
        ("invite bob,b", &["invite bob,bob"]),
    ]);
    Realm::suggests(&[("invite bob,old tmo", &["old tom"])]);
}

#[test]
fn a_unique_beginning_will_do() {
    Realm::accepts(&[
        ("weather CLO", "Some(Cloudy)|-"),
        ("weather сн soon", "Some(Снег)|soon"),
        ("weather \"\"", "None|\"\""),
        ("pick-up diamond", "Diamond"),
        ("pick-up diamond_s", "DiamondSword"),
        ("pick-up diamonds", "DiamondSword"),
    ]);
    Realm::rejects(&[
        ("weather «cl» soon", Ambiguous, Some("sky")),
        ("pick-up «dia»", Ambiguous, Some("thing")),
    ]);
    Realm::suggests(&[("weather cl", &["clear", "cloudy"])]);
}

#[test]
fn variants_and_verbs_are_spelt_with_hyphens() {
    Realm::accepts(&[("pick-up npc-trader", "NPCTrader"), ("pick_up NPC_Trader", "NPCTrader")]);
    let choices = ["npc-trader", "diamond", "diamond-sword", "mod:iron_golem"];
    assert_eq!(Realm::bad_argument("pick-up golem").choices, choices);
    Realm::completes(&[("pick-up iron", &["pick-up mod:iron_golem"]), ("pick-", &["pick_up"])]);
}

#[test]
fn from_str_reads_any_type() {
    Realm::accepts(&[
        ("block 10.0.0.1 10.0.0.2 port=80", "[10.0.0.1, 10.0.0.2]|Some(80)"),
        ("block port=８０", "[]|Some(80)"),
    ]);
    Realm::rejects(&[
        ("block 10.0.0.1 «10.0.0»", Mismatch, Some("hosts")),
        ("block port=«0»", Mismatch, Some("port")),
    ]);
}

#[test]
fn a_duration_needs_its_unit() {
    Realm::accepts(&[
        ("wait 90s", "90"),
        ("wait 1d2h", "93600"),
        ("wait 2weeks", "1209600"),
        ("wait \"1h 30m\"", "5400"),
        ("wait 1.5h", "5400"),
        ("wait ９０ｓ", "90"),
        ("wait 2H", "7200"),
        // Letter case is ignored everywhere else, so this must not be five months.
        ("wait 5M", "300"),
    ]);
    Realm::explains(&[
        ("wait 90", "\"90\" will not do for <time>: expected a duration, such as 90s or 1d2h."),
        ("wait -5s", "\"-5s\" will not do for <time>: expected a duration, such as 90s or 1d2h."),
        ("wait soon", "\"soon\" will not do for <time>: expected a duration, such as 90s or 1d2h."),
        (
            "wait 99999999999999999999d",
            "\"99999999999999999999d\" will not do for <time>: expected at most 1000years.",
        ),
    ]);
}

#[test]
fn a_flag_takes_a_digit() {
    Realm::accepts(&[("god 1", "true"), ("god ０", "false"), ("god ON", "true")]);
    Realm::rejects(&[("god «2»", Mismatch, Some("on"))]);
}

#[test]
fn usage_shows_each_form() {
    Realm::shows(&[
        ("invite", &["invite [<guests>,...]"]),
        ("mail", &["mail [<names>,...] <text>"]),
        ("pick-up", &["pick_up <thing>"]),
    ]);
}

#[test]
fn a_duration_that_overflows_by_its_fraction_is_out_of_range() {
    let bad = Realm::bad_argument("wait 18446744073709551615s1000ms");
    assert!(matches!(bad.problem, OutOfRange { .. }), "{bad:?}");
}

#[test]
fn a_duration_may_have_a_range() {
    Realm::accepts(&[("nap 1h", "3600")]);
    Realm::explains(&[("nap 2h", "\"2h\" will not do for <time>: expected 1s to 1h30m.")]);
}

//! Short options, `--key value`, repeated keys, and names for players.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Sky, World, outside};

struct Short;
type Realm = World<Short>;

#[command(role = anyone)]
fn scan(
    cx: &mut Cx<Realm>,
    /// How far down.
    #[arg(name = "depth")]
    z: Option<i32>,
    #[arg(switch, short = 'q')] quiet: bool,
    #[arg(switch, short = 'f', name = "force")] forced: bool,
    /// How many times.
    #[arg(named, short = 'n', name = "count", default = 1, range = -9..=9)]
    times: i8,
    #[arg(named, short = 's')] sky: Vec<Sky>,
) {
    cx.reply(format!("{z:?} {quiet} {forced} {times} {sky:?}"));
}

#[command(role = anyone)]
fn tag(
    cx: &mut Cx<Realm>,
    #[arg(named)] title: Option<&str>,
    #[arg(named, sep = ',')] rooms: Vec<u8>,
    #[arg(named)] at: Option<(u8, u8)>,
    #[arg(switch)] all: bool,
) {
    cx.reply(format!("{title:?} {rooms:?} {at:?} {all}"));
}

#[test]
fn every_spelling_of_an_option_works() {
    Realm::accepts(&[
        ("scan -q", "None true false 1 []"),
        ("scan -fq -5", "Some(-5) true true 1 []"),
        ("scan －Ｑ —force", "None true true 1 []"),
        ("scan --count 3 4", "Some(4) false false 3 []"),
        ("scan --count=3", "None false false 3 []"),
        ("scan —count -3", "None false false -3 []"),
        ("scan -n -3 -4", "Some(-4) false false -3 []"),
        ("scan -qn 3", "None true false 3 []"),
        ("scan -n=3", "None false false 3 []"),
        ("scan sky=clear 2 --sky cloudy -s clear", "Some(2) false false 1 [Clear, Cloudy, Clear]"),
        ("tag --title \"a b\"", "Some(\"a b\") [] None false"),
        ("tag --title=“a b” --all", "Some(\"a b\") [] None true"),
        ("tag --title \"--all\"", "Some(\"--all\") [] None false"),
        ("tag rooms=1,2 --rooms 3", "None [1, 2, 3] None false"),
        ("tag rooms=1, 2", "None [1, 2] None false"),
        ("tag --at 1 2 --all", "None [] Some((1, 2)) true"),
    ]);
}

#[test]
fn a_bad_option_is_blamed_under_the_name_that_players_see() {
    Realm::rejects(&[
        ("scan «deep»", Mismatch, Some("depth")),
        ("scan -n «10»", outside(-9, 9), Some("count")),
        ("scan --count=«x»", Mismatch, Some("count")),
        ("scan --count«»", Missing, Some("count")),
        ("scan «--times» 3", UnknownOption, None),
        ("scan «-qx»", UnknownOption, None),
        ("scan «-qq»", RepeatedOption, Some("quiet")),
        ("scan -f «--force»", RepeatedOption, Some("force")),
        ("scan sky=clear sky=«foggy»", Mismatch, Some("sky")),
        ("tag rooms=1,«x»", Mismatch, Some("rooms")),
    ]);
    Realm::explains(&[
        ("tag --title --all", "Missing <title>: expected a word."),
        ("tag --title rooms=1", "Missing <title>: expected a word."),
        ("scan -nq 3", "There is no option \"-nq\"."),
        ("scan -n3", "There is no option \"-n3\"."),
        ("scan --quiet=no", "There is no option \"--quiet=no\". Did you mean \"--quiet\"?"),
        ("scan -n 1 count=2", "\"count\" is given twice."),
        ("tag --at 1", "Missing <at>: expected a number."),
    ]);
}

#[test]
fn options_are_shown_suggested_and_completed() {
    Realm::shows(&[(
        "scan",
        &[
            "scan [<depth>] [-q|--quiet] [-f|--force] [-n <number>|count=<number>] [-s <clear|cloudy|снег>|sky=<clear|cloudy|снег>...]",
        ],
    )]);
    Realm::suggests(&[
        ("scan --froce", &["--force"]),
        ("scan --cuont 3", &["--count"]),
        ("scan -force", &["--force"]),
        ("scan -s claer", &["clear"]),
    ]);
    Realm::completes(&[
        ("scan --f", &["scan --force"]),
        ("scan —f", &["scan --force"]),
        ("scan -f --f", &[]),
        ("scan --co", &["scan --count"]),
        ("scan --sky cle", &["scan --sky clear"]),
        ("scan --sky=cle", &["scan --sky=clear"]),
        ("scan -qs cle", &["scan -qs clear"]),
        ("scan sky=clear sk", &["scan sky=clear sky="]),
    ]);
}

#[test]
fn a_doc_comment_is_the_help_of_its_parameter() {
    let help = Commands::load().unwrap().help(&Realm::new(), 0, "scan").unwrap();
    let parameters = help.commands[0].parameters.iter().map(|help| (&*help.name, &*help.help));
    let expected = [("depth", "How far down."), ("count", "How many times."), ("sky", "")];
    assert_eq!(parameters.collect::<Vec<_>>(), expected);
}

#[test]
fn a_value_with_an_equals_sign_that_names_no_key_is_the_value() {
    Realm::accepts(&[("tag --title a=b", "Some(\"a=b\") [] None false")]);
}

#[test]
fn usage_does_not_show_a_pair_as_one_number() {
    let usage = Realm::bad_argument("tag x").usage;
    assert!(!usage[0].contains("[at=<number>]"), "{usage:?}");
}

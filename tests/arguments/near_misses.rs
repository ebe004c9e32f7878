//! Free text swallows nothing that was probably meant as something else.

use mudverb::{Problem::*, prelude::*};

use crate::world::{Player, World, outside};

struct NearMisses;
type Realm = World<NearMisses>;

#[command(role = anyone)]
fn ban(
    cx: &mut Cx<Realm>,
    name: &str,
    #[arg(default = 1, range = 1..=99)] days: u8,
    #[arg(switch, short = 'q')] quiet: bool,
    #[arg(named, short = 'b')] by: Option<&str>,
    reason: Rest,
) {
    cx.reply(format!("{name}|{days}|{quiet}|{}|{reason}", by.unwrap_or("-")));
}

#[command(role = anyone)]
fn jail(cx: &mut Cx<Realm>, term: Option<std::time::Duration>, #[arg(rest)] why: String) {
    cx.reply(format!("{term:?}|{why}"));
}

#[command(role = anyone)]
fn buy(cx: &mut Cx<Realm>, count: Option<u8>, item: &str) {
    cx.reply(format!("{count:?}|{item}"));
}

#[command(role = anyone)]
fn mark(cx: &mut Cx<Realm>, at: Option<(i32, i32)>, note: Rest) {
    cx.reply(format!("{at:?}|{note}"));
}

#[command(role = anyone)]
fn roll(cx: &mut Cx<Realm>, dice: Vec<u8>, note: Rest) {
    cx.reply(format!("{dice:?}|{note}"));
}

#[command(role = anyone, pattern = ["{item} to {who}", "{item}"])]
fn give(cx: &mut Cx<Realm>, item: &str, who: Option<Player>) {
    cx.reply(format!("{item}|{who:?}"));
}

#[command(role = anyone, pattern = ["{obj} = {text}", "{text}"])]
fn desc(cx: &mut Cx<Realm>, obj: Option<&str>, text: Rest) {
    cx.reply(format!("{obj:?}|{text}"));
}

#[command(role = anyone)]
fn swap(_: &mut Cx<Realm>, _count: Option<u8>, _pair: [String; 2], #[arg(switch)] _quiet: bool) {}

struct Book;

impl FromArg<Realm> for Book {
    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        (word == "ode to joy").then_some(Self).ok_or(ArgError::mismatch())
    }
}

#[command(role = anyone, pattern = ["{book} to {who}", "{book}"])]
fn read(cx: &mut Cx<Realm>, _book: Book, who: Option<Player>) {
    cx.reply(format!("{who:?}"));
}

#[test]
fn a_botched_number_is_not_text() {
    Realm::rejects(&[
        ("ban bob «7d» spam", Mismatch, Some("days")),
        ("ban bob «７ｄ» spam", Mismatch, Some("days")),
        ("ban bob -q «7d» spam", Mismatch, Some("days")),
        ("ban bob «500» spam", outside(1, 99), Some("days")),
        ("ban bob «1.5» spam", NotWhole, Some("days")),
        ("ban bob «-7d» spam", Mismatch, Some("days")),
        ("buy «2x»", Mismatch, Some("count")),
        ("roll 1 «2d6» for luck", Mismatch, Some("dice")),
        ("mark «1x» 2 here", Mismatch, Some("at")),
        ("mark 1 «2x» here", Mismatch, Some("at")),
    ]);
    Realm::explains(&[
        ("jail 7 spam", "\"7\" will not do for <term>: expected a duration, such as 90s or 1d2h."),
        (
            "jail 7x spam",
            "\"7x\" will not do for <term>: expected a duration, such as 90s or 1d2h.",
        ),
        (
            "jail 7 days for spam",
            "\"7\" will not do for <term>: expected a duration, such as 90s or 1d2h.",
        ),
        ("mark 1 here", "\"here\" will not do for <at>: expected a number."),
    ]);
}

#[test]
fn a_word_that_a_number_accepted_never_becomes_text() {
    Realm::rejects(&[
        ("ban bob 7«»", Missing, Some("reason")),
        ("ban bob \"7\"«»", Missing, Some("reason")),
        ("buy 2«»", Missing, Some("item")),
        ("jail 5m«»", Missing, Some("why")),
        ("mark 1 2«»", Missing, Some("note")),
        ("roll 1 2«»", Missing, Some("note")),
    ]);
}

#[test]
fn a_stray_or_late_option_is_not_text() {
    Realm::rejects(&[
        ("ban bob «-s» 7 spam", UnknownOption, None),
        ("ban «-s» 7 spam", UnknownOption, None),
        ("ban bob «–s» 7 spam", UnknownOption, None),
        ("ban bob «-qs» spam", UnknownOption, None),
        ("ban bob «-quiet» spam", UnknownOption, None),
        ("ban bob «—quite» spam", UnknownOption, None),
        ("ban bob spam «--quiet»", MisplacedOption, Some("reason")),
        ("ban bob spam «—QUIET»", MisplacedOption, Some("reason")),
        ("ban bob spam «-q»", MisplacedOption, Some("reason")),
        ("ban bob spam «by=ann»", MisplacedOption, Some("reason")),
    ]);
    Realm::explains(&[
        ("ban bob spam --by ann", "Put \"--by ann\" before <reason>."),
        ("ban bob spam -b ann", "Put \"-b ann\" before <reason>."),
        ("ban bob spam -qb ann", "Put \"-qb ann\" before <reason>."),
        ("ban bob spam by=\"old tom\"", "Put \"by=\"old tom\"\" before <reason>."),
        ("ban bob spam --by \"old tom\"", "Put \"--by \"old tom\"\" before <reason>."),
        ("ban bob it's \"spam --quiet", "Put \"--quiet\" before <reason>."),
        ("ban bob -quiet spam", "There is no option \"-quiet\". Did you mean \"--quiet\"?"),
    ]);
}

#[test]
fn what_is_plainly_meant_still_runs() {
    Realm::accepts(&[
        ("ban bob —quiet spam", "bob|1|true|-|spam"),
        ("ban bob 7 7d of spam", "bob|7|false|-|7d of spam"),
        ("ban bob said --quiet twice", "bob|1|false|-|said --quiet twice"),
        ("ban bob said \"--quiet\"", "bob|1|false|-|said \"--quiet\""),
        ("ban bob said \"be --quiet\"", "bob|1|false|-|said \"be --quiet\""),
        ("ban bob — for spam", "bob|1|false|-|— for spam"),
        ("ban bob -_- sigh", "bob|1|false|-|-_- sigh"),
        ("ban \"-s\" spam", "-s|1|false|-|spam"),
        ("ban 2pac spam", "2pac|1|false|-|spam"),
        ("buy \"7up\"", "None|7up"),
        ("jail -s spam", "None|-s spam"),
    ]);
}

#[test]
fn a_literal_word_of_a_longer_pattern_is_not_text() {
    Realm::rejects(&[
        ("give key to «nobody»", Mismatch, Some("who")),
        ("give key ＴＯ «nobody»", Mismatch, Some("who")),
        ("give key to«»", Missing, Some("who")),
        ("desc bag =«»", Missing, Some("text")),
        ("desc bag＝«»", Missing, Some("text")),
    ]);
    Realm::accepts(&[
        ("give \"key to nobody\"", "key to nobody|None"),
        ("give tomato", "tomato|None"),
        ("read ode to joy", "None"),
        ("read ode to joy to bob", "Some(Player(1))"),
    ]);
}

#[test]
fn a_literal_word_with_nothing_before_it_is_not_text() {
    let bad = Realm::bad_argument("give to bob");
    assert_eq!((bad.problem, bad.parameter), (Missing, Some("item")));
}

#[test]
fn quotes_let_the_rest_of_the_line_start_with_a_digit() {
    Realm::accepts(&[
        ("ban bob \"7d\" spam", "bob|1|false|-|\"7d\" spam"),
        ("ban bob \"3 warnings ignored\"", "bob|1|false|-|\"3 warnings ignored\""),
    ]);
}

#[test]
fn a_string_inside_an_array_is_free_text_too() {
    Realm::rejects(&[
        ("swap «-s» x", UnknownOption, None),
        ("swap «7d» x", Mismatch, Some("count")),
        ("swap 7 x«»", Missing, Some("pair")),
    ]);
}

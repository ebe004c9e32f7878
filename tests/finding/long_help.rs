//! Help in a game that has too much for one screen.

use mudverb::{HelpTopic, prelude::*};

struct City {
    screen: String,
    socials: Actions<City>,
}

const STAFF: bool = true;

impl Game for City {
    type Id = bool;

    fn tell(&mut self, _: bool, text: &str) {
        self.screen = text.into();
    }

    fn help_topics(&self, _: bool) -> Vec<HelpTopic> {
        let map = "The city, from its northern gate down to the harbour.\n  gate -- market\n- a list\n- of two";
        vec![
            HelpTopic::new("getting started", "Look around.").category("BASICS"),
            HelpTopic::new("guild ranks", "Novice, then master.").category("Guilds and clans"),
            HelpTopic::new("guild rules", "Pay your dues.").category("Guilds and clans"),
            HelpTopic::new("map", map).category("Items"),
            HelpTopic::new("地図", "東".repeat(30)).category("Items"),
        ]
    }

    fn fallback(&self, _: bool) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

install!(mudverb::builtin::help for City, with = [mudverb::builtin::help(category = "Basics")]);

role! { staff = |_: &City, is_staff| is_staff; }

/// Let go of something that you are carrying, so that it
/// lies on the ground.
#[command(role = anyone, category = "Items")]
fn drop(_: &mut Cx<City>, #[arg(named, range = 1..=100)] _how_many: Option<u8>, _thing: &str) {}

/// Walk east.
#[command(role = anyone, alias = "e", category = "Moving")]
fn east(_: &mut Cx<City>) {}

/// Start the day again.
#[command(role = staff, category = "Wizardry")]
fn reboot(_: &mut Cx<City>) {}

#[command(role = anyone, hidden, category = "Secrets")]
fn xyzzy(_: &mut Cx<City>) {}

fn city(socials: usize) -> City {
    let mut city = City { screen: String::new(), socials: Actions::default() };
    for n in 0..socials {
        let social = Action::new(format!("wink{n}"), AA_VERB, |_| true).unwrap();
        city.socials.add(social.category("Socials"));
    }
    city
}

fn read(who: bool, line: &str) -> String {
    let mut city = city(2);
    Shell::new(Commands::load().unwrap(), who).input(&mut city, line).unwrap();
    city.screen
}

fn at_width(width: usize, topic: &str) -> String {
    format!("{:width$}", Commands::load().unwrap().help(&city(491), !STAFF, topic).unwrap())
}

#[test]
fn the_basics_come_first_and_the_other_headings_give_only_names() {
    let expected = r#"Basics:
  help             List the commands you can use, or explain one.
  getting started  Look around.

Guilds and clans: guild ranks, guild rules
Items: drop, map, 地図
Moving: east
Socials: wink0, wink1
Shell: alias, unalias, ;, !, /cancel

There is help on each of these, and on a heading such as "Guilds and clans"."#;
    assert_eq!(read(!STAFF, "help"), expected);
}

#[test]
fn a_heading_lists_what_is_under_it() {
    let guilds =
        "Guilds and clans:\n  guild ranks  Novice, then master.\n  guild rules  Pay your dues.";
    for (topic, expected) in [
        ("Moving", "Moving:\n  east  Walk east."),
        ("MOV", "Moving:\n  east  Walk east."),
        ("socials", "Socials:\n  wink0, wink1"),
        ("guilds  AND clans", guilds),
        ("\"guilds and clans\"", guilds),
    ] {
        assert_eq!(read(!STAFF, &format!("help {topic}")), expected);
    }
}

#[test]
fn a_topic_that_is_a_command_and_a_heading_shows_both() {
    let mut city = city(1);
    for verb in ["moving", "socials"] {
        city.socials.add(Action::new(verb, AA_VERB, |_| true).unwrap());
    }
    for (topic, child) in [("moving", "east"), ("socials", "wink0")] {
        let help = Commands::load().unwrap().help(&city, !STAFF, topic).unwrap();
        assert_eq!((&*help.commands[0].path, &*help.children[0].path), (topic, child));
    }
}

#[test]
fn a_heading_over_nothing_that_the_player_may_see_is_unknown() {
    assert_eq!(read(STAFF, "help wiz"), "Wizardry:\n  reboot  Start the day again.");
    for topic in ["wizardry", "wiz", "wizardy", "secrets", "secrest"] {
        assert_eq!(
            read(!STAFF, &format!("help {topic}")),
            format!("There is no help on \"{topic}\".")
        );
    }
    let shell = Shell::new(Commands::load().unwrap(), !STAFF);
    assert_eq!(shell.complete(&city(0), "help wiz"), []);
    assert_eq!(shell.complete(&city(0), "help sec"), []);
}

#[test]
fn a_page_answers_to_the_start_of_its_name_or_of_a_later_word() {
    for topic in ["get", "GETTING  st", "started"] {
        assert_eq!(read(!STAFF, &format!("help {topic}")), "Look around.");
    }
    assert_eq!(read(!STAFF, "help guild ru"), "Pay your dues.");
    assert_eq!(read(!STAFF, "help guild r"), read(!STAFF, "help guilds and clans"));
    // A whole name wins, so `e` is not short for anything.
    assert_eq!(read(!STAFF, "help e"), "Usage: east\nAlso: e\nWalk east.");
}

#[test]
fn a_word_of_one_letter_is_never_suggested() {
    assert_eq!(read(!STAFF, "help me"), "There is no help on \"me\".");
    assert_eq!(read(!STAFF, "me"), "Unknown command \"me\".");
}

#[test]
fn every_line_fits_the_width_and_no_word_is_lost() {
    let columns =
        |line: &str| line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    for topic in ["", "socials", "items", "basics", "drop", "map", "地図"] {
        let help = Commands::load().unwrap().help(&city(491), !STAFF, topic).unwrap();
        let whole = letters(&format!("{help:9999}"));
        for width in 20..100 {
            let text = format!("{help:width$}");
            assert!(text.lines().all(|line| columns(line) <= width), "{width}: {text}");
            assert_eq!(letters(&text), whole);
        }
    }
    let mut city = city(491);
    Commands::load().unwrap().dispatch(&mut city, !STAFF, "help").unwrap();
    assert_eq!(city.screen, at_width(79, ""));
    assert_eq!(at_width(1, ""), at_width(20, ""));
}

#[test]
fn wrapped_text_keeps_its_columns_its_indents_and_its_lists() {
    let drop = "Let go of something that you are\ncarrying, so that it lies on the ground.";
    assert!(at_width(40, "drop").contains(drop));
    let row =
        "  drop  Let go of something that you are\n        carrying, so that it lies on the\n";
    assert!(at_width(40, "items").contains(row));
    let map = "The city, from its northern gate down to\nthe harbour.\n  gate -- market\n- a list\n- of two";
    assert_eq!(at_width(40, "map"), map);
}

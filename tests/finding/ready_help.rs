//! The ready `help`.

use mudverb::{HelpTopic, prelude::*};

#[derive(Default)]
struct Inn {
    screen: String,
    room: Actions<Inn>,
}

const STAFF: bool = true;

impl Game for Inn {
    type Id = bool;

    fn tell(&mut self, _: bool, text: &str) {
        self.screen = text.into();
    }

    fn help_topics(&self, is_staff: bool) -> Vec<HelpTopic> {
        let rules = HelpTopic::new("house rules", "Be kind.\n\nPay first.").category("Topics");
        [rules].into_iter().chain(is_staff.then(|| HelpTopic::new("policy", "Be firm."))).collect()
    }

    fn vicinity(&self, _: bool) -> impl Iterator<Item = (bool, &Actions<Self>)> {
        std::iter::once((false, &self.room))
    }
}

install!(mudverb::builtin::help for Inn, with = [mudverb::builtin::help(alias = "?")]);

role! { staff = |_: &Inn, is_staff| is_staff; }

#[derive(FromArg)]
enum Drink {
    Ale,
    HotMead,
}

/**
 * Order a drink.
 *
 * * It is not free.
 */
#[command(role = anyone, category = "Tavern")]
fn order(
    _: &mut Cx<Inn>,
    /** What to
     * drink. */
    #[arg(default = Drink::HotMead)]
    _drink: Drink,
    #[arg(named, default = u8::MAX)] _ice: u8,
) {
}

/** Sing
along. */
#[command(role = anyone, name = "歌う", category = "TAVERN")]
fn sing(_: &mut Cx<Inn>) {}

/// Walk north.
#[command(role = anyone, alias = "n", category = "Moving")]
fn north(_: &mut Cx<Inn>) {}

#[command(role = staff, ns = "cellar")]
fn restock(_: &mut Cx<Inn>) {}

#[command(role = anyone, hidden)]
fn force(cx: &mut Cx<Inn>, line: Line) -> Result<(), Failure> {
    cx.force(STAFF, &line)
}

fn inn() -> Inn {
    let mut inn = Inn::default();
    inn.room.add(Action::new("north", AA_VERB, |_| true).unwrap().help("Go to the yard."));
    inn
}

fn read(who: bool, line: &str) -> String {
    let mut inn = inn();
    Shell::new(Commands::load().unwrap(), who).input(&mut inn, line).unwrap();
    inn.screen
}

#[test]
fn it_lists_commands_pages_and_the_shells_verbs_by_category_in_aligned_columns() {
    let expected = r#"  help         List the commands you can use, or explain one.

Moving:
  north        Walk north.

Tavern:
  order        Order a drink.
  歌う         Sing along.

Topics:
  house rules  Be kind.

Shell:
  alias        Make a word stand for commands, or list your aliases.
  unalias      Forget an alias.
  ;            Run several commands in turn, as in "north;look".
  !            Repeat your last line.
  /cancel      Back out of a question, or drop the commands that wait."#;
    assert_eq!(read(!STAFF, "?"), expected);
}

#[test]
fn it_explains_a_command_a_page_or_a_shells_verb() {
    for (topic, expected) in [
        (
            "order",
            "Usage: order [<drink>] [ice=<number>]\nOrder a drink.\n\n* It is not free.\n  drink: What to\n    drink. (ale or hot-mead; hot-mead if left out)",
        ),
        ("n", "Usage: north\nAlso: n\nGo to the yard.\nWalk north."),
        ("HOUSE  rules", "Be kind.\n\nPay first."),
        ("“house rules”", "Be kind.\n\nPay first."),
        ("!", "Repeat your last line."),
        (";", "Run several commands in turn, as in \"north;look\"."),
    ] {
        assert_eq!(read(!STAFF, &format!("help {topic}")), expected);
    }
}

#[test]
fn it_suggests_only_topics_that_the_whole_chain_may_read() {
    for (who, line, near) in [
        (!STAFF, "help ordr", " Did you mean \"order\"?"),
        (!STAFF, "help huose rules", " Did you mean \"house rules\"?"),
        (STAFF, "help cellar restok", " Did you mean \"cellar restock\"?"),
        (STAFF, "help polcy", " Did you mean \"policy\"?"),
        (!STAFF, "help cellar restok", ""),
        (!STAFF, "help polcy", ""),
        (!STAFF, "force help policy", ""),
        (!STAFF, "help movign", " Did you mean \"Moving\"?"),
        (!STAFF, "help pol", ""),
        (!STAFF, "force help pol", ""),
        (!STAFF, "help in", ""),
    ] {
        let topic = line.split_once("help ").unwrap().1;
        assert_eq!(read(who, line), format!("There is no help on \"{topic}\".{near}"));
    }
}

#[test]
fn its_topics_complete() {
    for (who, line, expected) in [
        (!STAFF, "help h", &["help help", "help house rules"][..]),
        (!STAFF, "help house r", &["help house rules"]),
        (!STAFF, "help unal", &["help unalias"]),
        (!STAFF, "help mov", &["help Moving"]),
        (!STAFF, "help order ", &[]),
        (!STAFF, "help po", &[]),
        (STAFF, "help po", &["help policy"]),
        (STAFF, "help cellar r", &["help cellar restock"]),
    ] {
        let found = Shell::new(Commands::load().unwrap(), who).complete(&inn(), line);
        let lines: Vec<_> =
            found.iter().map(|it| [&line[..it.range.start], &it.text].concat()).collect();
        assert_eq!(lines, expected, "{line}");
    }
}

//! A game like Evennia: `verb/switch`, and `=` and `,` between the arguments.

use mudverb::prelude::*;

use crate::tables::{Tables, realm};

realm!(Syntax::new().verb_switches().separator(None));

#[derive(Debug, FromArg)]
enum Account {
    Bob,
    Zeus,
}

/// Send a private message.
#[command(role = anyone, pattern = "{accounts}={message}")]
fn page(cx: &mut Cx<Realm>, #[arg(sep = ',')] accounts: Vec<Account>, message: Rest) {
    cx.reply(format!("{accounts:?}: {message}"));
}

/// Build a room.
#[command(role = anyone, alias = "@dig", pattern = ["{room} = {exits}", "{room}"])]
fn dig(
    cx: &mut Cx<Realm>,
    room: &str,
    #[arg(sep = ',')] exits: Vec<&str>,
    /// Go there too.
    #[arg(switch)]
    teleport: bool,
    #[arg(switch)] temporary: bool,
    #[arg(switch, short = 'q')] silent: bool,
) {
    let switches = [(teleport, " teleport"), (temporary, " temporary"), (silent, " silent")];
    let switches: String = switches.iter().filter(|(on, _)| *on).map(|(_, name)| *name).collect();
    cx.reply(format!("{room} [{}]{switches}", exits.join("|")));
}

#[command(role = anyone, pattern = ["{obj} = {text}", "{text}"])]
fn desc(cx: &mut Cx<Realm>, obj: Option<&str>, text: Rest) {
    cx.reply(format!("{}: {text}", obj.unwrap_or("here")));
}

#[command(role = anyone, pattern = ["{obj}/{attribute} = {value}", "{obj}/{attribute}"])]
fn set(cx: &mut Cx<Realm>, obj: &str, attribute: &str, value: Option<Rest>) {
    cx.reply(format!("{obj}.{attribute} {}", value.as_deref().unwrap_or("?")));
}

#[command(role = anyone, flag = -2, pattern = ["{name}:{class}", "{name}"])]
fn create(cx: &mut Cx<Realm>, name: &str, class: Option<&str>, #[arg(switch)] drop: bool) {
    cx.reply(format!("{name} {} {drop}", class.unwrap_or("Object")));
}

#[command(role = anyone, ns = "channel")]
fn mute(cx: &mut Cx<Realm>, #[arg(switch)] all: bool) {
    cx.reply(format!("mute {all}"));
}

#[command(role = anyone, name = ":", flag = AA_IMM_ARGS)]
fn pose(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("Ann {text}"));
}

#[test]
fn punctuation_needs_no_spaces() {
    Realm::reads(&[
        ("page bob, zeus=hi", "[Bob, Zeus]: hi"),
        ("page bob ,zeus = a=b, c; d", "[Bob, Zeus]: a=b, c; d"),
        ("page bob，zeus＝hi", "[Bob, Zeus]: hi"),
        ("page bob=\"hi", "[Bob]: \"hi"),
        ("dig wine cellar=down;d, up;u", "wine cellar [down;d|up;u]"),
        ("dig \"a=b\"=\"c, d\",e", "a=b [c, d|e]"),
        ("desc bag = text", "bag: text"),
        ("desc old bag=It's worn.", "old bag: It's worn."),
        ("desc = text", "here: text"),
        ("desc A bare room.", "here: A bare room."),
        ("set old bag/weight=1/2", "old bag.weight 1/2"),
        ("set bag/weight", "bag.weight ?"),
        ("create red key:objects.Key", "red key objects.Key false"),
    ]);
}

#[test]
fn switches_follow_the_verb() {
    Realm::reads(&[
        ("dig/tel kitchen", "kitchen [] teleport"),
        ("@dig/TELEPORT/q kitchen = n", "kitchen [n] teleport silent"),
        ("dig/tem kitchen --teleport", "kitchen [] teleport temporary"),
        ("dig／tel kitchen", "kitchen [] teleport"),
        ("cr/d box", "box Object true"),
        ("channel mute/all", "mute true"),
        ("dig and/or", "and/or []"),
        (":nods/shrugs", "Ann nods/shrugs"),
    ]);
}

#[test]
fn mistakes_are_explained() {
    Realm::explains(&[
        ("page bob", "Missing the word \"=\"."),
        ("page bob=", "Missing <message>: expected some text."),
        (
            "page bob, zues=hi",
            "\"zues\" will not do for <accounts>: expected bob or zeus. Did you mean \"zeus\"?",
        ),
        ("page bob,,zeus=hi", "Missing <accounts>: expected bob or zeus."),
        ("desc bag =", "Missing <text>: expected some text."),
        ("dig kitchen =", "Missing <exits>: expected a word."),
        ("dig/te kitchen", "\"/te\" is ambiguous. Did you mean \"/teleport\" or \"/temporary\"?"),
        ("dig/telport kitchen", "There is no option \"/telport\". Did you mean \"/teleport\"?"),
        ("dig/tel/tel kitchen", "\"/tel\" is given twice."),
        ("dig/ kitchen", "There is no option \"/\"."),
        ("dig/tel", "Missing <room>: expected a word."),
        ("desc/edit bag", "There is no option \"/edit\"."),
        ("dgi/tel kitchen", "Unknown command \"dgi\". Did you mean \"dig\"?"),
    ]);
}

#[test]
fn help_shows_the_dialect() {
    Realm::helps(&[
        (
            "dig",
            "Usage: dig[/teleport][/temporary][/silent] <room> = <exits>,...\n   or: dig[/teleport][/temporary][/silent] <room>\nAlso: @dig\nBuild a room.\n  teleport: Go there too.",
        ),
        (
            "page",
            "Usage: page [<accounts>,...]=<message>\nSend a private message.\n  accounts: bob or zeus",
        ),
        ("set", "Usage: set <obj>/<attribute> = <value>\n   or: set <obj>/<attribute>"),
    ]);
}

#[test]
fn switches_and_lists_complete() {
    Realm::completes(&[
        ("dig/te", &["/teleport", "/temporary"]),
        ("dig/teleport/te", &["/temporary"]),
        ("dig/tel kitchen --te", &["--temporary"]),
        ("page b", &["bob"]),
        ("page bob,z", &["bob,zeus"]),
        ("page bob, z", &["zeus"]),
        ("page bob=z", &[]),
    ]);
}

#[test]
fn help_is_found_for_a_verb_with_a_switch() {
    assert!(Commands::load().unwrap().help(&Realm::default(), 0, "dig/tel").is_some());
}

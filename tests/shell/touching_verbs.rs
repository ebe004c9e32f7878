//! A verb that the line goes on after decides where its quotes and its comment are.

use mudverb::prelude::*;

#[derive(Default)]
struct Hall {
    told: Vec<String>,
    listener: Actions<Hall>,
}

impl Game for Hall {
    type Id = ();
    const SYNTAX: Syntax = Syntax::new().comment("//").single_quotes().verb_switches();

    fn tell(&mut self, (): (), text: &str) {
        self.told.push(text.into());
    }

    fn vicinity(&self, (): ()) -> impl Iterator<Item = ((), &Actions<Self>)> {
        std::iter::once(((), &self.listener))
    }
}

#[command(role = anyone, name = "'", flag = AA_NOSPACE)]
fn say(_: &mut Cx<Hall>, _text: Rest) {}

#[command(role = anyone, nomask)]
fn password(_: &mut Cx<Hall>, _new: &str) {}

#[command(role = anyone)]
fn jump(cx: &mut Cx<Hall>) {
    cx.reply("jump");
}

#[test]
fn a_comment_may_touch_a_verb_that_takes_switches() {
    let (mut hall, mut shell) = (Hall::default(), Shell::new(Commands::load().unwrap(), ()));
    shell.input(&mut hall, "jump// later;jump").unwrap();
    assert_eq!(hall.told, ["jump"]);
}

#[test]
fn a_verb_that_looks_like_a_quote_hides_no_password() {
    let (mut hall, mut shell) = (Hall::default(), Shell::new(Commands::load().unwrap(), ()));
    hall.listener.add_action("", AA_SHORT, |cx| panic!("heard {}", cx.raw_line())).unwrap();
    for line in ["'hi;password 'hunter2'", "jump;'hi;password 'hunter2'"] {
        assert!(shell.is_private(&hall, line));
        shell.input(&mut hall, line).unwrap();
        assert_eq!(*shell.last_failure().unwrap().reason(), mudverb::Reason::SendAlone);
    }
}

//! What ends a command in a shell: a separator of the game's choice, or a comment.

use mudverb::prelude::*;

use crate::tables::{Tables, realm};

macro_rules! game {
    ($module:ident, $syntax:expr) => {
        mod $module {
            use super::*;

            realm!($syntax);

            #[command(role = anyone)]
            fn get(cx: &mut Cx<Realm>, things: Vec<&str>) {
                cx.reply(format!("get {}", things.join("+")));
            }

            #[command(role = anyone)]
            fn look(cx: &mut Cx<Realm>) {
                cx.reply("look");
            }

            #[command(role = anyone)]
            fn say(cx: &mut Cx<Realm>, text: Rest) {
                cx.reply(format!("say {text}"));
            }

            #[command(role = anyone, nomask)]
            fn pin(cx: &mut Cx<Realm>, secret: &str) {
                cx.reply(format!("pin {secret} of {}", cx.arg().unwrap_or_default()));
            }
        }
    };
}

game!(piped, Syntax::new().separator(Some('|')));
game!(broken_bar, Syntax::new().separator(Some('¦')));
game!(unstacked, Syntax::new().separator(None));
game!(commented, Syntax::new().comment("#"));
game!(slashed, Syntax::new().prefix('/').comment("//"));

#[test]
fn another_separator_takes_the_place_of_the_semicolon() {
    piped::Realm::reads(&[
        ("get a|look | get b", "get a / look / get b"),
        ("get a;look", "get a;look"),
        ("get «a|b»|look", "get a|b / look"),
        ("say a|look", "say a|look"),
        ("alias g get $1|look\ng a;b", "g = get $1|look / get a;b / look"),
    ]);
}

#[test]
fn a_separator_may_lie_beyond_ascii() {
    broken_bar::Realm::reads(&[
        ("look¦get é«¦get «a¦b»", "look / get é« / get a¦b"),
        ("alias g say café noir¦look\ng", "g = say café noir¦look / say café noir / look"),
    ]);
}

#[command(role = anyone, name = "|")]
fn pipe(cx: &mut Cx<piped::Realm>, words: Vec<&str>) {
    cx.reply(format!("pipe {}", words.join("+")));
}

#[test]
fn a_verb_that_is_the_separator_ends_at_the_next_one() {
    piped::Realm::reads(&[("| a b|look", "pipe a+b / look")]);
}

#[test]
fn without_a_separator_nothing_is_split() {
    unstacked::Realm::reads(&[
        ("get a;look", "get a;look"),
        ("alias g get a;look\ng", "g = get a;look / get a;look"),
    ]);
}

#[test]
fn a_comment_ends_the_line() {
    commented::Realm::reads(&[
        ("get a # and b", "get a"),
        ("look #around", "look"),
        ("get a # \"unclosed", "get a"),
        ("get a # not;look", "get a"),
        ("get a;look # twice;look", "get a / look"),
        ("look;# nothing;look", "look"),
        ("# only a comment", ""),
        ("# not;look", ""),
    ]);
}

#[test]
fn a_mark_in_a_word_in_quotes_or_in_free_text_is_no_comment() {
    commented::Realm::reads(&[
        ("get a#1", "get a#1"),
        ("get \"a #1\" \"#2\"", "get a #1+#2"),
        ("say we are #1", "say we are #1"),
    ]);
}

#[test]
fn a_mark_never_cuts_a_password_short() {
    commented::Realm::reads(&[
        ("pin #cd", "pin #cd of #cd"),
        ("pin \"ab #cd\"", "pin ab #cd of \"ab #cd\""),
        ("pin ab #cd", "Did not expect \"…\".\nUsage: pin <secret>"),
        ("alias p pin\np ab #cd", "p = pin / Did not expect \"…\".\nUsage: pin <secret>"),
        ("alias p pin ab #cd\np", "p = pin … / Did not expect \"…\".\nUsage: pin <secret>"),
        ("look;pin ab #cd;look", "look / Did not expect \"…\".\nUsage: pin <secret>"),
    ]);
}

#[test]
fn a_prefix_and_a_comment_mark_may_start_alike() {
    slashed::Realm::reads(&[
        ("// a comment", ""),
        ("/look // around", "look"),
        ("/look;/get a;look", "look / get a / look"),
        ("/alias l look\n/l", "l = look / look"),
    ]);
}

#[test]
fn nothing_completes_in_a_comment() {
    slashed::Realm::completes(&[("// lo", &[]), ("//lo", &[]), ("/lo", &["look"])]);
}

#[test]
fn the_prefix_may_stand_before_a_repeat() {
    slashed::Realm::reads(&[("/look\n/!", "look / look")]);
}

#[test]
fn a_comment_is_no_part_of_an_alias_unless_it_is_free_text() {
    slashed::Realm::reads(&[
        ("alias j get // take a thing\nj sword", "j = get / get sword"),
        ("alias j look;say a // b\nj", "j = look;say a // b / look / say a // b"),
        ("alias h get $*;look\nh a // b", "h = get $*;look / get a / look"),
        ("alias h say $1 // a;look\nh b", "h = say $1 // a;look / say b // a / look"),
        ("alias /z look\n/z\nunalias /z", "z = look / look / Removed z = look"),
    ]);
}

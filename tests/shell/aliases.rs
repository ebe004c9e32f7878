//! A player's own aliases.

use mudverb::prelude::*;

use crate::{player::Player, realm::*};

#[command(role = anyone, ns = "account", nomask)]
fn password(cx: &mut Cx<Realm>) {
    cx.reply("password");
}

/// Each row has its aliases, a line, and what the player reads.
#[track_caller]
fn check(table: &[(&[&str], &str, &str)]) {
    for &(aliases, line, expected) in table {
        assert_eq!(Player::with_aliases(aliases).send(line), expected, "{aliases:?}: {line}");
    }
}

#[test]
fn arguments_fill_the_placeholders_or_follow_the_text() {
    check(&[
        (&["x look"], "x", "look()"),
        (&["x look at"], "x red key", "look(at,red,key)"),
        (&["x north;look"], "x key", "north look(key)"),
        (&["x look $2 $1"], "x a b c", "look(b,a)"),
        (&["x look $1 $1"], "x a", "look(a,a)"),
        (&["x look $9"], "x 1 2 3 4 5 6 7 8 9 10", "look(9)"),
        (&["x look $1 $2 end"], "x a", "look(a,end)"),
        (&["x look <$1>"], "x é", "look(<é>)"),
        (&["x look $* end"], "x a b", "look(a,b,end)"),
        (&["x look $* end"], "x", "look(end)"),
        (&["x look $1;look $*"], "x a b", "look(a) look(a,b)"),
        (&["x look $2 $1"], r#"x "red key" bag"#, "look(bag,red key)"),
        (&["x say $*"], "x a   b", "say(a   b)"),
        (&["x $1 key"], "x look", "look(key)"),
    ]);
}

#[test]
fn an_alias_may_be_typed_as_it_is_listed() {
    check(&[(&["x = look at"], "x key", "look(at,key)"), (&["x look = a"], "x", "look(=,a)")]);
}

#[test]
fn other_dollars_are_plain_text() {
    check(&[
        (&["x look $ $0 $a $"], "x", "look($,$0,$a,$)"),
        (&["x look $1 $2"], "x $2 $*", "look($2,$*)"),
        (&["x look $*", "y x $1"], "y $1", "look($1)"),
        (&[], "look $1 $*", "look($1,$*)"),
    ]);
}

#[test]
fn an_alias_is_a_whole_first_word_in_any_case() {
    check(&[
        (&["Ök look"], "öK", "look()"),
        (&["x look"], "  x\tkey ", "look(key)"),
        (&["x look"], "xx", "<Unknown>"),
        (&["x north"], "look x", "look(x)"),
        (&["x look"], "north;x;x a", "north look() look(a)"),
        (&["n look"], "n;north", "look() north"),
    ]);
}

#[test]
fn an_alias_is_never_expanded_inside_its_own_expansion() {
    check(&[
        (&["look look brief"], "look", "look(brief)"),
        (&["look LOOK brief"], "Look;look a", "look(brief) look(brief,a)"),
        (&["look look 1;look 2"], "look", "look(1) look(2)"),
        (&["look look brief", "x look;look"], "x", "look(brief) look(brief)"),
        (&["a b", "b a"], "a", "<Unknown>"),
        (&["a north;b", "b a"], "a", "north <Unknown>"),
        (&["x $*"], "x x north", "<Unknown>"),
        (&["look north", "north look"], "look;north", "look() north"),
    ]);
}

#[test]
fn arguments_never_become_separators() {
    check(&[
        (&["x look $1"], r#"x "a;north""#, "look(a;north)"),
        (&["x look $*", "y x $1"], r#"y "a;north""#, "look(a;north)"),
        (&["s say"], "s hi ;)", "say(hi ;))"),
        (&["s say $*"], "s hi;north", "say(hi;north)"),
        (&["s say", "t s"], "t hi;north", "say(hi;north)"),
        (&["x look"], "x a;north", "look(a) north"),
    ]);
}

#[test]
fn quotes_in_the_text_do_not_free_a_separator_in_an_argument() {
    for text in [r#"look "$1""#, r#"look a$1"#, r#"look "$*"#, "$1", "look $2;look $1"] {
        for line in [r#"x "a;north;b""#, r#"y "a ;north; b""#] {
            let mut player = Player::with_aliases([&format!("x {text}"), "y x $*"]);
            player.input(line).ok();
            assert!(!player.realm.ended.contains(&"0 north true".into()), "{text}: {line}");
        }
    }
}

#[test]
fn aliases_are_listed_shown_replaced_and_removed() {
    let mut player = Player::with_aliases(["z north", "x look;north"]);
    assert_eq!(player.send("alias").replace('\n', " "), "x = look;north z = north");
    player.check(&[
        ("alias X", "x = look;north"),
        ("ALIAS x look again", "x = look again"),
        ("x", "look(again)"),
        ("alias y", "<NoSuchAlias>"),
        ("unalias y", "<NoSuchAlias>"),
        ("unalias", "<NoSuchAlias>"),
    ]);
    player.input("UNALIAS X").unwrap();
    player.read();
    player.check(&[("x", "<Unknown>"), ("z", "north")]);
}

#[test]
fn an_alias_gains_no_right() {
    let mut player = Player::with_aliases(["x shutdown"]);
    player.check(&[("x", "shutdown")]);
    player.realm.demoted = true;
    player.check(&[("x", "<Unknown>")]);
}

#[test]
fn an_alias_escapes_no_veto() {
    let mut player = Player::with_aliases(["x n", "y look;x"]);
    player.realm.add_shadow(ADMIN, Veto::Before("north")).unwrap();
    player.check(&[("x", "<Vetoed.>"), ("y", "look() <Vetoed.>"), ("!", "look() <Vetoed.>")]);
}

#[test]
fn no_alias_takes_the_shells_verbs_or_a_nomask_one() {
    for name in ["alias", "ALIAS", "unalias", "!", "quit", "Quit", "bye", "\"my way\"", "“my way”"]
    {
        let mut player = Player::admin();
        assert_eq!(player.send(&format!("alias {name} north")), "<BadAliasName>", "{name}");
        assert_eq!(player.shell.aliases().count(), 0);
    }
}

#[test]
fn a_restored_alias_cannot_take_a_nomask_verb_either() {
    let mut player = Player::with_aliases(["x quit"]);
    for name in ["quit", "bye", "account"] {
        player.shell.set_alias(name, "north").unwrap();
    }
    player.check(&[
        ("QUIT", "quit"),
        ("bye", "quit"),
        ("account password", "password"),
        ("look;x", "look() quit"),
    ]);
}

#[test]
fn an_alias_may_take_a_word_that_only_leads_to_a_nomask_verb() {
    check(&[
        (&["qu north"], "qu;quit", "north quit"),
        (&["account look"], "account book;ACCOUNT password", "look(book) password"),
    ]);
}

#[test]
fn saved_aliases_work_in_another_shell() {
    let old = Player::with_aliases(["z look  $2;north", "Hi say hi ;)"]);
    let saved: Vec<_> = old.shell.aliases().collect();
    assert_eq!(saved, [("Hi", "say hi ;)"), ("z", "look  $2;north")]);

    let mut new = Player::admin();
    new.check(&[("z", "<Unknown>")]);
    for (name, text) in saved {
        new.shell.set_alias(name, text).unwrap();
    }
    new.check(&[("z a b", "look(b) north"), ("hi", "say(hi ;))")]);
}

#[test]
fn a_damaged_saved_alias_is_turned_down() {
    let long = "x".repeat(4097);
    let table = [
        ("alias", "look", "<BadAliasName>"),
        ("UnAlias", "look", "<BadAliasName>"),
        ("!", "look", "<BadAliasName>"),
        ("", "look", "<BadAliasName>"),
        ("two words", "look", "<BadAliasName>"),
        ("a;b", "look", "<BadAliasName>"),
        ("x\x1b", "look", "<ControlCharacter>"),
        ("x", "say \x1b[2J", "<ControlCharacter>"),
        ("x", "look\nnorth", "<ControlCharacter>"),
        ("x", &long, "<LineTooLong>"),
    ];
    let mut player = Player::admin();
    for (name, text, expected) in table {
        assert_eq!(label(&player.shell.set_alias(name, text).unwrap_err()), expected, "{name:?}");
    }
    assert_eq!(player.shell.aliases().count(), 0);
}

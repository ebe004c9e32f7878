//! Where an alias's text and its arguments end, among other commands.

use mudverb::prelude::*;

use crate::player::Player;

#[test]
fn a_quote_that_an_alias_leaves_open_does_not_reach_the_next_command() {
    Player::with_aliases([r#"q look "a"#]).check(&[
        (r#"q;look c""#, r#"<BadArgument> look(c")"#),
        (r#"q b;look c""#, r#"<BadArgument> look(c")"#),
    ]);
}

#[test]
fn a_quote_inside_a_word_protects_no_separator() {
    Player::admin().check(&[(r#"look 5"a;look b""#, r#"look(5"a) look(b")"#)]);
}

#[test]
fn an_inner_alias_leaves_the_outer_ones_separators_as_they_were() {
    let aliases = [
        "l look",
        "t say $* !",
        "w look $1",
        "a l;say hi;north",
        r"b l;look x\;y;say hi;north",
        "c t x ;);north",
        r"d w x\;y ;);north",
    ];
    Player::with_aliases(aliases).check(&[
        ("a", "look() say(hi) north"),
        ("b", "look() look(x;y) say(hi) north"),
        ("c", "say(x ;) !) north"),
        ("d", "look(x;y) <Unknown> <StackDropped>"),
    ]);
}

#[test]
fn a_separator_is_an_argument_only_if_the_command_that_gets_it_takes_text() {
    Player::with_aliases(["t say [$*]", "p look $1;passwd x"]).check(&[
        ("t a;north", "say([a;north])"),
        ("t;north", "say([]) north"),
        ("t ;north", "say([]) north"),
        ("p a;north", "look(a) passwd(x) <StackDropped>"),
    ]);
}

#[test]
fn a_backslash_escapes_only_a_separator() {
    Player::with_aliases([r"b look a\b;north"]).check(&[("b", r"look(a\b) north")]);
}

#[test]
fn a_saved_text_that_no_player_could_type_reaches_no_handler() {
    let mut player = Player::with_aliases(["outer north;bad"]);
    player.shell.set_alias("bad", "look a\u{202e}b").unwrap();
    player.check(&[("bad", "<ControlCharacter>"), ("outer", "north <ControlCharacter>")]);
}

#[test]
fn an_editor_gets_a_line_with_more_separators_than_a_stack_may_have() {
    let mut player = Player::admin();
    let edit = |cx: &mut Cx<_>| {
        cx.reply(cx.line().len().to_string());
        true
    };
    player.realm.room.add_action("", AA_SHORT, edit).unwrap();
    player.check(&[(&"a;".repeat(100), "200")]);
}

#[test]
fn the_shells_own_words_work_however_many_names_have_been_aliases() {
    let mut player = Player::admin();
    for name in (0..40_000).map(|number| format!("a{number}")) {
        player.shell.set_alias(&name, "look").unwrap();
        player.shell.remove_alias(&name);
    }
    player.check(&[("north", "north"), ("!", "north"), ("", ""), ("!", "north")]);
}

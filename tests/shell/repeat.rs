//! `!` repeats the last line.

use crate::player::Player;

#[test]
fn it_repeats_the_whole_last_line_as_often_as_asked() {
    Player::admin().check(&[
        ("!", "<NothingToRepeat>"),
        ("!", "<NothingToRepeat>"),
        ("north;look a", "north look(a)"),
        ("!", "north look(a)"),
        (" ! \r\n", "north look(a)"),
        ("xyzzy", "<Unknown>"),
        ("!", "<Unknown>"),
    ]);
}

#[test]
fn blank_and_unreadable_lines_are_not_remembered() {
    Player::admin().check(&[
        ("north", "north"),
        ("", ""),
        ("say \x07", "<ControlCharacter>"),
        ("!", "north"),
    ]);
}

#[test]
fn it_is_plain_text_inside_a_command() {
    Player::admin().check(&[("say !", "say(!)"), ("look !", "look(!)"), ("!look", "<Unknown>")]);
}

#[test]
fn it_repeats_what_was_typed_under_todays_aliases_and_roles() {
    let mut player = Player::with_aliases(["x north"]);
    player.check(&[("x;shutdown", "north shutdown")]);
    player.shell.set_alias("x", "look").unwrap();
    player.realm.demoted = true;
    player.check(&[("!", "look() <Unknown>")]);
}

#[test]
fn a_line_cannot_repeat_itself_for_ever() {
    for line in ["north;!", "x"] {
        let mut player = Player::with_aliases(["x north;!"]);
        for line in [line, "!"] {
            assert_eq!(player.send(line).matches("north").count(), 1, "{line}");
        }
    }
}

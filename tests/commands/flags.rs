//! What each flag matches, and where it divides the line.

use mudverb::Flag;

use crate::prelude::*;

realm!();

stubs! {
    cmd(role = anyone, alias = "plain") => true;
    xcmd(role = anyone, flag = AA_SHORT, alias = "+") => true;
    scmd(role = anyone, flag = AA_NOSPACE, alias = ":") => true;
    icmd(role = anyone, flag = AA_IMM_ARGS, alias = "'") => true;
    disconnect(role = anyone, flag = -3, alias = ["q", "bye", "exit", "logout"]) => true;
    open(role = anyone, name = "открыть", flag = -2) => true;
    note(role = anyone, ns = "board", flag = AA_IMM_ARGS) => true;
    erase(role = anyone, ns = "board", flag = -2) => true;
    r#use(role = anyone, flag = AA_VERB) => true;
}

#[track_caller]
fn assert_splits(name: &str, rows: &[(&str, &str, Option<&str>)]) {
    for &(line, verb, arg) in rows {
        assert_eq!(Realm::default().play(PLAYER, line).splits(), [(name, verb, arg)], "{line:?}");
    }
}

#[test]
fn a_plain_verb_is_the_whole_first_word() {
    assert_splits(
        "cmd",
        &[
            ("cmd", "cmd", None),
            ("cmd foo bar", "cmd", Some("foo bar")),
            ("CMD \t Foo  Bar ", "CMD", Some("Foo  Bar")),
            ("plain foo", "plain", Some("foo")),
        ],
    );
}

#[test]
fn aa_short_takes_the_whole_word_as_the_verb() {
    assert_splits(
        "xcmd",
        &[
            ("xcmd", "xcmd", None),
            ("xcmd foo", "xcmd", Some("foo")),
            ("xcmdfoo", "xcmdfoo", None),
            ("xcmd foo bar", "xcmd", Some("foo bar")),
            ("xcmdfoo bar", "xcmdfoo", Some("bar")),
            ("XcmdFoo   Bar", "XcmdFoo", Some("Bar")),
            ("+who now", "+who", Some("now")),
        ],
    );
}

#[test]
fn aa_nospace_keeps_the_whole_word_and_starts_the_argument_inside_it() {
    assert_splits(
        "scmd",
        &[
            ("scmd", "scmd", None),
            ("scmd foo", "scmd", Some(" foo")),
            ("scmdfoo", "scmdfoo", Some("foo")),
            ("scmd foo bar", "scmd", Some(" foo bar")),
            ("scmdfoo bar", "scmdfoo", Some("foo bar")),
            ("SCMD  ", "SCMD", None),
            (":grins widely", ":grins", Some("grins widely")),
        ],
    );
}

#[test]
fn aa_imm_args_cuts_the_word_after_the_verb() {
    assert_splits(
        "icmd",
        &[
            ("icmd", "icmd", None),
            ("icmd foo", "icmd", Some(" foo")),
            ("icmdfoo", "icmd", Some("foo")),
            ("icmd foo bar", "icmd", Some(" foo bar")),
            ("icmdfoo bar", "icmd", Some("foo bar")),
            ("ICMD\t Foo", "ICMD", Some("\t Foo")),
            ("''tis so", "'", Some("'tis so")),
        ],
    );
}

#[test]
fn a_negative_flag_takes_every_abbreviation_of_that_length_or_more() {
    for length in 3..="disconnect".len() {
        let word = &"disconnect"[..length];
        let line = format!("{word} now");
        assert_splits("disconnect", &[(word, word, None), (&line, word, Some("now"))]);
    }
}

#[test]
fn a_negative_flag_counts_characters_not_bytes() {
    assert_splits("open", &[("от", "от", None), ("ОТК дверь", "ОТК", Some("дверь"))]);
    Realm::default().expect(PLAYER, &[("о", "Unknown")]);
}

#[test]
fn under_a_negative_flag_long_aliases_shorten_and_short_ones_match_exactly() {
    for word in ["q", "bye", "exi", "exit", "log", "logou", "logout"] {
        assert_splits("disconnect", &[(word, word, None)]);
    }
    for word in ["qu", "b", "by", "byee", "ex", "lo", "logouts"] {
        Realm::default().expect(PLAYER, &[(word, "Unknown")]);
    }
}

#[test]
fn near_misses_match_nothing() {
    for line in [
        "cm",
        "cmdfoo",
        "xcm",
        "scm",
        "icm",
        "axcmd",
        "d",
        "di",
        "disxyz",
        "disconnecting",
        "foo cmd",
    ] {
        Realm::default().expect(PLAYER, &[(line, "Unknown")]);
    }
}

#[test]
fn flags_apply_to_the_word_after_a_namespace() {
    assert_splits("note", &[("board  noteHi all", "note", Some("Hi all"))]);
    assert_splits("erase", &[("Board ER 3", "ER", Some("3"))]);
}

#[test]
fn the_verb_is_the_name_option_or_else_the_unescaped_function_name() {
    Realm::default().expect(PLAYER, &[("use", "r#use"), ("r#use", "Unknown"), ("open", "Unknown")]);
}

#[test]
fn flags_convert_to_and_from_lpmuds_numbers() {
    for (number, flag) in [(0, AA_VERB), (1, AA_SHORT), (2, AA_NOSPACE), (3, AA_IMM_ARGS)] {
        assert_eq!((Flag::try_from(number), i32::from(flag)), (Ok(flag), number));
    }
    for number in [-1, -3, -200] {
        assert_eq!(Flag::try_from(number).map(i32::from), Ok(number));
    }
    assert_eq!(Flag::default(), AA_VERB);
}

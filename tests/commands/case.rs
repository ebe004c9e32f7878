//! Verbs match in any letter case, in any script, one character to one.

use crate::prelude::*;

realm!();

stubs! {
    alphabet(role = anyone, name = "abcdefghijklmnopqrstuvwxyz") => true;
    declared_upper(role = anyone, name = "WhoAmI", ns = "SYS", alias = "ME") => true;
    german(role = anyone, name = "grüße") => true;
    russian(role = anyone, name = "взять", ns = "Мир") => true;
    greek(role = anyone, name = "πες") => true;
    armenian(role = anyone, name = "ասա") => true;
    deseret(role = anyone, name = "𐐨𐐩") => true;
    digraph(role = anyone, name = "ǆep") => true;
    turkish(role = anyone, name = "indir") => true;
    province(role = anyone, name = "liste", ns = "İl") => true;
    accented(role = anyone, name = "café") => true;
    marks(role = anyone, name = "@[^") => true;
    kick(role = anyone, flag = AA_IMM_ARGS) => true;
    stroke(role = anyone, name = "ⱥb", flag = AA_NOSPACE) => true;
    keep(role = anyone, flag = -2) => true;
}

#[test]
fn every_case_of_a_verb_matches() {
    for (name, lines) in [
        ("alphabet", &["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "aBcDeFgHiJkLmNoPqRsTuVwXyZ"][..]),
        ("declared_upper", &["sys whoami", "SYS WHOAMI", "Sys me"]),
        ("german", &["grüße", "GRÜßE", "GRÜẞE"]),
        ("russian", &["мир взять", "МИР ВЗЯТЬ"]),
        // Sigma has two lower-case forms.
        ("greek", &["πες", "ΠΕΣ", "πεσ"]),
        ("armenian", &["ԱՍԱ"]),
        ("deseret", &["𐐀𐐁", "𐐀𐐩"]),
        ("digraph", &["ǄEP", "ǅep"]),
        ("turkish", &["İNDİR", "INDIR", "ındır"]),
        ("province", &["İl liste", "il liste", "İL LİSTE"]),
        ("accented", &["CAFÉ", "cafe\u{301}", "ｃａｆé\u{200b}"]),
        ("marks", &["@[^"]),
    ] {
        for line in lines {
            Realm::default().expect(PLAYER, &[(line, name)]);
        }
    }
}

#[test]
fn letters_and_accents_are_not_ignored() {
    // The last three differ from `@[^` by the bit that tells `A` from `a`.
    for line in ["grüsse", "GRÜSSE", "gruße", "cafe", "`[^", "@{^", "@[~"] {
        Realm::default().expect(PLAYER, &[(line, "Unknown")]);
    }
}

#[test]
fn the_line_divides_as_typed_when_folding_changes_its_length() {
    // The Kelvin sign has three bytes and `k` one; `Ⱥ` has two and `ⱥ` three.
    for (line, split) in [
        ("\u{212a}İc\u{212a}Bob now", ("kick", "\u{212a}İc\u{212a}", Some("Bob now"))),
        ("KICKİt", ("kick", "KICK", Some("İt"))),
        ("ȺBȺ x", ("stroke", "ȺBȺ", Some("Ⱥ x"))),
        ("ⱥbc", ("stroke", "ⱥbc", Some("c"))),
        ("\u{212a}E it", ("keep", "\u{212a}E", Some("it"))),
    ] {
        assert_eq!(Realm::default().play(PLAYER, line).splits(), [split]);
    }
    Realm::default().expect(PLAYER, &[("\u{212a}", "Unknown")]);
}

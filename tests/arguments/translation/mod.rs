//! Every failure, provoked for real and translated from its data alone.

mod german;
mod realm;

use mudverb::prelude::*;
use realm::Realm;

/// Each script, a line at a time in a new shell, causes exactly this one failure.
#[track_caller]
fn assert_translations(table: &[(&str, &str)]) {
    for &(script, german) in table {
        let mut realm = Realm::default();
        let mut shell = Shell::new(Commands::load().unwrap(), 0);
        for line in script.split('\n') {
            shell.input(&mut realm, line).ok();
        }
        assert_eq!(realm.failures, [german], "{script:?}");
    }
}

#[test]
fn every_reason_of_dispatch_translates() {
    assert_translations(&[
        (&"x".repeat(61), "Höchstens 60 Bytes."),
        (" gib \x1b[2J", "Steuerzeichen bei 5."),
        ("haus baeun", "„haus baeun“ ist unbekannt. Vielleicht „haus bauen“?"),
        ("zwinge ende", "Nicht erzwingbar."),
        ("haus b", "„b“: haus bauen oder haus betreten?"),
        ("haus", "Nach „haus“ fehlt bauen oder betreten."),
        ("zaudere", "Das geht nicht."),
        ("haus betreten", "Verschlossen."),
        ("ende", "Bleib doch."),
        ("speichere", "Ein Fehler."),
        ("stolpere", "Ein Absturz."),
        ("kreise", "Höchstens 4 Ebenen."),
        ("zwinge frage", "Nur am Terminal."),
    ]);
}

#[test]
fn an_interrupted_task_translates() {
    let (mut realm, mut shell) = (Realm::default(), Shell::new(Commands::load().unwrap(), 0));
    shell.input(&mut realm, "regieren").unwrap();
    realm.resigned = true;
    shell.input(&mut realm, "ja").unwrap();
    assert_eq!(realm.failures, ["Unterbrochen."]);
}

#[test]
fn a_blank_line_translates() {
    let blank = Commands::load().unwrap().dispatch(&mut Realm::default(), 0, " ").unwrap_err();
    assert_eq!(german::translate(blank.reason()), "Wie bitte?");
}

#[test]
fn every_problem_with_an_argument_translates() {
    assert_translations(&[
        ("haus bauen", "etagen fehlt: haus bauen <etagen> [breite=<number>] [farbe=<rot|blau>]"),
        ("gib das Brot", "„an“ fehlt."),
        ("haus bauen zwei", "„zwei“ ist keine Zahl."),
        ("haus bauen 1 farbe=balu", "„balu“ ist nicht rot/blau. Vielleicht „blau“?"),
        ("gib Brot an wen", "Niemand da."),
        ("haus bauen 1.5", "„1.5“ ist nicht ganz."),
        ("haus bauen 1 breite=inf", "„inf“ ist nicht endlich."),
        ("haus bauen 10", "etagen geht von 1 bis 9."),
        ("gib \"Brot", "Offenes Zitat bei 4."),
        ("haus bauen 1 2", "„2“ ist zu viel."),
        ("haus bauen 1 briete=2", "„briete“ gibt es nicht. Vielleicht „breite“?"),
        ("haus bauen 1 breite=2 breite=3", "„breite“ ist doppelt."),
    ]);
}

#[test]
fn every_reason_of_the_shell_translates() {
    assert_translations(&[
        ("warte\nfrage", "Beschäftigt."),
        ("frage\n/cancel", "Abgebrochen."),
        ("frage;ende", "Der Rest entfällt."),
        ("!", "Nichts zu wiederholen."),
        ("ende;ende;ende;ende", "Höchstens 3 Befehle."),
        ("alias a ende\nalias b ende\nalias c ende", "Höchstens 2 Kürzel."),
        ("alias unalias ende", "„unalias“ taugt nicht als Kürzel."),
        ("unalias x", "Kein Kürzel „x“."),
    ]);
}

#[test]
fn a_line_after_a_failed_login_translates() {
    let mut realm = Realm::default();
    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    shell.login(&mut realm, |_| async { Err("Falsch.".into()) }).unwrap_err();
    shell.input(&mut realm, "ende").unwrap();
    assert_eq!(realm.failures, ["Falsch.", "Nicht angemeldet."]);
}

//! Seeded random rooms, whose names are made of the words that give a parser trouble.

use fastrand::Rng;
use mudverb::Reason;

use crate::realm::Player;

const WORDS: [&str; 22] = [
    "red",
    "old",
    "key",
    "keys",
    "box",
    "a",
    "the",
    "all",
    "and",
    "but",
    "it",
    "two",
    "2nd",
    "3",
    "in",
    "Меч",
    "cafe\u{301}",
    "(lit)",
    "x,",
    "it's",
    "2.key",
    "of",
];

const VERBS: [&str; 13] = [
    "zap ", "mark ", "put ", "give ", "bid ", "sell ", "loot ", "buy ", "kick ", "peek ", "grin ",
    "melt ", "",
];

fn phrase(rng: &mut Rng, most: usize) -> String {
    Vec::from_iter((0..rng.usize(1..=most)).map(|_| WORDS[rng.usize(..WORDS.len())])).join(" ")
}

fn room(rng: &mut Rng) -> Player {
    Player::among(&Vec::from_iter(
        (0..8).map(|_| format!("{} {}", phrase(rng, 2), WORDS[rng.usize(..5)])),
    ))
}

#[test]
fn each_completion_works_when_typed_back() {
    let (mut rng, mut tried) = (Rng::with_seed(1), 0);
    for _ in 0..300 {
        let mut ann = room(&mut rng);
        let typed = phrase(&mut rng, 2);
        let cut = typed.floor_char_boundary(rng.usize(..=typed.len()));
        let line = format!("{} {}", ["zap", "mark", "mark all but"][rng.usize(..3)], &typed[..cut]);
        for completed in ann.complete(&line) {
            assert_eq!(ann.dispatch(&completed).err(), None, "{line:?} became {completed:?}");
            tried += 1;
        }
    }
    assert!(tried > 300, "{tried}");
}

#[test]
fn each_listed_form_means_what_the_same_answer_means() {
    let (mut rng, mut tried) = (Rng::with_seed(2), 0);
    for _ in 0..400 {
        let mut ann = room(&mut rng);
        let (verb, typed) = (["zap", "mark"][rng.usize(..2)], WORDS[rng.usize(..WORDS.len())]);
        let Err(failure) = ann.dispatch(&format!("{verb} {typed}")) else { continue };
        let Reason::Unclear { forms, .. } = failure.reason() else { continue };
        for (form, number) in forms.iter().zip(1..) {
            ann.input(&format!("{verb} {typed}"));
            let answered = ann.input(&number.to_string());
            assert_eq!(
                ann.dispatch(&format!("{verb} {form}")),
                Ok(answered),
                "{typed} as {form}, among {:?}",
                Vec::from_iter(ann.realm.things.iter().map(|it| &it.name))
            );
            tried += 1;
        }
    }
    assert!(tried > 100, "{tried}");
}

#[test]
fn no_line_panics_or_gets_a_thing_that_is_out_of_scope() {
    let mut rng = Rng::with_seed(3);
    let marks = ["", "", "", "\"", "“", "«", ",", ".", "\u{200b}", "\u{301}", "\u{3000}", "1"];
    for _ in 0..300 {
        let mut ann = room(&mut rng);
        for _ in 0..10 {
            let mut line = VERBS[rng.usize(..VERBS.len())].to_owned();
            for _ in 0..rng.usize(..4) {
                let mut mark = || marks[rng.usize(..marks.len())];
                let (before, after) = (mark(), mark());
                line += &format!(
                    "{before}{}{after}{}",
                    phrase(&mut rng, 2),
                    if rng.bool() { " " } else { "" }
                );
            }
            // Completion hides a panic, so its ideas are run too.
            for line in ann.complete(&line).into_iter().take(2).chain([line]) {
                assert!(
                    line.is_empty()
                        || ann.shell.hint(&ann.realm, &line).is_none_or(|it| it
                            .current
                            .is_none_or(|part| it.usage.get(part).is_some()))
                );
                assert_eq!(ann.shell.input(&mut ann.realm, &line), Ok(()), "{line:?}");
            }
        }
        assert!(ann.realm.got.iter().all(|&id| ann.realm.things[id].place == crate::realm::ROOM));
    }
}

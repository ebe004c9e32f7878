//! Whatever the library offers works when it is typed back.

mod shop;

use fastrand::Rng;
use mudverb::{Problem, Reason, prelude::*};
use shop::{ITEMS, QUOTED_ITEMS, Shop};

use crate::typing::{accept, prefixes, slip};

fn play(line: &str) -> Result<Vec<&'static str>, Failure> {
    let mut shop = Shop::default();
    Commands::load().unwrap().dispatch(&mut shop, 0, line).map(|()| shop.taken)
}

/// Each line that Tab can make of this one.
fn completed(line: &str) -> Vec<String> {
    let completions = Commands::load().unwrap().complete(&Shop::default(), 0, line);
    completions.iter().map(|completion| accept(line, completion)).collect()
}

/// The line runs, or lacks only what comes after it.
#[track_caller]
fn assert_works(line: &str, origin: &str) {
    let Err(failure) = play(line) else { return };
    let wants_more = match failure.reason() {
        Reason::Incomplete { .. } => true,
        Reason::BadArgument(bad) => {
            matches!(bad.problem, Problem::Missing | Problem::MissingWord { .. })
        }
        _ => false,
    };
    assert!(wants_more, "{origin:?} led to {line:?}: {failure}");
}

/// A line made of completions alone, which is therefore right so far.
fn tab_through(rng: &mut Rng) -> String {
    let mut line = String::new();
    for _ in 0..6 {
        let Some(longer) = rng.choice(completed(&line)) else { break };
        let gap =
            if longer.ends_with('=') { "" } else { rng.choice([" ", "  ", "\u{3000}"]).unwrap() };
        line = longer + gap;
    }
    line
}

#[test]
fn every_completion_works_after_any_keystroke() {
    let mut rng = Rng::with_seed(3);
    let lines: Vec<_> = (0..80).map(|_| tab_through(&mut rng)).collect();
    let typed: std::collections::BTreeSet<_> =
        lines.iter().flat_map(|line| prefixes(line)).collect();
    let mut tried = 0;
    for line in typed {
        for longer in completed(line) {
            assert_works(&longer, line);
            tried += 1;
        }
    }
    assert!(tried > 1000, "only {tried} completions were offered");
}

/// Each place for an item: the text before it, and what finishes the line.
const PLACES: [(&str, &str); 9] = [
    ("get ", ""),
    ("inspect ", ""),
    ("+", ""),
    ("shop stock sell ", ""),
    ("shop stock sell --quiet label=", ""),
    ("put ", " into 剑"),
    ("put 2 ", " down"),
    ("put 剑 in ", ""),
    ("use 剑 на ", ""),
];

#[test]
fn every_value_can_be_completed_in_every_place_and_arrives_unchanged() {
    for (before, after) in PLACES {
        // Straight after a prefix verb, Tab may be finishing the verb itself.
        let start = if before == "+" { "+ " } else { before };
        let reached: Vec<_> = completed(start)
            .iter()
            .filter_map(|line| play(&format!("{line}{after}")).ok())
            .map(|taken| taken.into_iter().find(|item| *item != "剑").unwrap_or("剑"))
            .collect();
        for item in ITEMS {
            assert!(reached.contains(item), "{before:?} does not complete to {item:?}");
        }
    }
}

#[test]
fn a_half_typed_value_completes_to_one_that_starts_with_it() {
    let fold = |text: &str| text.replace('İ', "i").to_lowercase();
    for (before, after) in PLACES {
        for typed in
            ITEMS.iter().chain(QUOTED_ITEMS).flat_map(|item| prefixes(item).skip(1).take(2))
        {
            let line = format!("{before}\"{typed}");
            for longer in completed(&line) {
                let taken = play(&format!("{longer}{after}")).expect(&longer);
                assert!(
                    taken.iter().any(|item| fold(item).starts_with(&fold(typed))),
                    "{line:?} took {taken:?}"
                );
            }
        }
    }
}

#[test]
fn in_a_slot_the_whole_phrase_is_replaced() {
    assert_eq!(completed("put 2 старый м"), ["put 2 старый меч"]);
    assert_eq!(completed("put 剑 into red k"), ["put 剑 into red key"]);
}

#[test]
fn every_suggested_command_works() {
    let mut rng = Rng::with_seed(4);
    let mut tried = 0;
    for info in Commands::<Shop>::load().unwrap().iter() {
        for _ in 0..40 {
            let line = slip(&mut rng, info.path());
            if let Err(failure) = play(&line)
                && let Reason::Unknown { suggestions, .. } = failure.reason()
            {
                suggestions.iter().for_each(|near| assert_works(near, &line));
                tried += suggestions.len();
            }
        }
    }
    assert!(tried > 100, "only {tried} suggestions were made");
}

/// Mistypes `word` between `before` and `after`, and puts each suggestion in the blamed range.
#[track_caller]
fn assert_suggestions_mend(before: &str, word: &str, after: &str) {
    let mut rng = Rng::with_seed(5);
    let mut tried = 0;
    for _ in 0..20 {
        let line = format!("shop paint {before}{}{after}", slip(&mut rng, word));
        let Err(failure) = play(&line) else { continue };
        let Reason::BadArgument(bad) = failure.reason() else { panic!("{line:?}: {failure}") };
        for near in &bad.suggestions {
            let mut mended = line.clone();
            mended.replace_range(bad.range.clone(), near);
            assert!(play(&mended).is_ok(), "{line:?} led to {mended:?}");
            tried += 1;
        }
    }
    assert!(tried > 0, "nothing was suggested for {word:?}");
}

#[test]
fn every_suggested_key_switch_and_choice_works_in_place_of_the_word() {
    assert_suggestions_mend("", "small", "");
    assert_suggestions_mend("", "огромный", "");
    assert_suggestions_mend("small ", "sky-blue", "");
    assert_suggestions_mend("small trim_dye=", "алый", "");
    assert_suggestions_mend("small ", "trim_dye", "=scarlet");
    assert_suggestions_mend("small --", "dry-run", "");
}

#[test]
fn a_suggested_choice_is_quoted_where_it_needs_to_be() {
    assert_suggestions_mend("small ", "seagreen", "");
    assert_suggestions_mend("small trim_dye=", "sea_green", "");
}

#[test]
fn an_option_that_is_given_already_is_not_suggested() {
    // Typed back, it would be an error for being repeated.
    for line in ["trim_dye=scarlet trim_dey=scarlet", "--dry-run --dry-rnu"] {
        let failure = play(&format!("shop paint small {line}")).unwrap_err();
        let Reason::BadArgument(bad) = failure.reason() else { panic!("{line:?}: {failure}") };
        assert_eq!(bad.suggestions, [""; 0], "{line:?}");
    }
}

#[test]
fn a_range_reaches_the_end_of_a_line_that_has_its_line_ending() {
    for line in ["\n", "ge\n", "get \r\n", "get sw\r"] {
        completed(line).iter().for_each(|longer| assert_works(longer, line));
    }
}

//! The manual's rules, applied by trying everything. It shares no code with the library.

mod divisions;
mod judge;
mod options;
mod signature;
mod unclear;
mod values;
mod words;

use divisions::Attempt;
pub use judge::NearMiss;
use judge::Verdict;
pub use signature::{Count, Element, Form, Kind, Parameter, Signature};

#[derive(Debug)]
pub enum Outcome {
    /// `gave_back` says that some parameter left a value which it would have accepted.
    Runs {
        values: Vec<String>,
        gave_back: bool,
    },
    Invalid,
    /// Only the rules for free text kept it from running.
    Refused(NearMiss),
    Unfit,
    Unclear,
}

/// What becomes of `line`, the text after the verb.
pub fn read(signature: &Signature, line: &str) -> Outcome {
    let mut outcome = Outcome::Unfit;
    for form in &signature.forms {
        let longer =
            signature.forms.iter().filter(|f| f.literals().count() > form.literals().count());
        let matched: Vec<_> =
            longer.flat_map(|form| matched(&Attempt::new(signature, form, line))).collect();
        let attempt = Attempt::new(signature, form, line);
        if attempt.has_stray_comma() {
            return Outcome::Unclear;
        }
        for division in attempt.divisions() {
            match attempt.judge(&division, &matched) {
                Verdict::Fits(_) | Verdict::Invalid if attempt.begins_with_its_end(&division) => {
                    return Outcome::Unclear;
                }
                Verdict::Fits(values) => {
                    return Outcome::Runs { values, gave_back: attempt.gave_back(&division) };
                }
                Verdict::Invalid => return Outcome::Invalid,
                Verdict::Refused(near_miss) => outcome = Outcome::Refused(near_miss),
                Verdict::Mismatch => {}
            }
        }
    }
    outcome
}

/// Where the line has the pattern's literal words, in order.
fn matched(attempt: &Attempt) -> Vec<usize> {
    let mut words = attempt.words.iter();
    let found =
        attempt.form.literals().map_while(|literals| words.find(|word| word.is_any_of(literals)));
    found.map(|word| word.start).collect()
}

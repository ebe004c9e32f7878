//! Turns the argument error that the player will read into public data.

use std::ops::Bound;

use super::signature::Step;
use super::{
    ArgFailure, Args, Choice, Choices, Completer, Expected, Fault, Input, LISTED, Memory, NoThing,
    Param, Piece, Place, Signature, Slot, Subject, Work, abbreviated_choice,
};
use crate::failure::{BadArgument, Expectation, Failure, Problem, Reason, catch_panic_or};
use crate::text::syntax::Syntax;
use crate::text::{
    CleanLine, Quote, Scan, Token, echo, key_starts_with, nearest_words, quoted, same_key,
    strip_prefix, words,
};

/// The command that a failure is about, as its message shows it.
#[derive(Clone, Copy)]
pub(crate) struct Usage<'a> {
    /// Its full name.
    pub path: &'a str,
    /// The usage line of each of its verb's forms.
    pub forms: &'a [String],
}

/// What to tell a player who cannot be asked. `others` are the verb's other forms, one of which may
/// know what a mistyped word should be.
pub(crate) fn explain(
    failure: &ArgFailure,
    input: Input<'_>,
    others: &[Input<'_>],
    subject: Subject<'_>,
    usage: Usage<'_>,
) -> Reason {
    let (token, fault) = (failure.token, &failure.error.fault);
    let word = match token.quote {
        Quote::Open => &input.scan.line[token.start..],
        _ => input.scan.value(token),
    };
    if let Fault::Unclear(choices) = fault {
        return unclear(choices, word, input);
    }

    let mut param = failure.param().map(|index| input.param(index));
    let mut expected =
        failure.error.inner.map(|(_, it)| it).or(param.map(|it| &it.kind().expected));
    let work = &Work::for_message();
    let near_values = |input: Input<'_>| {
        let (index, near) =
            catch_panic_or(|_| None, || Completer { input, subject, work }.near(token, word))?;
        Some((input.param(index).erased(), near))
    };
    let near_in_any =
        || near_values(input).or_else(|| others.iter().find_map(|&it| near_values(it)));
    let owner;
    let suggestions = match fault {
        Fault::Line(Problem::UnknownOption | Problem::LeftOver) => near_options(word, input),
        Fault::Line(Problem::Ambiguous) => {
            let mut switches = option_names(word, input);
            switches.retain(|switch| key_starts_with(switch, word));
            switches
        }
        Fault::Ambiguous => choices_begun(word, expected.map_or(&[], |it| it.choices)),
        Fault::Mismatch(None) => match near_in_any() {
            Some((other, near)) if param.is_none_or(|own| own.name != other.name) => {
                owner = other;
                (param, expected) = (Some(&owner), Some(&owner.kind().expected));
                near
            }
            found => found.map(|(_, near)| near).unwrap_or_default(),
        },
        Fault::NoThing(NoThing::NotFound(_)) => {
            near_in_any().map(|(_, near)| near).unwrap_or_default()
        }
        // The type has explained itself, so the verb's other forms are not asked.
        Fault::Mismatch(_) | Fault::Invalid(_) => {
            near_values(input).map(|(_, near)| near).unwrap_or_default()
        }
        _ => Vec::new(),
    };

    let mut bad = BadArgument {
        word: echo(word),
        range: token.start..token.end,
        suggestions,
        usage: usage.forms.to_vec(),
        ..about(problem(fault, param), param, expected)
    };
    ask_for_thing(&mut bad, failure, input, usage.path);
    Reason::BadArgument(bad)
}

fn about(
    problem: Problem,
    param: Option<&Param>,
    expected: Option<&'static Expected>,
) -> BadArgument {
    BadArgument {
        problem,
        parameter: param.map(|param| param.name),
        expected: expected.map(|it| it.text),
        expectation: expected.map(|it| it.data),
        choices: expected.map_or(&[], |it| it.choices),
        word: String::new(),
        range: 0..0,
        so_far: None,
        suggestions: Vec::new(),
        usage: Vec::new(),
    }
}

/// If all that the line lacks next is a thing, notes what leads up to it: `unlock door with`.
fn ask_for_thing(bad: &mut BadArgument, failure: &ArgFailure, input: Input<'_>, path: &str) {
    let (line, signature) = (input.text(), input.signature);
    let mut literal = "";
    if let Fault::MissingWord { words, is_meant: true } = failure.error.fault
        && failure.token.is_empty()
    {
        let mut next = None;
        for pair in signature.forms[usize::from(failure.form)].steps.windows(2) {
            if let [Step::Literal(it), Step::Value(value)] = pair
                && std::ptr::eq(it.words, words)
                && !it.is_mark
            {
                next = next.or(Some(input.param(value.param)));
            }
        }
        let Some(next) = next.filter(|it| it.kind().expected.data == Expectation::Thing) else {
            return;
        };
        let (range, usage) = (bad.range.clone(), std::mem::take(&mut bad.usage));
        *bad = BadArgument {
            range,
            usage,
            ..about(Problem::Missing, Some(next), Some(&next.kind().expected))
        };
        literal = words[0];
    }

    let is_key = failure.param().is_some_and(|param| input.param(param).is_key());
    let is_next = !is_key && !matches!(failure.error.fault, Fault::OneName { .. });
    if bad.problem == Problem::Missing && bad.expectation == Some(Expectation::Thing) && is_next {
        let typed_path =
            || &line[CleanLine::trusted(line).first_word(signature.syntax).start..input.start];
        let path = if signature.path.is_empty() { path } else { typed_path() };
        let typed = echo(line.get(input.start..bad.range.start).unwrap_or_default().trim());
        let mut parts = vec![path, &typed, literal];
        parts.retain(|it| !it.is_empty());
        bad.so_far = if parts.is_empty() { None } else { Some(parts.join(" ")) };
    }
}

/// Lists what to type in place of `phrase`, to mean each choice.
fn unclear(choices: &Choices, phrase: &str, input: Input<'_>) -> Reason {
    // Beside another value or a pattern's word, only quotes say where a name ends.
    let signature = input.signature;
    let is_alone = signature.params.len() == 1
        && signature.path.is_empty()
        && !signature.has_keys
        && matches!(&signature.forms[..], [only] if only.steps.len() == 1);
    let may_have_spaces = is_alone && choices.things.is_some();
    let mut forms = Vec::new();
    for Choice { text, position, .. } in &choices.each[..choices.each.len().min(LISTED)] {
        let is_plain = |letter: char| letter.is_alphanumeric() || letter == ' ' && may_have_spaces;
        let body = text.strip_prefix(['#', '@']).filter(|_| !signature.syntax.starts_comment(text));
        let is_bare =
            body.unwrap_or(text).chars().all(is_plain) && (is_alone || choices.things.is_none());
        forms.push(match input.is_order {
            // A number cannot confirm the only choice.
            true if choices.things.is_none() || choices.each.len() == 1 => break,
            true => format!("{position}.{}", echo(phrase)),
            false if is_bare && !text.is_empty() => text.clone(),
            false => quoted(text),
        });
    }
    let more = if forms.is_empty() { 0 } else { choices.each.len() - forms.len() };
    Reason::Unclear { phrase: echo(phrase), forms, more }
}

/// Reads all of `text` as a value of `param`, outside any signature.
pub(crate) fn read_alone<'a>(
    scan: &'a Scan<'a>,
    (param, syntax): (Param, &'static Syntax),
    slot: &mut dyn for<'s> Slot<'s>,
    subject: Subject<'_>,
    (memory, is_order): (Option<&Memory<'_>>, bool),
    usage: Usage<'_>,
) -> Result<(), Failure> {
    // As a pattern's slot, so that the type gets the whole phrase.
    let signature = &Signature::new(Box::new([param]), &[&[Piece::Slot(0)]], &[], syntax);
    let input = Input::without_verb(scan, signature, memory, is_order);
    let (mut args, mut misfit) = (Args::new(input), None);
    let fits = args.bind(&subject, &mut [slot]);
    args.finish(fits, &mut misfit);
    misfit.map_or(Ok(()), |failure| Err(explain(&failure, input, &[], subject, usage).into()))
}

fn choices_begun(word: &str, choices: &[&'static str]) -> Vec<String> {
    let mut begun = Vec::new();
    for &choice in choices {
        if abbreviated_choice(word, &[choice]).is_ok() {
            begun.push(choice.to_owned());
        }
    }
    begun
}

/// A quote opens in the place of a namespace's `<name>`, so the line names no command yet.
pub(crate) fn unclosed_quote(placeholder: &'static str, line: &str, token: Token) -> BadArgument {
    BadArgument {
        parameter: Some(placeholder.trim_matches(['<', '>'])),
        word: echo(&line[token.start..]),
        range: token.start..token.end,
        ..about(Problem::UnclosedQuote, None, None)
    }
}

fn problem(fault: &Fault, param: Option<&Param>) -> Problem {
    let range = || {
        let range = param.and_then(|param| param.range);
        range.map_or((Bound::Unbounded, Bound::Unbounded), |range| range.bounds())
    };
    match *fault {
        Fault::Line(problem) | Fault::NoThing(NoThing::Because(problem)) => problem.clone(),
        Fault::MissingWord { words, .. } => Problem::MissingWord { words },
        Fault::Missing | Fault::OneName { .. } => Problem::Missing,
        Fault::UnclosedQuote => Problem::UnclosedQuote,
        Fault::Mismatch(None) | Fault::AlmostNumber => Problem::Mismatch,
        Fault::Mismatch(Some(ref message)) | Fault::Invalid(ref message) => {
            Problem::Rejected { message: message.to_string() }
        }
        Fault::NotWhole => Problem::NotWhole,
        Fault::NotFinite => Problem::NotFinite,
        Fault::Ambiguous | Fault::Unclear(_) => Problem::Ambiguous,
        Fault::NoThing(NoThing::NotFound(message)) => Problem::NotFound { message },
        Fault::NoThing(NoThing::TooFew(found)) => Problem::TooFew { found },
        Fault::PinGone => Problem::Gone,
        Fault::OutOfRange => {
            let (min, max) = range();
            Problem::OutOfRange { min, max }
        }
        Fault::Overflow(of_type) => {
            // An open end of the range stops where the type does.
            let ((min, max), (least, most)) = (range(), of_type());
            let closed = |end, limit| if end == Bound::Unbounded { limit } else { end };
            Problem::OutOfRange { min: closed(min, least), max: closed(max, most) }
        }
    }
}

fn near_options(word: &str, input: Input<'_>) -> Vec<String> {
    let known = option_names(word, input);
    if let Some(key) = known.iter().find(|known| same_key(known, word)) {
        return if key.starts_with(char::is_alphabetic) { vec![format!("{key}=")] } else { vec![] };
    }
    // `-quiet` and `--quiet=yes` both mean `--quiet`.
    let name = word.split('=').next().unwrap_or(word);
    nearest_words(name, &known)
}

/// The options that the line has not given yet, written in the style of `word`.
fn option_names(word: &str, input: Input<'_>) -> Vec<String> {
    let is_after_verb = input.signature.syntax.verb_switches && word.starts_with('/');
    let mut names = Vec::new();
    for param in &input.signature.params {
        if !param.is_option() || is_given(param, input.text(), word) {
            continue;
        }
        names.push(match param.place {
            Place::Switch if is_after_verb => param.slash_form(),
            Place::Named if strip_prefix(word, "-").is_none() => param.name.to_owned(),
            _ => param.long_form(),
        });
    }
    names
}

/// Whether a word of the line, other than `blamed`, gives the option by its name.
fn is_given(option: &Param, line: &str, blamed: &str) -> bool {
    let long_form = option.long_form();
    for word in words(line) {
        let is_it = match word.split_once('=') {
            Some((key, _)) => {
                same_key(key, &long_form) || option.is_key() && same_key(key, option.name)
            }
            None => strip_prefix(word, "--").is_some() && same_key(word, &long_form),
        };
        if is_it && word != blamed {
            return true;
        }
    }
    false
}

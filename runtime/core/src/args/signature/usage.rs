use super::{Count, Extent, Form, Param, Place, Signature, Step};
use crate::Game;
use crate::sort::sort_by_key;

/// A command's usage: one line, or one for each pattern.
pub(crate) fn usage<G: Game>(path: &str, signature: &Signature<G>) -> Vec<String> {
    let mut forms: Vec<_> = signature.details.forms.iter().collect();
    sort_by_key(&mut forms, |form| form.position);
    forms.into_iter().map(|form| line(path, form, signature.params)).collect()
}

fn line<G: Game>(path: &str, form: &Form, params: &[Param<G>]) -> String {
    let (mut line, mut options) = (path.to_owned(), String::new());
    for param in params.iter().filter(|param| param.is_option()) {
        match param.place == Place::Switch && G::SYNTAX.verb_switches {
            true => line += &format!("[/{}]", param.long_form().trim_start_matches('-')),
            false => options += &format!(" {}", describe(param, false)),
        }
    }
    // Options end where the rest of the line begins, and cannot stand where there is no space.
    let (mut last_space, mut touches) = (line.len(), false);
    for step in &form.steps {
        let (text, (before, after)) = match step {
            Step::Literal(literal) => (literal.words.join("|"), literal.touches),
            Step::Value(step) => (describe(&params[step.param], step.is_required), (false, false)),
        };
        if !touches && !before {
            last_space = line.len();
            line.push(' ');
        }
        line += &text;
        touches = after;
    }
    let ends_in_rest =
        matches!(form.steps.last(), Some(Step::Value(step)) if step.extent == Extent::Rest);
    line.insert_str(if ends_in_rest { last_space } else { line.len() }, &options);
    line
}

fn describe<G: Game>(param: &Param<G>, is_required: bool) -> String {
    let name = param.name;
    let short = |value| param.short.map(|short| format!("-{short}{value}|")).unwrap_or_default();
    let text = match param.place {
        Place::Switch => short(String::new()) + &param.long_form(),
        Place::Named => {
            let value = format!("<{}>", placeholder(param));
            format!("{}{name}={value}", short(format!(" {value}")))
        }
        Place::Next | Place::Rest | Place::Path => format!("<{name}>"),
    };
    let separator = param.separator.unwrap_or_default();
    match param.kind.count {
        Count::One => text,
        Count::Optional if is_required => text,
        Count::Many if is_required => format!("{text}{separator}..."),
        Count::Optional => format!("[{text}]"),
        Count::Many => format!("[{text}{separator}...]"),
    }
}

/// "a duration, such as 90s" becomes "duration".
fn placeholder<G: Game>(param: &Param<G>) -> String {
    let expected = &param.kind.expected;
    let noun = expected.text.split(", such as").next().unwrap_or_default();
    match expected.choices {
        [] => noun.strip_prefix("a ").or(noun.strip_prefix("an ")).unwrap_or(noun).to_owned(),
        choices => choices.join("|"),
    }
}

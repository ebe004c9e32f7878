use std::ops::Range;

use super::{Count, Extent, Form, Param, Place, Signature, Step};

impl Signature {
    /// One line, or one for each pattern.
    pub fn usage(&self, path: &str) -> Vec<String> {
        let mut lines = vec![String::new(); self.forms.len()];
        for form in &self.forms {
            lines[form.position] = self.usage_of(path, form, None).0;
        }
        lines
    }

    /// The usage of one form, and where the parameter `marked` stands in it.
    pub(in crate::args) fn usage_of(
        &self,
        path: &str,
        form: &Form,
        marked: Option<usize>,
    ) -> (String, Option<Range<usize>>) {
        // Each part is the space before it, its text, and its parameter.
        let (mut parts, mut options) = (vec![("", path.to_owned(), None)], Vec::new());
        for (index, param) in self.params.iter().enumerate() {
            if param.place == Place::Switch && self.syntax.verb_switches {
                parts.push(("", format!("[{}]", param.slash_form()), Some(index)));
            } else if param.is_option() {
                options.push((" ", describe(param, false), Some(index)));
            }
        }

        // Options end where the rest of the line begins, and cannot stand where there is no space.
        let (mut last_space, mut touches) = (parts.len(), false);
        for step in &form.steps {
            let (text, param, (before, after)) = match step {
                Step::Literal(literal) => (literal.words.join("|"), None, literal.touches),
                Step::Value(step) => {
                    let text = describe(&self.params[step.param], step.is_required);
                    (text, Some(step.param), (false, false))
                }
            };
            if !touches && !before {
                last_space = parts.len();
            }
            parts.push((if touches || before { "" } else { " " }, text, param));
            touches = after;
        }
        let ends_in_rest =
            matches!(form.steps.last(), Some(Step::Value(step)) if step.extent == Extent::Rest);
        let at = if ends_in_rest { last_space } else { parts.len() };
        while let Some(option) = options.pop() {
            parts.insert(at, option);
        }

        let (mut line, mut range) = (String::new(), None);
        for (space, text, param) in &parts {
            line += space;
            if param.is_some() && *param == marked {
                range = Some(line.len()..line.len() + text.len());
            }
            line += text;
        }
        (line, range)
    }
}

fn describe(param: &Param, is_required: bool) -> String {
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
    match param.kind().count {
        Count::One => text,
        Count::Optional if is_required => text,
        Count::Many if is_required => format!("{text}{separator}..."),
        Count::Optional => format!("[{text}]"),
        Count::Many => format!("[{text}{separator}...]"),
    }
}

/// "a duration, such as 90s" becomes "duration".
fn placeholder(param: &Param) -> String {
    let expected = &param.kind().expected;
    let noun = expected.text.split(", such as").next().unwrap_or_default();
    match expected.choices {
        [] => noun.strip_prefix("a ").or(noun.strip_prefix("an ")).unwrap_or(noun).to_owned(),
        choices => choices.join("|"),
    }
}

//! `pattern = "{item} in|into {bag}"`, checked against the parameters.

use syn::LitStr;

use super::options::Options;
use super::param::{Param, Place};
use crate::syntax::{Errors, near};

pub struct Pattern {
    pub source: LitStr,
    pub pieces: Vec<Piece>,
}

#[derive(PartialEq)]
pub enum Piece {
    /// A parameter's position.
    Slot(usize),
    Words(Vec<String>),
}

impl Pattern {
    pub fn has_slot(&self, index: usize) -> bool {
        self.pieces.contains(&Piece::Slot(index))
    }
}

/// Also checks the order of the parameters, which depends on whether there are patterns.
pub fn parse_all(options: &Options, params: &[Param], errors: &mut Errors) -> Vec<Pattern> {
    let (sources, verb) = (&options.patterns, options.verbs[0].value());
    let mut patterns = Vec::new();
    for source in sources {
        match pieces(&source.value(), &verb, params) {
            Ok(pieces) => patterns.push(Pattern { source: source.clone(), pieces }),
            Err(message) => errors.add(source, message),
        }
    }
    for (index, param) in params.iter().enumerate() {
        let (name, all_parsed) = (&param.name, patterns.len() == sources.len());
        let has_slot = patterns.iter().any(|pattern| pattern.has_slot(index));
        let is_last = !params[index + 1..].iter().any(Param::is_positional);
        if sources.is_empty() && param.place == Place::Rest && !is_last {
            errors.add(&param.binding, "`#[arg(rest)]` takes the rest of the line, so it must come last; move it to the end");
        } else if !sources.is_empty() && all_parsed && param.is_positional() && !has_slot {
            errors.add(
                &param.binding,
                format!("no pattern has a slot for `{name}`; add `{{{name}}}` to one"),
            );
        } else if !param.is_positional()
            && params[..index].iter().any(|other| !other.is_positional() && other.name == *name)
        {
            errors
                .add(&param.binding, format!("another option is also called `{name}`; rename one"));
        }
    }
    patterns
}

fn pieces(text: &str, verb: &str, params: &[Param]) -> Result<Vec<Piece>, String> {
    if text.split_whitespace().next() == Some(verb) {
        return Err(format!("a pattern is what follows the verb; remove `{verb}`"));
    }
    let mut pieces = Vec::new();
    for word in text.split_whitespace() {
        if let Some(&Piece::Slot(index)) = pieces.last()
            && params[index].place == Place::Rest
        {
            return Err(format!(
                "`{{{}}}` takes the rest of the line, so it must come last",
                params[index].name
            ));
        }
        let piece = match word.strip_prefix('{').and_then(|word| word.strip_suffix('}')) {
            Some(name) if !name.contains(['{', '}']) => Piece::Slot(slot(name, params)?),
            _ => Piece::Words(alternatives(word)?),
        };
        if matches!(piece, Piece::Slot(_)) && pieces.contains(&piece) {
            return Err(format!("`{word}` appears twice; give each slot its own parameter"));
        }
        pieces.push(piece);
    }
    Ok(pieces)
}

fn slot(name: &str, params: &[Param]) -> Result<usize, String> {
    match params.iter().position(|param| param.name == name || param.binding == name) {
        Some(index) if params[index].is_positional() => Ok(index),
        Some(_) => Err(format!("`{name}` is an option, which may stand anywhere; remove its slot")),
        None => {
            let advice = match near(name, params.iter().map(|param| param.name.as_str())) {
                Some(near) => format!("did you mean `{{{near}}}`?"),
                None => format!("add a parameter such as `{name}: &str`"),
            };
            Err(format!("the slot `{{{name}}}` has no parameter; {advice}"))
        }
    }
}

fn alternatives(word: &str) -> Result<Vec<String>, String> {
    if word.contains(['{', '}']) {
        return Err(format!("`{word}` is not a slot; write `{{name}}`, with a space on each side"));
    }
    let inside = |open, close| word.strip_prefix(open)?.strip_suffix(close);
    if let Some(name) = inside('<', '>') {
        return Err(format!("`{word}` is not a slot; write `{{{name}}}`"));
    }
    if inside('[', ']').or(inside('(', ')')).is_some() {
        return Err(format!(
            "players would have to type `{word}` with its brackets; for a word that they may leave \
             out, list one pattern with it and one without"
        ));
    }
    if word.split('|').any(str::is_empty) || word.contains(|c: char| c == '"' || c.is_control()) {
        return Err(format!(
            "`{word}` is not a plain word; write `in`, or `in|into` without spaces"
        ));
    }
    Ok(word.split('|').map(str::to_owned).collect())
}

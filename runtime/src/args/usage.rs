use super::param::Count;
use super::pattern::is_needed;
use super::{Param, Pattern, Piece, Place};
use crate::Game;

/// A command's usage: one line, or one for each pattern.
pub(crate) fn usage<G: Game>(path: &str, params: &[Param<G>], patterns: &[Pattern]) -> Vec<String> {
    let line = |mut positional: Vec<String>, ends_in_rest: bool| {
        let options = params
            .iter()
            .filter(|param| !param.is_positional())
            .map(|param| describe(param, false));
        // Options end where the rest of the line begins.
        let at = positional.len() - usize::from(ends_in_rest);
        positional.splice(at..at, options);
        positional.insert(0, path.to_owned());
        positional.join(" ")
    };
    if patterns.is_empty() {
        let positional = params.iter().filter(|param| param.is_positional());
        return vec![line(
            positional.map(|param| describe(param, false)).collect(),
            params.iter().any(Param::takes_rest),
        )];
    }
    let pieces = |pattern: Pattern| {
        pattern.iter().enumerate().map(move |(position, piece)| match *piece {
            Piece::Slot(index) => {
                describe(&params[index], is_needed(params, patterns, pattern, position))
            }
            Piece::Words(words) => words.join("|"),
        })
    };
    let is_rest =
        |piece: &Piece| matches!(*piece, Piece::Slot(index) if params[index].takes_rest());
    let lines = patterns
        .iter()
        .map(|pattern| line(pieces(pattern).collect(), pattern.last().is_some_and(is_rest)));
    lines.collect()
}

fn describe<G: Game>(param: &Param<G>, is_needed: bool) -> String {
    let name = param.name;
    let text = match param.place {
        Place::Switch => param.switch(),
        Place::Named => format!("{name}=<{}>", placeholder(param)),
        Place::Next | Place::Rest => format!("<{name}>"),
    };
    match param.kind.count {
        Count::One => text,
        Count::Optional if is_needed => text,
        Count::Many if is_needed => format!("{text}..."),
        Count::Optional => format!("[{text}]"),
        Count::Many => format!("[{text}...]"),
    }
}

fn placeholder<G: Game>(param: &Param<G>) -> String {
    let expected = param.kind.expected;
    match param.kind.choices {
        [] => expected
            .strip_prefix("a ")
            .or(expected.strip_prefix("an "))
            .unwrap_or(expected)
            .to_owned(),
        choices => choices.join("|"),
    }
}

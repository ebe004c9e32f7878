//! `pattern = "{item} in|into {bag}"`, checked against the parameters.

use mudverb_fold::is_control;
use syn::LitStr;

use super::param::{Param, Place};
use crate::syntax::near;

pub struct Pattern {
    pub source: LitStr,
    pub pieces: Vec<Piece>,
}

#[derive(PartialEq)]
pub enum Piece {
    /// A parameter's position.
    Slot(usize),
    Words(Vec<String>),
    /// Between a slot and the punctuation that touches it.
    NoSpace,
}

impl Pattern {
    pub fn parse(source: &LitStr, verb: &str, params: &[Param]) -> Result<Self, String> {
        let text = source.value();
        if text.split_whitespace().next() == Some(verb) {
            return Err(format!("a pattern is what follows the verb; remove `{verb}`"));
        }
        let mut pattern = Self { source: source.clone(), pieces: Vec::new() };
        for word in text.split_whitespace() {
            check_brackets(word)?;
            let parts = parts(word)?;
            for (position, part) in parts.iter().enumerate() {
                pattern.pieces.extend((position > 0).then_some(Piece::NoSpace));
                pattern.push(part, parts.len() > 1, word, params)?;
            }
        }
        Ok(pattern)
    }

    fn push(
        &mut self,
        part: &str,
        touches: bool,
        word: &str,
        params: &[Param],
    ) -> Result<(), String> {
        let last = self.pieces.iter().rfind(|piece| **piece != Piece::NoSpace);
        if let Some(&Piece::Slot(index)) = last
            && params[index].place == Place::Rest
        {
            return Err(format!(
                "`{{{}}}` takes the rest of the line, so it must come last",
                params[index].ident
            ));
        }
        let piece = match part.strip_prefix('{').and_then(|part| part.strip_suffix('}')) {
            Some(_) if matches!(self.pieces[..], [.., Piece::Slot(_), Piece::NoSpace]) => {
                return Err(format!(
                    "nothing stands between the slots of `{word}`; add a space or punctuation"
                ));
            }
            Some(name) => Piece::Slot(find_slot(name, params)?),
            None if touches && part.contains(char::is_alphanumeric) => {
                return Err(format!(
                    "only punctuation may touch a slot; put a space between `{part}` and the slot"
                ));
            }
            None if touches && part == "|" => Piece::Words(vec![part.to_owned()]),
            None => Piece::Words(alternatives(part)?),
        };
        if matches!(piece, Piece::Slot(_)) && self.pieces.contains(&piece) {
            return Err(format!("`{part}` appears twice; give each slot its own parameter"));
        }
        self.pieces.push(piece);
        Ok(())
    }

    /// Whether it takes every line that `later` could: the same words, and slots of the same types.
    pub fn hides(&self, later: &Self, params: &[Param]) -> bool {
        let is_alike = |pair| match pair {
            (&Piece::Slot(a), &Piece::Slot(b)) => a == b || params[a].reads_like(&params[b]),
            (a, b) => a == b,
        };
        self.pieces.len() == later.pieces.len()
            && self.pieces.iter().zip(&later.pieces).all(is_alike)
    }

    pub fn has_slot(&self, index: usize) -> bool {
        self.pieces.contains(&Piece::Slot(index))
    }

    pub fn ends_with_slot(&self, index: usize) -> bool {
        self.pieces.last() == Some(&Piece::Slot(index))
    }
}

/// The position of the parameter that the slot `{name}` fills.
pub fn find_slot(name: &str, params: &[Param]) -> Result<usize, String> {
    let by_ident = params.iter().position(|param| param.ident == name);
    match by_ident.or_else(|| params.iter().position(|param| param.is_called(name))) {
        Some(index) if params[index].is_positional() => Ok(index),
        Some(index) if params[index].place == Place::Path => {
            Err(format!("`ns` gives `{name}` its word already; remove this slot"))
        }
        Some(_) => Err(format!("`{name}` is an option, which may stand anywhere; remove its slot")),
        None if name.is_empty() => {
            let example =
                params.iter().find(|it| it.is_positional()).map_or("item", |it| &it.ident);
            Err(format!("a slot names its parameter; write one such as `{{{example}}}`"))
        }
        None => {
            let advice = match near(name, &Vec::from_iter(params.iter().map(|param| &*param.ident)))
            {
                Some(near) => format!("did you mean `{{{near}}}`?"),
                None => format!("add a parameter such as `{name}: &str`"),
            };
            Err(format!("the slot `{{{name}}}` has no parameter; {advice}"))
        }
    }
}

/// `{name}={text}` becomes `{name}`, `=` and `{text}`.
fn parts(word: &str) -> Result<Vec<&str>, String> {
    let (mut parts, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let len = match rest.strip_prefix('{') {
            Some(inside) => {
                inside.find(['{', '}']).filter(|&at| inside[at..].starts_with('}')).map(|at| at + 2)
            }
            None => {
                Some(rest.find('{').unwrap_or(rest.len())).filter(|&len| !rest[..len].contains('}'))
            }
        };
        let len = len.ok_or_else(|| {
            format!("`{word}` has a brace without its partner; write a slot as `{{name}}`")
        })?;
        parts.push(&rest[..len]);
        rest = &rest[len..];
    }
    Ok(parts)
}

/// Rejects `<item>` and `[to]`, which belong in a usage line and not in a pattern.
fn check_brackets(word: &str) -> Result<(), String> {
    let inside = |open, close| word.strip_prefix(open)?.strip_suffix(close);
    if let Some(name) = inside('<', '>') {
        return Err(format!(
            "`{word}` is not a slot; write `{{{}}}`",
            name.trim_matches(['{', '}'])
        ));
    }
    if inside('[', ']').or(inside('(', ')')).is_some_and(|inside| inside.matches('{').count() < 2) {
        return Err(format!(
            "players would have to type `{word}` with its brackets; for a word that they may leave \
             out, list one pattern with it and one without"
        ));
    }
    Ok(())
}

fn alternatives(word: &str) -> Result<Vec<String>, String> {
    if word.split('|').any(str::is_empty) || word.contains(|c: char| c == '"' || is_control(c)) {
        return Err(format!(
            "`{word}` is not a plain word; write `in`, or `in|into` without spaces"
        ));
    }
    Ok(word.split('|').map(str::to_owned).collect())
}

//! Completes arguments by trial: each idea is typed back and read as dispatch would read it.

use crate::args::{Ending, Pattern, Piece, Place, Token, rehearse};
use crate::resolve::{Offer, Viewer};
use crate::text::{Line, same, starts_with};
use crate::{ArgError, Completion, Game};

/// Stands for the cursor. No accepted line can hold it.
const CURSOR: char = '\u{1}';

pub(super) fn complete_arguments<G: Game>(
    viewer: &Viewer<'_, G>,
    line: &str,
    last_word: usize,
    found: &mut Vec<Completion>,
) {
    let marked = format!("{line}{CURSOR}");
    for offer in viewer.candidates(Line::trusted(&marked)).0.iter() {
        let arg_start = offer.split.arg_start(&marked);
        if offer.command.is_listed() && arg_start <= line.len() {
            for pattern in offer.command.signature.readings() {
                let trial = Trial { viewer, offer, pattern, line, arg_start };
                trial.values(&marked, found);
                trial.fixed_words(last_word.max(arg_start), found);
            }
        }
    }
}

/// One way to read the line for one candidate.
struct Trial<'a, G: Game> {
    viewer: &'a Viewer<'a, G>,
    offer: &'a Offer<G>,
    pattern: Option<Pattern>,
    line: &'a str,
    arg_start: usize,
}

/// The parameters that took the end of a line, each with its token.
type Takers = Vec<(usize, Token)>;

impl<G: Game> Trial<'_, G> {
    /// What the types of the parameters under the cursor offer.
    fn values(&self, marked: &str, found: &mut Vec<Completion>) {
        let mut marked = marked.to_owned();
        let mut open = self.read(&marked);
        if open.0 == Ending::OpenQuote {
            marked.push('"');
            open = self.read(&marked);
        }
        for (index, token) in open.1 {
            let typed = token.text(&marked).trim_end_matches(CURSOR);
            let complete = self.offer.command.params()[index].kind.complete;
            let values = complete(typed, self.viewer.game, self.viewer.chain.who);
            for value in values.iter().filter(|value| begins(value, typed)) {
                found.extend(self.spell(index, token, value));
            }
        }
    }

    /// `value` as it must be typed to reach the parameter at `index`.
    fn spell(&self, index: usize, token: Token, value: &str) -> Option<Completion> {
        let (bare, quoted) = (value.to_owned(), format!("\"{value}\""));
        let patterns = &self.offer.command.signature.patterns;
        let is_literal = |word| literals(patterns).any(|literal| same(literal, word));
        let is_rest = self.offer.command.params()[index].takes_rest();
        // A pattern would split a bare value at one of its words, and a shell at `;`.
        let spellings = if !is_rest && value.split_whitespace().any(is_literal) {
            vec![quoted]
        } else if token.quoted || value.contains(';') {
            vec![quoted, bare]
        } else {
            vec![bare, quoted]
        };
        let spelling = spellings.into_iter().find(|spelling| {
            let line = format!("{}{spelling}", &self.line[..token.start]);
            let (ending, takers) = self.read(&line);
            let arrived =
                takers.iter().any(|&(taker, token)| taker == index && token.text(&line) == value);
            ending.fits() && arrived && self.is_reached(&line)
        })?;
        // The whole word includes its `key=`.
        let word = self.line[..token.start].trim_end_matches(|c: char| !c.is_whitespace()).len();
        let start = word.max(self.arg_start);
        let text = format!("{}{spelling}", &self.line[start..token.start]);
        Some(Completion { text, range: start..self.line.len() })
    }

    /// Keys, switches and the pattern's literal words.
    fn fixed_words(&self, start: usize, found: &mut Vec<Completion>) {
        let params = self.offer.command.params().iter().enumerate();
        let options = params.filter_map(|(index, param)| match param.place {
            Place::Named => Some((format!("{}=", param.name), Some(index))),
            Place::Switch => Some((param.switch(), Some(index))),
            Place::Next | Place::Rest => None,
        });
        let words = literals(self.pattern.as_slice()).map(|word| (word.to_owned(), None));
        let typed = self.line[start..].replace('_', "-");
        for (text, owner) in options.chain(words) {
            // After `key=`, what is wanted is the value.
            let has_key = owner.is_some() && typed.ends_with('=');
            if has_key || !starts_with(&text.replace('_', "-"), &typed) {
                continue;
            }
            let line = format!("{}{text}", &self.line[..start]);
            let fits = match owner {
                Some(index) if text.ends_with('=') => {
                    self.read(&format!("{line}{CURSOR}")).1.iter().any(|&(taker, _)| taker == index)
                }
                _ => {
                    let (ending, takers) = self.read(&line);
                    ending.fits() && takers.first().map(|&(taker, _)| taker) == owner
                }
            };
            if fits && self.is_reached(&line) {
                found.push(Completion { text, range: start..self.line.len() });
            }
        }
    }

    /// Text under the cursor is a mismatch for everyone, so that each parameter that could take it
    /// is asked.
    fn read(&self, line: &str) -> (Ending, Takers) {
        let command = &self.offer.command;
        let mut takers = Takers::new();
        let mut judge = |index: usize, token: Token| {
            let text = token.text(line);
            let at_cursor = text.ends_with(CURSOR);
            let verdict = match at_cursor {
                true => Err(ArgError::mismatch()),
                false => {
                    command.params()[index].accepts(text, self.viewer.game, self.viewer.chain.who)
                }
            };
            if token.end == line.len() && (at_cursor || verdict.is_ok()) {
                takers.push((index, token));
            }
            verdict
        };
        let ending = rehearse(&command.signature, self.pattern, line, self.arg_start, &mut judge);
        (ending, takers)
    }

    /// A word can turn the line into an earlier pattern's, a subcommand's, or bad input.
    fn is_reached(&self, line: &str) -> bool {
        let takes_line = |ending| matches!(ending, Ending::Complete | Ending::Invalid);
        let readings = self.offer.command.signature.readings();
        let mut earlier = readings.take_while(|&pattern| pattern != self.pattern);
        if earlier.any(|pattern| takes_line(Self { pattern, ..*self }.read(line).0)) {
            return false;
        }
        Line::clean(line, G::MAX_LINE).is_ok_and(|line| {
            self.viewer.candidates(line).0.iter().any(|other| {
                std::ptr::eq(&*other.command, &*self.offer.command)
                    && other.split.arg_start(line.text) == self.arg_start
            })
        })
    }
}

fn literals(patterns: &[Pattern]) -> impl Iterator<Item = &'static str> {
    let words = patterns.iter().copied().flatten().flat_map(|piece| match *piece {
        Piece::Words(words) => words,
        Piece::Slot(_) => &[],
    });
    words.copied()
}

/// Whether `value` starts with `typed`, however that was spaced.
fn begins(value: &str, typed: &str) -> bool {
    let spaced = |text: &str| format!("{text}.").split_whitespace().collect::<Vec<_>>().join(" ");
    starts_with(value, typed)
        || starts_with(value, spaced(typed).strip_suffix('.').unwrap_or(typed))
}

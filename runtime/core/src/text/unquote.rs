use std::cell::OnceCell;

use super::token::ESCAPABLE;
use super::{Quote, Token, has_mark};

/// Gives a token's text without its quotes and escapes, for as long as the line lives.
///
/// A `&str` parameter cannot borrow an unescaped quote from the line, so this keeps a copy.
#[derive(Default)]
pub(crate) struct Unquoter(OnceCell<Box<Unescaped>>);

struct Unescaped {
    line: String,
    /// Where each backslash that was left out stood.
    removed: Vec<usize>,
}

impl Unquoter {
    #[inline]
    pub fn is_unused(&self) -> bool {
        self.0.get().is_none()
    }

    /// Every call must pass the same line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn text<'a>(&'a self, line: &'a str, token: Token) -> &'a str {
        match token.quote {
            Quote::None => &line[token.start..token.end],
            _ => self.unquoted(line, token),
        }
    }

    fn unquoted<'a>(&'a self, line: &'a str, token: Token) -> &'a str {
        let inside = token.inside(line);
        if has_mark(inside, '\\') { self.unescaped(line, token) } else { inside }
    }

    #[cold]
    fn unescaped(&self, line: &str, token: Token) -> &str {
        let Unescaped { line: unescaped, removed } = &**self.0.get_or_init(|| unescape(line));
        let moved = |at: usize| at - removed.partition_point(|&backslash| backslash < at);
        let range = token.inside_range(line);
        &unescaped[moved(range.start)..moved(range.end)]
    }
}

fn unescape(line: &str) -> Box<Unescaped> {
    let is_escape =
        |at: usize| line[at..].strip_prefix('\\').is_some_and(|it| it.starts_with(ESCAPABLE));
    let (removed, kept): (Vec<_>, Vec<_>) = line.char_indices().partition(|&(at, _)| is_escape(at));
    Box::new(Unescaped {
        line: kept.into_iter().map(|(_, letter)| letter).collect(),
        removed: removed.into_iter().map(|(at, _)| at).collect(),
    })
}

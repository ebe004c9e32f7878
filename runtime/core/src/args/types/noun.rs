use std::fmt;

use crate::text::{normalized, same};

/// A parameter that names things the way MUD players do: `sword`, `2.sword`, `all`, `all.coin`.
///
/// It is pure syntax. The game supplies the candidates and says what each is called.
///
/// ```
/// use mudverb::Noun;
///
/// let floor = ["rusty sword", "coin", "sharp sword"];
/// let pick = |text| -> Vec<_> {
///     Noun::from(text).select(floor, |thing, name| thing.ends_with(name)).collect()
/// };
/// assert_eq!(pick("2.sword"), ["sharp sword"]);
/// assert_eq!(pick("all.sword"), ["rusty sword", "sharp sword"]);
/// assert!(pick("0.sword").is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Noun<'a> {
    typed: &'a str,
    name: Option<&'a str>,
    /// Counted from one; `None` for all.
    ordinal: Option<usize>,
}

impl<'a> Noun<'a> {
    /// The name without its `2.` or `all.`, in the case typed. A bare `all` has none.
    pub fn name(&self) -> Option<&'a str> {
        self.name
    }

    /// Whether this is `all` or `all.name`.
    pub fn is_all(&self) -> bool {
        self.ordinal.is_none()
    }

    /// The candidates meant, in their own order.
    pub fn select<T>(
        self,
        candidates: impl IntoIterator<Item = T>,
        mut is_named: impl FnMut(&T, &str) -> bool,
    ) -> impl Iterator<Item = T> {
        let (skip, take) = match self.ordinal {
            None => (0, usize::MAX),
            Some(0) => (0, 0),
            Some(nth) => (nth - 1, 1),
        };
        let named = move |thing: &T| self.name.is_none_or(|name| is_named(thing, name));
        candidates.into_iter().filter(named).skip(skip).take(take)
    }
}

impl<'a> From<&'a str> for Noun<'a> {
    fn from(typed: &'a str) -> Self {
        // A number too large to count to is as good as the largest.
        let number = |text| {
            let add = |sum: usize, digit: char| {
                Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
            };
            normalized(text).try_fold(0, add).filter(|_| !text.is_empty())
        };
        let parts = typed.split_once(['.', '．']).map(|(count, name)| (count, name.trim_start()));
        let (name, ordinal) = match parts.filter(|(_, name)| !name.is_empty()) {
            Some((count, name)) if same(count, "all") => (Some(name), None),
            Some((count, name)) if number(count).is_some() => (Some(name), number(count)),
            _ if same(typed, "all") => (None, None),
            _ => (Some(typed), Some(1)),
        };
        Self { typed, name, ordinal }
    }
}

/// Shows the noun as it was typed.
impl fmt::Display for Noun<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.typed.fmt(f)
    }
}

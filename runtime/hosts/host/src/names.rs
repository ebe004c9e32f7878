//! Players' names that nobody can mistake for another's (UTS 39).

use std::fmt;

use mudverb::text::fold;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{RestrictionLevel, RestrictionLevelDetection, skeleton};

const LONGEST: usize = 20;

/// Why [`check_name`] refused a name. Its `Display` is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// It is not one word of up to 20 visible letters and digits.
    NotAWord,
    /// It mixes scripts that no language writes together.
    MixedScripts,
    /// It is one of the taken names, or looks like one.
    Taken,
}

/// Gives a name in its normal form, unless it could pass for one of `taken` or for none at all.
///
/// ```
/// use mudverb_host::{NameError, check_name};
///
/// assert_eq!(check_name("Ａｎｎ", ["Keeper"]).unwrap(), "Ann");
/// assert_eq!(check_name("KEEPER", ["Keeper"]), Err(NameError::Taken));
/// ```
///
/// # Errors
///
/// See [`NameError`].
pub fn check_name(
    typed: &str,
    taken: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<String, NameError> {
    let name: String = typed.trim().nfkc().take(LONGEST + 1).collect();
    let level = name.as_str().detect_restriction_level();
    // Joiners and punctuation are allowed in identifiers, but would hide in a name or split it.
    let is_letter = |letter: char| letter.is_alphanumeric() || is_mark(letter) || letter == '_';
    let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_letter);
    if !is_word || name.chars().count() > LONGEST || level == RestrictionLevel::Unrestricted {
        return Err(NameError::NotAWord);
    }
    if level > RestrictionLevel::HighlyRestrictive {
        return Err(NameError::MixedScripts);
    }
    let (own, folded) = (Looks::of(&name), fold(&name));
    let is_alike = |other: &str| fold(other) == folded || own.is_like(&Looks::of(other));
    match taken.into_iter().any(|other| is_alike(other.as_ref())) {
        true => Err(NameError::Taken),
        false => Ok(name),
    }
}

/// A name's skeleton in each way that a game may write it. Letter case stays in a skeleton: Cyrillic
/// `М` is like `M` but `м` is not like `m`, and `I` is like `l` but `i` is not.
struct Looks {
    as_given: String,
    capitalized: String,
    lower: String,
    upper: String,
}

impl Looks {
    fn of(name: &str) -> Self {
        let (lower, look) = (name.to_lowercase(), |name: &str| String::from_iter(skeleton(name)));
        let mut letters = lower.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        Self {
            as_given: look(name),
            capitalized: look(&String::from_iter(first.chain(letters))),
            lower: look(&lower),
            upper: look(&name.to_uppercase()),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let shown = [&other.as_given, &other.capitalized];
        shown.contains(&&self.as_given)
            || shown.contains(&&self.capitalized)
            || self.lower == other.lower
            || self.upper == other.upper
    }
}

fn is_mark(letter: char) -> bool {
    unicode_normalization::char::is_combining_mark(letter)
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAWord => {
                write!(f, "A name is a letter and up to {} more letters or digits.", LONGEST - 1)
            }
            Self::MixedScripts => f.write_str("A name's letters must be of one alphabet."),
            Self::Taken => f.write_str("That name is taken."),
        }
    }
}

impl std::error::Error for NameError {}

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
    let (own, folded) = (forms(&name).map(|form| String::from_iter(skeleton(&form))), fold(&name));
    let is_alike = |other: &str| fold(other) == folded || looks_like(&own, other);
    match taken.into_iter().any(|other| is_alike(other.as_ref())) {
        true => Err(NameError::Taken),
        false => Ok(name),
    }
}

/// Each way that a game may write a name: as given, capitalized, in lower case and in upper case.
fn forms(name: &str) -> [String; 4] {
    let lower = name.to_lowercase();
    let mut letters = lower.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let capitalized = first.chain(letters).collect();
    [name.to_owned(), capitalized, lower, name.to_uppercase()]
}

/// `own` has the skeletons of a name's forms. They keep their letter case: Cyrillic `М` is like `M`
/// but `м` is not like `m`, and `I` is like `l` but `i` is not.
fn looks_like(own: &[String; 4], other: &str) -> bool {
    let [as_given, capitalized, lower, upper] = forms(other);
    let is_shown_alike = |form: &str| own[..2].contains(&String::from_iter(skeleton(form)));
    is_shown_alike(&as_given)
        || capitalized != as_given && is_shown_alike(&capitalized)
        || skeleton(&lower).eq(own[2].chars())
        || skeleton(&upper).eq(own[3].chars())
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

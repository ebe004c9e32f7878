//! Players' names that nobody can mistake for another's (UTS 39).

use std::collections::{HashMap, HashSet};
use std::fmt;

use mudverb::text::fold;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{RestrictionLevel, RestrictionLevelDetection, skeleton};

const LONGEST: usize = 20;

/// Why [`check_name`] or [`Names::check`] refused a name. Its `Display` is for the player.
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
/// It looks at each of `taken`. For more than a few, keep them in [`Names`].
///
/// # Errors
///
/// See [`NameError`].
pub fn check_name(
    typed: &str,
    taken: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<String, NameError> {
    let name = normal_form(typed)?;
    let own = likenesses(&name);
    let is_alike = |other: &str| likenesses(other).iter().any(|it| own.contains(it));
    match taken.into_iter().any(|other| is_alike(other.as_ref())) {
        true => Err(NameError::Taken),
        false => Ok(name),
    }
}

/// A set of taken names. Checking a new one takes no longer when there are many.
///
/// ```
/// use mudverb_host::{NameError, Names};
///
/// let mut names = Names::default();
/// names.insert("Mary");
/// assert_eq!(names.check("Магу"), Err(NameError::Taken));
/// names.remove("Mary");
/// assert_eq!(names.check("Магу").unwrap(), "Магу");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Names {
    taken: HashSet<String>,
    /// How many of the names have each.
    likenesses: HashMap<Likeness, usize>,
}

impl Names {
    /// As [`check_name`], against the names in the set.
    ///
    /// # Errors
    ///
    /// See [`NameError`].
    pub fn check(&self, typed: &str) -> Result<String, NameError> {
        let name = normal_form(typed)?;
        match likenesses(&name).iter().any(|it| self.likenesses.contains_key(it)) {
            true => Err(NameError::Taken),
            false => Ok(name),
        }
    }

    /// Adds a name, without checking it.
    pub fn insert(&mut self, name: &str) {
        if self.taken.insert(name.to_owned()) {
            for likeness in likenesses(name) {
                *self.likenesses.entry(likeness).or_default() += 1;
            }
        }
    }

    /// Takes a name out, if it was inserted in this spelling.
    pub fn remove(&mut self, name: &str) {
        if self.taken.remove(name) {
            for likeness in likenesses(name) {
                if let Some(count @ 2..) = self.likenesses.remove(&likeness) {
                    self.likenesses.insert(likeness, count - 1);
                }
            }
        }
    }
}

fn normal_form(typed: &str) -> Result<String, NameError> {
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
    Ok(name)
}

/// Two names that share one of these could pass for each other.
///
/// All but the first are skeletons, which keep their letter case: Cyrillic `М` is like `M` but `м` is not
/// like `m`, and `I` is like `l` but `i` is not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Likeness {
    Folded(String),
    /// As it was given, or capitalized.
    Shown(String),
    Lower(String),
    Upper(String),
}

fn likenesses(name: &str) -> Vec<Likeness> {
    let lower = name.to_lowercase();
    let mut letters = lower.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let capitalized = String::from_iter(first.chain(letters));
    let mut all = vec![
        Likeness::Folded(fold(name)),
        Likeness::Shown(skeleton(name).collect()),
        Likeness::Lower(skeleton(&lower).collect()),
        Likeness::Upper(skeleton(&name.to_uppercase()).collect()),
    ];
    if capitalized != name {
        all.push(Likeness::Shown(skeleton(&capitalized).collect()));
    }
    all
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

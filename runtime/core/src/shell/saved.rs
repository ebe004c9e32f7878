use super::Shell;
use crate::{Failure, Game};

/// A player's aliases, apart from any shell. With the feature `serde`, it is a list of objects with a
/// `name` and a `text`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SavedAliases(Vec<SavedAlias>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct SavedAlias {
    name: String,
    text: String,
}

impl SavedAliases {
    /// Each alias's name and text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|alias| (alias.name.as_str(), alias.text.as_str()))
    }
}

/// From each alias's name and text. They are checked when they are restored.
impl<N: Into<String>, T: Into<String>> FromIterator<(N, T)> for SavedAliases {
    fn from_iter<I: IntoIterator<Item = (N, T)>>(aliases: I) -> Self {
        let saved = |(name, text): (N, T)| SavedAlias { name: name.into(), text: text.into() };
        Self(aliases.into_iter().map(saved).collect())
    }
}

impl<G: Game> Shell<G> {
    /// All of [`aliases`](Self::aliases), as one value.
    pub fn save_aliases(&self) -> SavedAliases {
        self.aliases().collect()
    }

    /// Calls [`set_alias`](Self::set_alias) for each.
    ///
    /// # Errors
    ///
    /// That of the first one that is turned down. The others are still restored.
    pub fn restore_aliases(&mut self, saved: &SavedAliases) -> Result<(), Failure> {
        let mut result = Ok(());
        for alias in &saved.0 {
            result = result.and(self.set_alias(&alias.name, &alias.text));
        }
        result
    }
}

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

//! Finds where a secret cvar's value starts in a line, so that the library shows none of it.

use std::sync::Arc;

use mudverb::Failure;
use mudverb::text::{fold, same};

use super::Cvars;
use super::cvar::Cvar;
use super::words::{Arguments, comment_marks};
use crate::Realm;
use crate::config::is_config;

impl Realm {
    /// The end of the first secret cvar's name in `line`, unless the line ends there.
    ///
    /// It looks at every word, since the name may follow `cvar`, `toggle`, `bind f1` or `force ann`.
    pub(crate) fn secret_cvar_end(&self, line: &str) -> Option<usize> {
        let cvars = self.world.get_resource::<Cvars>().filter(|it| !it.secrets.is_empty())?;
        let is_gap =
            |it: char| it.is_whitespace() || it.is_ascii_punctuation() && !"._".contains(it);
        let is_edge = |it: char| !it.is_alphanumeric() && it != '_';
        let mut next = 0;
        let end = line.split_inclusive(is_gap).find_map(|piece| {
            next += piece.len();
            let word = piece.trim_start_matches(is_edge);
            Some(next - word.len() + cvars.secret_name_len(word.trim_end_matches(is_edge))?)
        });
        end.filter(|&end| end < line.len())
    }
}

impl Cvars {
    /// How much of `word` is the name of a secret cvar, or may have been meant as one.
    fn secret_name_len(&self, word: &str) -> Option<usize> {
        if self.secrets.iter().any(|cvar| same(&cvar.name, word)) {
            return Some(word.len());
        }
        let folded = fold(word);
        let (resource, field) = folded.split_once('.')?;
        // `net.pasword` and `ent.password` are slips for `net.password`.
        let is_near = |cvar: &Arc<Cvar>| {
            let (own_resource, own_field) = cvar.name.split_once('.').unwrap_or((&cvar.name, ""));
            same(own_resource, resource) || same(own_field, field)
        };
        // `exec net.cfg` and `net.port 80` hold no secret.
        let is_other = || is_config(word) || self.under(word).iter().any(|it| same(&it.name, word));
        if !self.secrets.iter().any(is_near) || is_other() {
            return None;
        }
        // `net.passwordhunter2` lacks only its space.
        let before_value = self.secrets.iter().find_map(|cvar| {
            let (end, _) = word.char_indices().nth(cvar.name.chars().count())?;
            same(&word[..end], &cvar.name).then_some(end)
        });
        before_value.or(Some(word.len()))
    }
}

/// Refuses `net.password ab;cd` and `net.password ab //cd`. The end of each may be part of the
/// password or not, and the player could not see which was stored.
pub fn check_clear(cvar: &Cvar, value: Option<&Arguments>, line: &str) -> Result<(), Failure> {
    let is_clear = || match value {
        Some(value) => value.is_clear_in(line),
        None => comment_marks(line) == 0,
    };
    if !cvar.is_secret || is_clear() {
        return Ok(());
    }
    let advice =
        "Put the value in quotes if it has ; or //, and any other command on its own line.";
    Err(format!("{} was not set. {advice}", cvar.name).into())
}

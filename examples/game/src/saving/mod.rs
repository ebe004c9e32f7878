//! Keeps characters and bans in a folder: `bans.toml`, and a file for each name in `characters`.
//!
//! All of it is read as the game starts. After that, whatever has changed is written at each tick.

mod character;
mod folder;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
pub use character::Character;
use folder::Folder;
use mudverb::text::fold;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::world::Bans;
use crate::{Id, Realm};

const BANS: &str = "bans.toml";
const CHARACTERS: &str = "characters";

pub struct Saves {
    folder: Folder,
    /// As they were last written, by folded name.
    characters: BTreeMap<String, Character>,
    bans: Bans,
}

impl Realm {
    /// Has the game keep accounts in a folder, and reads what is there. A file that cannot be read is an
    /// error, so that nothing is ever saved over it.
    pub fn save_in(&mut self, path: &Path) -> Result<()> {
        let (folder, mut characters) = (Folder::open(path)?, BTreeMap::new());
        fs::create_dir_all(path.join(CHARACTERS))?;
        for entry in fs::read_dir(path.join(CHARACTERS))? {
            let file = entry?.path();
            if file.extension().is_some_and(|extension| extension == "toml") {
                let character: Character = read(&file)?;
                let key = fold(&character.name);
                let is_own = file.file_stem().is_some_and(|it| fold(&it.to_string_lossy()) == key);
                ensure!(
                    is_own,
                    "{} holds {}, and must be {key}.toml",
                    file.display(),
                    character.name
                );
                self.taken_names.insert(&character.name);
                characters.insert(key, character);
            }
        }
        if fs::exists(path.join(BANS))? {
            self.bans = read(&path.join(BANS))?;
        }
        let console = self.console();
        if let Some(keeper) = characters.get(&fold(&self[console].name)) {
            self.destroy_contents(console);
            let room = keeper.restore(self, console).unwrap_or(self.start_room());
            self.move_to(console, Some(room));
        }
        self.saves = Some(Saves { folder, characters, bans: self.bans.clone() });
        Ok(())
    }

    /// Saves for the last time, and waits until it is written.
    pub fn finish_saving(&mut self) -> Result<()> {
        self.save_changes();
        self.saves.take().map_or(Ok(()), |saves| saves.folder.close())
    }

    pub(crate) fn has_accounts(&self) -> bool {
        self.saves.is_some()
    }

    pub(crate) fn saved(&self, name: &str) -> Option<&Character> {
        self.saves.as_ref()?.characters.get(&fold(name))
    }

    pub(crate) fn save_changes(&mut self) {
        let Some(saves) = &mut self.saves else { return };
        if saves.bans != self.bans {
            saves.bans = self.bans.clone();
            write(&saves.folder, Path::new(BANS), &saves.bans);
        }
        for who in Vec::from_iter(self.players.values().copied()) {
            self.save(who, None);
        }
    }

    /// Writes the file of `who`, if they have changed. They keep their password unless one is given.
    pub(crate) fn save(&mut self, who: Id, password: Option<String>) {
        let old = self.saved(&self[who].name);
        let password = password.or_else(|| old?.password.clone());
        let aliases = self.outbox.connection(who).map(|connection| connection.aliases());
        let aliases = aliases.or(old.map(|it| &it.aliases)).cloned().unwrap_or_default();
        let new = Character::of(self, who, password, aliases);
        if old != Some(&new)
            && let Some(saves) = &mut self.saves
        {
            // A name is only letters and digits, so it cannot lead out of the folder.
            let key = fold(&new.name);
            write(&saves.folder, &Path::new(CHARACTERS).join(format!("{key}.toml")), &new);
            saves.characters.insert(key, new);
        }
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let parsed = || anyhow::Ok(toml::from_str(&fs::read_to_string(file)?)?);
    parsed().with_context(|| format!("cannot read {}", file.display()))
}

fn write(folder: &Folder, name: &Path, value: &impl Serialize) {
    folder.write(name, toml::to_string(value).expect("TOML can hold all that is saved"));
}

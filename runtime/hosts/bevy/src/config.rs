//! `exec` and `writeconfig`, and the one folder that they may touch.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use bevy_ecs::prelude::{Entity, Resource};
use mudverb::text::quoted;

use crate::builtin::Builtin;
use crate::prelude::*;
use crate::shells::ShellRequests;

/// The most bytes that a file may have.
const MAX_BYTES: u64 = 1 << 20;

/// The first line of a file that `writeconfig` may replace.
const HEADER: &str = "// Written by writeconfig, which replaces this whole file.";

/// The folder whose files `exec` runs, and in which `writeconfig` saves the cvars. Without this
/// resource, neither command exists.
///
/// ```
/// # use bevy_app::prelude::*;
/// # use bevy_mudverb::prelude::*;
/// App::new().add_plugins(MudverbPlugin).insert_resource(ConfigFolder::new("cfg"));
/// ```
///
/// - No name, `..` or link reaches outside the folder. Subfolders can be used, but `writeconfig` makes none.
/// - A file is UTF-8, or UTF-16 with a byte order mark, and has at most 1 MiB. Otherwise none of it runs.
/// - One typed line runs at most 5,000 lines of files, which also stops a file that runs itself. A long
///   file takes [several frames](crate::LineLimits).
/// - If a task asks a question, such as "Password?", the rest of the file is dropped and the player is told
///   so. Its next line may have been meant as the answer.
/// - Nobody can be forced to `exec` or to `wait`. One `wait` holds for at most 10,000 frames.
/// - `writeconfig` says which cvars it had to leave out. To save them yourself, use [`Realm::cvar_script`].
#[derive(Resource, Clone, Debug)]
pub struct ConfigFolder {
    path: PathBuf,
    role: fn(&Realm, Entity) -> bool,
}

impl ConfigFolder {
    /// A folder for operators. It need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), role: operator::allows }
    }

    /// Gives `exec` to the holders of `Who`, in place of operators. A file's lines run with only
    /// their own rights, but its failures show them some of its words.
    #[must_use]
    pub fn open_to<Who: Role<Realm>>(self) -> Self {
        Self { role: Who::allows, ..self }
    }

    /// The path of a file in the folder. It refuses `../x` and `/x`, but does not look at links.
    fn join(&self, name: &str) -> Result<PathBuf, Failure> {
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        match Path::new(name).components().all(is_inside) {
            true => Ok(self.path.join(name)),
            false => Err(outside(name)),
        }
    }

    /// Refuses a path that leads out of the folder through a link.
    fn check(&self, name: &str, path: &Path) -> Result<(), Failure> {
        let [path, folder] = [path, &self.path].map(fs::canonicalize);
        let (path, folder) = (path.map_err(trouble(name))?, folder.map_err(trouble(name))?);
        if path.starts_with(folder) { Ok(()) } else { Err(outside(name)) }
    }

    /// The text of a file, or `None` if there is none of that name.
    fn read(&self, name: &str) -> Result<Option<String>, Failure> {
        let path = self.join(name)?;
        // Opening a pipe or a device might never return.
        if !path.is_file() {
            return Ok(None);
        }
        self.check(name, &path)?;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(trouble(name))? as u64 > MAX_BYTES {
            return Err(format!("{name} is larger than 1 MiB.").into());
        }
        // A byte order mark can make it UTF-16, which some Windows programs save.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        match text.lines().position(|line| is_malformed && line.contains('\u{fffd}')) {
            Some(at) => Err(format!("{name}, line {}: Save this file as UTF-8.", at + 1).into()),
            None => Ok(Some(text.into_owned())),
        }
    }

    /// Replaces a file in one step, so that a crash leaves the old one whole.
    fn write(&self, name: &str, script: &str) -> Result<(), Failure> {
        if self.read(name)?.is_some_and(|old| !old.starts_with(HEADER)) {
            return Err(format!("{name} was written by hand. Choose another name.").into());
        }
        let path = self.join(name)?;
        fs::create_dir_all(&self.path).map_err(trouble(name))?;
        let parent = path.parent().filter(|parent| parent.is_dir());
        let parent = parent.ok_or_else(|| format!("There is no folder for {}.", quoted(name)))?;
        self.check(name, parent)?;
        let draft = path.with_added_extension(format!("{}.new", std::process::id()));
        let written = File::create_new(&draft).and_then(|mut file| {
            write!(file, "{HEADER}\n{script}")?;
            file.sync_all()
        });
        let placed = written.and_then(|()| fs::rename(&draft, &path));
        placed.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(trouble(name))
    }
}

fn outside(name: &str) -> Failure {
    format!("{} is outside the config folder.", quoted(name)).into()
}

fn trouble(name: &str) -> impl Fn(io::Error) -> Failure {
    move |error| format!("{name}: {}.", error.kind()).into()
}

fn folder(realm: &Realm) -> Option<&ConfigFolder> {
    realm.world.get_resource()
}

role! { may_exec = |realm: &Realm, who| folder(realm).is_some_and(|it| (it.role)(realm, who)); }
role! { may_write = |realm: &Realm, who| folder(realm).is_some() && operator::allows(realm, who); }

const NO_FOLDER: &str = "This game has no config folder.";

/// Run the lines of a file in the config folder.
#[command(role = may_exec, on = Builtin)]
fn exec(cx: &mut Cx<Realm>, file: FileName) -> Result<(), Failure> {
    let folder = folder(cx.game).ok_or(NO_FOLDER)?;
    for name in [file.with_extension(), file.0.clone()] {
        if let Some(text) = folder.read(&name)? {
            return ShellRequests::own(cx).map(|shell| shell.run_next(name, text));
        }
    }
    Err(format!("The config folder has no {}.", quoted(&file.with_extension())).into())
}

/// Save the settings that differ from their defaults, as a file for `exec`.
#[command(role = may_write, on = Builtin)]
fn writeconfig(cx: &mut Cx<Realm>, file: Option<FileName>) -> Result<(), Failure> {
    let name = file.unwrap_or(FileName("config".into())).with_extension();
    let script = crate::cvars::script_for(cx);
    folder(cx.game).ok_or(NO_FOLDER)?.write(&name, &script)?;
    cx.reply(format!("Saved {name}."));
    for comment in script.lines().filter_map(|line| line.strip_prefix("// ")) {
        cx.reply(format!("Left out: {comment}"));
    }
    Ok(())
}

struct FileName(String);

impl FileName {
    fn with_extension(&self) -> String {
        if is_config(&self.0) { self.0.clone() } else { format!("{}.cfg", self.0) }
    }
}

pub(crate) fn is_config(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("cfg"))
}

impl FromArg<Realm> for FileName {
    const EXPECTED: &str = "a file";

    fn from_arg(word: &str, _: &Realm, _: Entity) -> Result<Self, ArgError> {
        // A file that was written on Windows says `exec maps\arena`.
        Ok(Self(word.replace('\\', "/")))
    }

    fn complete(_typed: &str, realm: &Realm, _: Entity) -> Vec<String> {
        let entries = folder(realm).and_then(|folder| fs::read_dir(&folder.path).ok());
        let names =
            entries.into_iter().flatten().filter_map(|it| it.ok()?.file_name().into_string().ok());
        names.filter(|name| is_config(name)).collect()
    }
}

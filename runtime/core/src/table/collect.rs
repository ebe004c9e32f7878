//! Gathers a game's commands: its own, and those of the packs that it installs.

use std::any::TypeId;
use std::cmp::Ordering;

use super::MistakeKind;
use super::error::Mistakes;
use super::install::{path, unpack};
use super::namespaces::{Declared, Namespaces};
use super::replace::Replacements;
use super::role_names::RoleNames;
use super::spec::{
    AnySpec, ErasedCommand, InstallSpec, NamespaceSpec, Options, installs, registered,
};
use super::uninstalled::report_uninstalled;
use crate::order::sort_by;
use crate::role::Written;
use crate::text::syntax::Syntax;
use crate::text::{Word, words};

/// All that gathering needs to know of a game.
pub(crate) struct GameSpec {
    pub id: TypeId,
    pub name: &'static str,
    pub syntax: Syntax,
    pub has_vicinity: bool,
    /// Those that name the game, and so need no `install!`.
    pub commands: Vec<&'static dyn ErasedCommand>,
}

/// A command, and where it goes in the table.
pub(super) struct Placed {
    /// The game's `CommandSpec`, for its parameters and its handler.
    pub spec: &'static dyn ErasedCommand,
    /// The spec's own, as `with` has changed them.
    pub options: Options,
    pub namespace: Vec<&'static str>,
    /// Its full name, such as `area delete`.
    pub path: String,
    /// Each `RoleFn` that must hold: those of its namespaces, of its `install!`, and its own.
    pub roles: Vec<AnySpec>,
    /// What each of those is shown as.
    pub role_texts: Vec<String>,
    written_roles: Vec<Written>,
    installed: Option<Installed>,
}

/// The `install!` that brought a command, and the command's name in Rust.
type Installed = (&'static InstallSpec, &'static str);

/// A command that has yet to be placed.
pub(super) struct Unplaced {
    pub spec: &'static dyn ErasedCommand,
    pub options: Options,
    pub installed: Option<Installed>,
    /// The namespace that the game has taken it out of, whose roles it keeps.
    pub moved_from: Option<Vec<&'static str>>,
}

impl Placed {
    /// By path, and then so that link order decides nothing.
    fn compare(&self, other: &Self) -> Ordering {
        let set = |it: &Self| it.options.set.map(|set| set.text);
        let sites = |it: &Self| (it.options.site, it.installed.map(|(by, _)| by.pack.site));
        (self.path.cmp(&other.path))
            .then(set(self).cmp(&set(other)))
            .then(other.options.priority.cmp(&self.options.priority))
            .then(sites(self).cmp(&sites(other)))
    }

    pub fn set(&self) -> Option<TypeId> {
        self.options.set.map(|set| set.id)
    }

    /// The mistake, unless this and `other` share `verb` on purpose.
    pub fn clash(&self, other: &Self, verb: &str) -> Option<String> {
        let on_purpose = self.options.overload && other.options.overload;
        if on_purpose && self.options.priority != other.options.priority {
            return None;
        }
        let cure = match other.installed.or(self.installed) {
            // Where the pack defines a command may not be where its users can name it.
            Some((_, name)) => format!(
                "give an `install!` a namespace with `ns = \"..\"`, \
                 rename one command with `with`, or leave it out, as in `except = [path::to::{}]`",
                name.rsplit("::").next().unwrap_or(name)
            ),
            None if on_purpose => "give each overload a different `priority`".to_owned(),
            None => "rename one, or give both `overload` and a different `priority`".to_owned(),
        };
        let path = [&self.namespace[..], &[verb]].concat().join(" ");
        Some(match (self.installed, other.installed) {
            (Some((here, name)), Some((there, same))) if name == same => format!(
                "`{path}` is installed twice, at {} and at {}; {cure}",
                here.pack.site, there.pack.site
            ),
            _ => format!(
                "`{path}` is defined twice, at {} and at {}; {cure}",
                self.whereabouts(),
                other.whereabouts()
            ),
        })
    }

    fn whereabouts(&self) -> String {
        match self.installed {
            Some((install, _)) => {
                format!("{} (installed at {})", self.options.site, install.pack.site)
            }
            None => self.options.site.to_string(),
        }
    }

    fn report(&self, kind: MistakeKind, problem: &str, mistakes: &mut Mistakes) {
        mistakes.add(kind, &[self.options.site], format!("{}: {problem}", self.whereabouts()));
    }
}

/// The commands are sorted by path.
pub(super) fn collect(game: &GameSpec, mistakes: &mut Mistakes) -> (Vec<Placed>, Namespaces) {
    let (mut found, mut declared) = (Vec::new(), Vec::new());
    for &spec in &game.commands {
        found.push(Unplaced { spec, options: *spec.options(), installed: None, moved_from: None });
    }
    for namespace in registered::<NamespaceSpec>() {
        if namespace.game == game.id {
            declared.push(Declared::new(namespace, words(namespace.path)));
        }
    }
    for install in installs(game.id) {
        unpack(install, &mut found, &mut declared, mistakes);
    }
    let namespaces = Namespaces::new(declared, mistakes);

    let mut placed = Vec::new();
    for command in found {
        placed.push(place(command, &namespaces, mistakes));
    }
    sort_by(&mut placed, Placed::compare);
    name_roles(&mut placed, game, mistakes);
    for command in &placed {
        check(command, game, mistakes);
    }
    namespaces.report_childless(&placed, mistakes);
    report_uninstalled(game.name, mistakes);
    if placed.is_empty() {
        let message = format!(
            "the game `{}` has no commands; if they are in another crate, \
             link it with `use the_crate as _;`",
            game.name
        );
        mistakes.add(MistakeKind::NoCommands, &[], message);
    }
    (placed, namespaces)
}

/// Gives a command the words of its namespace, and all its roles.
fn place(found: Unplaced, namespaces: &Namespaces, mistakes: &mut Mistakes) -> Placed {
    let Unplaced { spec, options, installed, moved_from } = found;
    let install = installed.map(|(install, _)| install);
    let namespace = match install {
        Some(install) => path(install, options.namespace),
        None => words(options.namespace),
    };
    let mut roles = namespaces.roles_around(&[&namespace, &moved_from.unwrap_or_default()]);
    let has_nothing_to_inherit = options.role.is_none() && roles.is_empty();
    roles.extend(install.and_then(|install| install.role));
    // A guard's role says whom it stops, so each further one would let more people pass.
    if options.guard && options.role.is_some() {
        roles.clear();
    }
    roles.extend(options.role);
    let mut placed = Placed {
        spec,
        options,
        path: [&namespace[..], &[options.name]].concat().join(" "),
        namespace,
        roles: Vec::new(),
        role_texts: Vec::new(),
        written_roles: Vec::new(),
        installed,
    };
    for role in &roles {
        placed.roles.push(role.test);
        placed.written_roles.push(role.written);
    }

    if has_nothing_to_inherit {
        let problem = format!(
            "`{}` says `role = inherit`, but no namespace around it has a role; \
             check its `ns`, or declare one with `namespace!`",
            placed.path
        );
        placed.report(MistakeKind::NothingToInherit, &problem, mistakes);
    } else if let Some(meant) = namespaces.probably_meant(&placed.namespace) {
        let (written, path) = (placed.namespace.join(" "), meant.path.join(" "));
        let problem = format!(
            "`{written}` is spelled almost like `{path}`, whose role at {} does not guard it; \
             correct the `ns`, or if it is meant, declare it with `namespace!`",
            meant.site
        );
        placed.report(MistakeKind::MisspelledNamespace, &problem, mistakes);
    }
    placed
}

/// A role's name depends on the game's replacements, and on the names of all its other roles.
fn name_roles(placed: &mut [Placed], game: &GameSpec, mistakes: &mut Mistakes) {
    let replacements = Replacements::of(game.id);
    replacements.report_mistakes(mistakes);
    let mut names = RoleNames::new(&replacements);
    for command in &*placed {
        for &role in &command.written_roles {
            names.add(role);
        }
    }
    for command in placed {
        for &role in &command.written_roles {
            command.role_texts.push(names.show(role));
        }
    }
}

/// Reports what keeps a command from working in this game.
fn check(command: &Placed, game: &GameSpec, mistakes: &mut Mistakes) {
    for problem in command.spec.range_mistakes() {
        command.report(MistakeKind::BadRange, &problem, mistakes);
    }
    if let Some(set) = command.options.set.filter(|_| !game.has_vicinity) {
        let problem = format!(
            "`{}` is `on = {}`, but the game has no objects to offer it; \
             implement `Game::vicinity`, or leave the command out with `except`",
            command.path, set.text
        );
        command.report(MistakeKind::NoVicinity, &problem, mistakes);
    }
    let mut words = command.namespace.clone();
    for verb in command.options.verbs() {
        words.push(verb);
    }
    if let Some(word) = words.iter().find(|it| Word::of(it).verb(&game.syntax).end < it.len()) {
        let problem = format!(
            "nobody can type `{word}`, because the game's `SYNTAX` reads `/` as the start of a switch; rename it"
        );
        command.report(MistakeKind::UntypeableVerb, &problem, mistakes);
    }
}

//! Gathers a game's commands: its own, and those of the packs that it installs.

use std::any::TypeId;
use std::cmp::Reverse;

use super::MistakeKind;
use super::error::Mistakes;
use super::install::{path, unpack};
use super::namespaces::{Declared, Namespaces};
use super::replace::Replacements;
use super::role_names::RoleNames;
use super::spec::{AnyCommand, AnySpec, InstallSpec, NamespaceSpec, Options, installs, registered};
use super::uninstalled::report_uninstalled;
use crate::role::Written;
use crate::text::Word;
use crate::text::syntax::Syntax;

/// All that gathering needs to know of a game.
pub(crate) struct GameSpec {
    pub id: TypeId,
    pub name: &'static str,
    pub syntax: Syntax,
    pub has_vicinity: bool,
    /// Those that name the game, and so need no `install!`.
    pub commands: Vec<&'static dyn AnyCommand>,
}

/// A command, and where it goes in the table.
pub(super) struct Placed {
    /// The game's `CommandSpec`, for its parameters and its handler.
    pub spec: &'static dyn AnyCommand,
    /// The spec's own, as `with` has changed them.
    pub options: Options,
    pub namespace: Vec<&'static str>,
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
pub(super) struct Found {
    pub spec: &'static dyn AnyCommand,
    pub options: Options,
    pub installed: Option<Installed>,
    /// The namespace that the game has taken it out of, whose roles it keeps.
    pub moved_from: Option<Vec<&'static str>>,
}

impl Placed {
    /// Its full name, such as `area delete`.
    pub fn path(&self) -> String {
        [&self.namespace[..], &[self.options.name]].concat().join(" ")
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

/// The commands are sorted by path, and then so that link order decides nothing.
pub(super) fn collect(game: &GameSpec, mistakes: &mut Mistakes) -> (Vec<Placed>, Namespaces) {
    let own = |&spec: &&'static dyn AnyCommand| Found {
        spec,
        options: *spec.options(),
        installed: None,
        moved_from: None,
    };
    let mut found: Vec<_> = game.commands.iter().map(own).collect();
    let declared = registered::<NamespaceSpec>().filter(|it| it.game == game.id);
    let mut declared = declared.map(|it| Declared::new(it, it.path.split(' ').collect())).collect();
    for install in installs(game.id) {
        unpack(install, &mut found, &mut declared, mistakes);
    }
    let namespaces = Namespaces::new(declared, mistakes);

    let mut placed: Vec<_> = found.into_iter().map(|it| place(it, &namespaces, mistakes)).collect();
    placed.sort_by_cached_key(|it| {
        let Options { set, priority, site, .. } = it.options;
        let install_site = it.installed.map(|(install, _)| install.pack.site);
        (it.path(), set.map(|set| set.text), Reverse(priority), site, install_site)
    });

    name_roles(&mut placed, game, mistakes);

    placed.iter().for_each(|command| check(command, game, mistakes));
    namespaces.report_childless(&mut placed.iter().map(|it| &it.namespace[..]), mistakes);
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
fn place(found: Found, namespaces: &Namespaces, mistakes: &mut Mistakes) -> Placed {
    let Found { spec, options, installed, moved_from } = found;
    let install = installed.map(|(install, _)| install);
    let namespace = match install {
        Some(install) => path(install, options.namespace),
        None => options.namespace.split_whitespace().collect(),
    };
    let mut roles = namespaces.roles_around([&namespace, &moved_from.unwrap_or_default()]);
    let has_nothing_to_inherit = options.role.is_none() && roles.is_empty();
    roles.extend(install.and_then(|install| install.role));
    // A guard's role says whom it stops, so each further one would let more people pass.
    if options.guard && options.role.is_some() {
        roles.clear();
    }
    roles.extend(options.role);
    let (roles, written_roles) = roles.iter().map(|role| (role.test, role.written)).unzip();
    let placed = Placed {
        spec,
        options,
        namespace,
        roles,
        role_texts: Vec::new(),
        written_roles,
        installed,
    };

    if has_nothing_to_inherit {
        let problem = format!(
            "`{}` says `role = inherit`, but no namespace around it has a role; \
             check its `ns`, or declare one with `namespace!`",
            placed.path()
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
    let mut all = placed.iter().flat_map(|it| it.written_roles.iter().copied());
    let names = RoleNames::new(&replacements, &mut all);
    for command in placed {
        command.role_texts = command.written_roles.iter().map(|&role| names.show(role)).collect();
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
            command.path(),
            set.text
        );
        command.report(MistakeKind::NoVicinity, &problem, mistakes);
    }
    let has_slash = |word: &&str| Word::of(word).verb(&game.syntax).end < word.len();
    let mut words = command.namespace.iter().copied().chain(command.options.verbs());
    if let Some(word) = words.find(has_slash) {
        let problem = format!(
            "nobody can type `{word}`, because the game's `SYNTAX` reads `/` as the start of a switch; rename it"
        );
        command.report(MistakeKind::UntypeableVerb, &problem, mistakes);
    }
}

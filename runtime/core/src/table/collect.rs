//! Gathers a game's commands: its own, and those of the packs that it installs.

use std::any::TypeId;

use super::error::Mistakes;
use super::install::path;
use super::namespaces::{Declared, Namespaces};
use super::spec::{CommandSpec, InstallSpec, NamespaceSpec, registered};
use super::{Body, Command, MistakeKind};
use crate::Game;
use crate::args::Param;
use crate::game::has_vicinity;
use crate::sort::sort_by_key;
use crate::text::Word;

/// A command, and where it goes in the table.
pub(super) struct Placed<G: Game> {
    pub command: &'static Command<G>,
    pub spec: &'static CommandSpec<G>,
    pub namespace: Vec<&'static str>,
    installed: Option<Installed<G>>,
}

/// The `install!` that brought a command, and the command's name in Rust.
type Installed<G> = (&'static InstallSpec<G>, &'static str);

/// A command that has yet to be placed.
pub(super) struct Found<G: Game> {
    pub spec: &'static CommandSpec<G>,
    pub installed: Option<Installed<G>>,
    /// The namespace that the game has taken it out of, whose roles it keeps.
    pub moved_from: Option<Vec<&'static str>>,
}

impl<G: Game> Found<G> {
    fn own(spec: &'static CommandSpec<G>) -> Self {
        Self { spec, installed: None, moved_from: None }
    }
}

impl<G: Game> Placed<G> {
    pub fn set(&self) -> Option<TypeId> {
        self.spec.set.map(|set| set.id)
    }

    /// The mistake, unless this and `other` share `verb` on purpose.
    pub fn clash(&self, other: &Self, verb: &str) -> Option<String> {
        let on_purpose = self.spec.overload && other.spec.overload;
        if on_purpose && self.spec.priority != other.spec.priority {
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
                here.site, there.site
            ),
            _ => format!(
                "`{path}` is defined twice, at {} and at {}; {cure}",
                whereabouts(self.spec, self.installed),
                whereabouts(other.spec, other.installed)
            ),
        })
    }
}

fn whereabouts<G: Game>(spec: &CommandSpec<G>, installed: Option<Installed<G>>) -> String {
    match installed {
        Some((install, _)) => format!("{} (installed at {})", spec.site, install.site),
        None => spec.site.to_string(),
    }
}

/// The commands are sorted, so that link order decides nothing.
pub(super) fn collect<G: Game>(mistakes: &mut Mistakes) -> (Vec<Placed<G>>, Namespaces<G>) {
    let mut specs: Vec<_> = registered::<CommandSpec<G>>().map(Found::own).collect();
    let declared = registered::<NamespaceSpec<G>>();
    let mut declared = declared.map(|it| Declared::new(it, it.path.split(' ').collect())).collect();
    for install in registered::<InstallSpec<G>>() {
        (install.unpack.0)(install, (&mut specs, &mut declared), mistakes);
    }
    let namespaces = Namespaces::new(declared, mistakes);
    let (mut commands, mut paths) = (Vec::with_capacity(specs.len()), Vec::new());
    for found in &specs {
        let (command, path) = place(found, &namespaces, mistakes);
        commands.push(command);
        paths.push(path);
    }
    let (commands, mut placed) = (&*commands.leak(), Vec::new());
    for (at, namespace) in paths.into_iter().enumerate() {
        let Found { spec, installed, .. } = specs[at];
        placed.push(Placed { command: &commands[at], spec, namespace, installed });
    }
    sort_by_key(&mut placed, |&Placed { command, installed, .. }| {
        let info = &command.info;
        let install_site = installed.map(|(install, _)| install.site);
        (info.path(), info.set, std::cmp::Reverse(info.priority), info.site, install_site)
    });
    (placed, namespaces)
}

/// The shell's own verbs.
pub(super) fn for_shells<G: Game>(
    verbs: &'static [CommandSpec<G>],
    namespaces: &Namespaces<G>,
    mistakes: &mut Mistakes,
) -> Vec<Placed<G>> {
    let placed = verbs.iter().map(|spec| {
        let (mut command, namespace) = place(&Found::own(spec), namespaces, mistakes);
        command.keep_for_shells();
        Placed { command: Box::leak(Box::new(command)), spec, namespace, installed: None }
    });
    placed.collect()
}

/// The command, and the words of its namespace.
fn place<G: Game>(
    &Found { spec, installed, ref moved_from }: &Found<G>,
    namespaces: &Namespaces<G>,
    mistakes: &mut Mistakes,
) -> (Command<G>, Vec<&'static str>) {
    let install = installed.map(|(install, _)| install);
    let namespace = match install {
        Some(install) => path(install, spec.namespace),
        None => spec.namespace.split_whitespace().collect(),
    };
    let mut command = Command::new(spec, &namespace, spec.name, Body::Function(spec.run));
    let mut add = |kind, problem: String| {
        mistakes.add(kind, &[spec.site], format!("{}: {problem}", whereabouts(spec, installed)));
    };

    let mut roles =
        namespaces.roles_around([&namespace, moved_from.as_deref().unwrap_or_default()]);
    if spec.role.is_none() && roles.is_empty() {
        let problem = format!(
            "`{}` says `role = inherit`, but no namespace around it has a role; \
             check its `ns`, or declare one with `namespace!`",
            command.info.path()
        );
        add(MistakeKind::NothingToInherit, problem);
    } else if let Some(meant) = namespaces.probably_meant(&namespace) {
        let (written, path) = (namespace.join(" "), meant.path.join(" "));
        let problem = format!(
            "`{written}` is spelled almost like `{path}`, whose role at {} does not guard it; \
             correct the `ns`, or if it is meant, declare it with `namespace!`",
            meant.site
        );
        add(MistakeKind::MisspelledNamespace, problem);
    }
    for problem in spec.params.iter().filter_map(Param::range_mistake) {
        add(MistakeKind::BadRange, problem);
    }
    if let Some(set) = spec.set.filter(|_| !has_vicinity::<G>()) {
        let problem = format!(
            "`{}` is `on = {}`, but the game has no objects to offer it; \
             implement `Game::vicinity`, or leave the command out with `except`",
            command.info.path(),
            set.text
        );
        add(MistakeKind::NoVicinity, problem);
    }
    roles.extend(install.and_then(|install| install.role));
    // A guard's role says whom it stops, so each further one would let more people pass.
    if spec.guard && spec.role.is_some() {
        roles.clear();
    }
    roles.extend(spec.role);
    let (mut texts, mut tests) = (Vec::new(), Vec::new());
    for role in roles {
        texts.push(role.text);
        tests.push(role.allows);
    }
    command.set_roles(&texts, &tests, Vec::new());

    let has_slash = |word: &&str| Word::of(word).verb(&G::SYNTAX).end < word.len();
    if let Some(word) = namespace.iter().copied().chain(spec.verbs()).find(has_slash) {
        let problem = format!(
            "nobody can type `{word}`, because the game's `SYNTAX` reads `/` as the start of a switch; rename it"
        );
        add(MistakeKind::UntypeableVerb, problem);
    }
    (command, namespace)
}

//! `roles = [old => new]`: a game's replacements, their mistakes, and the role that is then in force.

use std::any::TypeId;
use std::collections::HashSet;

use once_cell::sync::Lazy;

use super::MistakeKind;
use super::error::Mistakes;
use super::select::select;
use super::spec::{Contents, InstallSpec, Replacement, installs, registered};
use crate::role::{Asking, RoleId};

/// One game's replacements.
pub(super) struct Replacements(Vec<&'static Replacement>);

impl Replacements {
    pub fn of(game: TypeId) -> Self {
        Self(IN_FORCE.iter().filter(|it| it.game == game).map(|it| it.replacement).collect())
    }

    /// Those of its `install!`s, and of the packs that they bring. A pack counts once.
    fn gather(game: TypeId) -> Self {
        let (mut all, mut packs) = (Vec::new(), HashSet::new());
        for install in installs(game) {
            all.extend(install.pack.replacements);
            for held in select(install, &mut Mistakes::default()) {
                if let Contents::Pack(pack) = held.member.contents
                    && packs.insert(held.id())
                {
                    all.extend(pack.replacements);
                }
            }
        }
        all.sort_by_key(|it| it.site);
        Self(all)
    }

    pub fn get(&self, old: RoleId) -> Option<&'static Replacement> {
        self.0.iter().copied().find(|it| it.old == old)
    }

    pub fn report_mistakes(&self, mistakes: &mut Mistakes) {
        for (at, it) in self.0.iter().enumerate() {
            if let Some(first) = self.0[..at].iter().find(|first| first.old == it.old) {
                let (old, new) = (it.old.path(), first.new.written);
                let message = format!(
                    "the role `{old}` is replaced twice, by `{new}` at {} and by `{}` at {}; a \
                     replacement holds for the whole game, so keep one, or replace `{new}` in its turn",
                    first.site, it.new.written, it.site
                );
                mistakes.add(MistakeKind::RoleReplacedTwice, &[first.site, it.site], message);
            } else if let Some(cycle) = self.cycle(&[it], &self.0[..at]) {
                let step = |it: &&Replacement| {
                    format!("`{} => {}` at {}", it.old.path(), it.new.written, it.site)
                };
                let message = format!(
                    "a role ends up replacing itself, through {}; remove one replacement",
                    Vec::from_iter(cycle.iter().map(step)).join(" and ")
                );
                let sites = Vec::from_iter(cycle.iter().map(|it| it.site));
                mistakes.add(MistakeKind::RoleCycle, &sites, message);
            }
        }
    }

    /// The replacements that lead on from `path` back to its start. A cycle through one of those
    /// `reported` is known already.
    fn cycle<'a>(
        &self,
        path: &[&'a Replacement],
        reported: &[&Replacement],
    ) -> Option<Vec<&'a Replacement>> {
        let last = path.last()?;
        // In `admin => any(admin, deputy)`, the second `admin` is the old one.
        let is_old = |role: &RoleId| *role == last.old && last.new.written.alone().is_none();
        last.new.written.roles().into_iter().filter(|role| !is_old(role)).find_map(
            |role| match role == path[0].old {
                true => Some(path.to_vec()),
                false if path.iter().chain(reported).any(|it| it.old == role) => None,
                false => self.cycle(&[path, &[self.get(role)?]].concat(), reported),
            },
        )
    }

    /// The role that replaces `old`, the one that replaces that, and so on.
    fn successors(&self, old: RoleId) -> Vec<TypeId> {
        let next = |&role: &RoleId| self.get(role)?.new.written.alone();
        let chain = std::iter::successors(next(&old), next).take(self.0.len());
        chain.filter_map(|role| role.id).collect()
    }
}

/// A replacement, as a role looks it up while it is asked.
struct InForce {
    game: TypeId,
    replacement: &'static Replacement,
    /// Inside each of these roles, the old one means itself.
    successors: Vec<TypeId>,
}

/// Those of every game. It is no part of a table, since `allows` may be asked before any is loaded.
static IN_FORCE: Lazy<Vec<InForce>> = Lazy::new(|| {
    let games: HashSet<_> = registered::<InstallSpec>().map(|install| install.game).collect();
    let mut in_force = Vec::new();
    for game in games {
        let all = Replacements::gather(game);
        for &replacement in &all.0 {
            in_force.push(InForce {
                game,
                replacement,
                successors: all.successors(replacement.old),
            });
        }
    }
    in_force
});

/// Whether it is known that no game has any.
#[inline]
pub(crate) fn has_none() -> bool {
    Lazy::get(&IN_FORCE).is_some_and(Vec::is_empty)
}

/// Gives the replacement that applies to `role`, and sets aside those that it is the new role of.
pub(crate) fn enter(
    game: TypeId,
    role: TypeId,
    asking: &mut Asking,
) -> Option<&'static Replacement> {
    let mut new = None;
    for (number, it) in IN_FORCE.iter().enumerate().filter(|(_, it)| it.game == game) {
        if it.replacement.old.id == Some(role) && asking.set_aside(number) {
            new = Some(it.replacement);
        } else if it.successors.contains(&role) {
            asking.set_aside(number);
        }
    }
    new
}

//! `roles = [old => new]`: a game's replacements, their mistakes, and the role that is then in force.

use std::any::TypeId;

use once_cell::sync::Lazy;

use super::MistakeKind;
use super::error::Mistakes;
use super::select::select;
use super::spec::{Contents, InstallSpec, Replacement, installs, registered};
use crate::order::sort_by;
use crate::role::{Asking, RoleId};

/// One game's replacements.
pub(super) struct Replacements(Vec<&'static Replacement>);

impl Replacements {
    pub fn of(game: TypeId) -> Self {
        let mut all = Vec::new();
        for it in &*IN_FORCE {
            if it.game == game {
                all.push(it.replacement);
            }
        }
        Self(all)
    }

    /// Those of its `install!`s, and of the packs that they bring. A pack counts once.
    fn gather(game: TypeId) -> Self {
        let (mut all, mut packs) = (Vec::new(), Vec::new());
        for install in installs(game) {
            all.extend(install.pack.replacements);
            for held in select(install, &mut Mistakes::default()) {
                if let Contents::Pack(pack) = held.member.contents
                    && !packs.contains(&held.id())
                {
                    packs.push(held.id());
                    all.extend(pack.replacements);
                }
            }
        }
        sort_by(&mut all, |a, b| a.site.cmp(&b.site));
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
                let (mut steps, mut sites) = (Vec::new(), Vec::new());
                for it in cycle {
                    steps.push(format!("`{} => {}` at {}", it.old.path(), it.new.written, it.site));
                    sites.push(it.site);
                }
                let message = format!(
                    "a role ends up replacing itself, through {}; remove one replacement",
                    steps.join(" and ")
                );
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
        for role in last.new.written.roles() {
            // In `admin => any(admin, deputy)`, the second `admin` is the old one.
            if role == last.old && last.new.written.alone().is_none() {
                continue;
            } else if role == path[0].old {
                return Some(path.to_vec());
            }
            let is_known = |it: &&Replacement| it.old == role;
            if !path.iter().any(is_known)
                && !reported.iter().any(is_known)
                && let Some(next) = self.get(role)
                && let Some(cycle) = self.cycle(&[path, &[next]].concat(), reported)
            {
                return Some(cycle);
            }
        }
        None
    }

    /// The role that replaces `old`, the one that replaces that, and so on.
    fn successors(&self, mut old: RoleId) -> Vec<TypeId> {
        let mut all = Vec::new();
        // A cycle would go on for ever.
        for _ in &self.0 {
            let Some(new) = self.get(old).and_then(|it| it.new.written.alone()) else { break };
            if let Some(id) = new.id {
                all.push(id);
            }
            old = new;
        }
        all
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
    let (mut in_force, mut games) = (Vec::new(), Vec::new());
    for &InstallSpec { game, .. } in registered() {
        if games.contains(&game) {
            continue;
        }
        games.push(game);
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

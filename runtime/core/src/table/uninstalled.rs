//! Finds the `pub` generic commands that nothing installs, which a library's build cannot know.

use super::MistakeKind;
use super::error::Mistakes;
use super::spec::{InstallSpec, Site, TypeName, registered};

/// A `pub` generic command of a library.
#[allow(missing_docs)]
pub struct Exported {
    pub name: TypeName,
    pub site: Site,
}

inventory::collect!(Exported);

/// Only the crate that defines the game counts, since any other may be a library of spare commands.
pub(super) fn report_uninstalled(game: &'static str, mistakes: &mut Mistakes) {
    let crate_of = |path: &'static str| path.split("::").next();
    for Exported { name, site } in inventory::iter::<Exported> {
        if crate_of(name.text) != crate_of(game)
            || registered::<InstallSpec>().iter().any(|install| install.pack.names(*name))
        {
            continue;
        }
        let message = format!(
            "{site}: `{0}` is generic over its game, and nothing installs it; write \
             `install!({0} for YourGame);`, or if it is for other games, put `#[allow(dead_code)]` on the function",
            name.text
        );
        mistakes.add(MistakeKind::NeverInstalled, &[*site], message);
    }
}

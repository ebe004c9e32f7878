//! A role that has been replaced.

use mudverb::prelude::*;

use crate::allocations;

struct Forum;

impl Game for Forum {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

role! {
    moderator = |_: &Forum, who| who == 0;
    helper = any(moderator, |_: &Forum, who| who == 1);
}

#[command(role = moderator)]
fn mute<G: Game>(_: &mut Cx<G>)
where
    moderator: Role<G>,
{
}

install!(mute for Forum, roles = [moderator => helper]);

#[test]
fn asking_it_allocates_nothing() {
    let commands = Commands::load().unwrap();
    assert_eq!(allocations(|| commands.dispatch(&mut Forum, 1, "mute").unwrap()), 0);
}

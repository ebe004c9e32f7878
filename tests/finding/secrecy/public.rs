//! Two games that share their public commands. Only one has staff commands.

use std::{cell::RefCell, marker::PhantomData};

use mudverb::{Access, CommandInfo, Flag, prelude::*};

use crate::town::{ADMIN, PLAYER};

pub struct WithStaff;
pub struct WithoutStaff;

pub struct Realm<Edition: 'static> {
    /// All that the player was told, and each hook that ran.
    pub log: RefCell<Vec<String>>,
    pub room: Actions<Self>,
    pub socials: Actions<Self>,
    /// Gives everyone the staff's role, and has `access` deny the player its commands.
    pub denies_by_access: bool,
    edition: PhantomData<Edition>,
}

impl<Edition> Game for Realm<Edition> {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        if to == PLAYER {
            self.log.get_mut().push(text.into());
        }
    }

    fn access(&self, who: usize, command: &CommandInfo) -> Access {
        match self.denies_by_access && who != ADMIN && command.role().contains("admin") {
            true => Access::Deny,
            false => Access::ByRole,
        }
    }

    fn before(&mut self, _actor: usize, command: &CommandInfo) -> Result<(), Failure> {
        self.log.get_mut().push(format!("before {}", command.path()));
        Ok(())
    }

    fn after(&mut self, _actor: usize, command: &CommandInfo, _: &Result<bool, Failure>) {
        self.log.get_mut().push(format!("after {}", command.path()));
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        std::iter::once((9, &self.room))
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl<Edition> Realm<Edition> {
    pub fn new() -> Self {
        let [mut room, mut socials] = [(); 2].map(|()| Actions::default());
        room.add_set::<Wand>();
        room.add(action("pull", 0));
        room.add(action("reboot", -3));
        for (verb, flag) in [("grin", -2), ("snoop", 0), ("banter", 0), ("zone", 0), ("shush", 0)] {
            socials.add(action(verb, flag));
        }
        Self {
            log: RefCell::default(),
            room,
            socials,
            denies_by_access: false,
            edition: PhantomData,
        }
    }
}

pub fn action<G: Game>(verb: &str, flag: i32) -> Action<G> {
    let handler = |cx: &mut Cx<G>| {
        report(cx);
        true
    };
    Action::new(verb, Flag::try_from(flag).unwrap(), handler).unwrap().help("A run-time action.")
}

fn report<G: Game>(cx: &mut Cx<G>) {
    cx.reply(format!("{}: {} {:?}", cx.path(), cx.verb(), cx.arg()));
}

pub struct Wand;

#[derive(FromArg)]
pub enum Place {
    Home,
    Harbour,
    Set,
}

/// Commands that report how they were reached.
macro_rules! commands {
    ($($(#[$option:meta])* fn $name:ident($($parameter:ident: $type:ty),*);)*) => {
        $(
            $(#[$option])*
            fn $name<G: Game>(cx: &mut Cx<G>, $($parameter: $type),*) {
                let _ = ($($parameter,)*);
                report(cx);
            }
        )*
        pack!(reporters = [$($name),*]);
    };
}

commands! {
    /// Be heard.
    #[command(role = anyone, flag = -2)] fn shout(text: Rest);
    #[command(role = anyone, flag = -3)] fn show();
    #[command(role = anyone, flag = -3)] fn shop();
    #[command(role = anyone, alias = "l")] fn look(at: Option<Noun>);
    #[command(role = anyone)] fn bank(amount: u32);
    #[command(role = anyone, flag = AA_IMM_ARGS, name = "'")] fn say(text: Rest);
    #[command(role = anyone, flag = AA_SHORT)] fn go(place: Option<Place>);
    #[command(role = anyone)] fn warp(place: Place);
    #[command(role = anyone, overload)] fn tp(place: Place);
    #[command(role = anyone, ns = "area", flag = -1)] fn list();
    #[command(role = anyone, ns = "area")] fn info(id: u32);
    #[command(role = anyone, ns = "guild")] fn join();
    #[command(role = anyone, ns = "debug", hidden)] fn ping();
    #[command(role = anyone, hidden)] fn xyzzy();
    #[command(role = anyone, name = "эхо")] fn echo(text: Rest);
    #[command(role = anyone, on = Wand, flag = -2)] fn wave(place: Place);
}

#[command(role = anyone)]
fn nod<G: Game>(_: &mut Cx<G>) -> bool {
    false
}

/// Make an admin act, which must not show what the admin could do.
#[command(role = anyone)]
fn order<G: Game<Id = usize>>(cx: &mut Cx<G>, line: Rest) -> Result<(), Failure> {
    cx.force(ADMIN, &line)
}

pack!(public = [reporters, nod, order, mudverb::builtin::help]);
install!(public for Realm<WithStaff>);
install!(public for Realm<WithoutStaff>);
namespace!("area" for Realm<WithStaff>, help = "See areas.");
namespace!("area" for Realm<WithoutStaff>, help = "See areas.");

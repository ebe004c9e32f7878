//! Handlers that look like mistakes, and are none.

#![deny(warnings)]

use mudverb::prelude::*;

struct Mud<T>(T);

impl<T: 'static> Game for Mud<T> {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

type Realm = Mud<u8>;

mod ranks {
    pub fn is_first(_: &super::Realm, who: usize) -> bool {
        who == 0
    }
}

role! { first = |realm: &Realm, who| ranks::is_first(realm, who) && anyone::allows(realm, who); }

#[command(role = anyone)]
fn look<T: 'static>(_: &mut Cx<Mud<T>>, _count: Option<u8>) {}

install!(look for Realm);

#[command(role = first, alias = "pick-up")]
fn pick_up(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
#[deprecated]
fn old(_: &mut Cx<Realm>) {}

#[command(role = anyone)]
#[deprecated]
fn older<G: Game>(_: &mut Cx<G>) {}

install!(older for Realm);

#[command(role = anyone)]
async fn halt(_: Task<Realm>) -> ! {
    std::process::abort()
}

#[command(role = anyone, name = "halt", guard)]
fn before_halt(_: &mut Cx<Realm>) -> ! {
    std::process::abort()
}

#[command(role = anyone)]
fn shutdown(_: &mut Cx<Realm>, code: i32) -> ! {
    std::process::exit(code)
}

#[command(role = anyone)]
extern "C" fn foreign(_: &mut Cx<Realm>, _count: u32) {}

fn main() {
    for line in ["look 2", "pick-up", "pick_up", "old", "older", "foreign 1", "shutdown 0"] {
        Commands::load().unwrap().dispatch(&mut Mud(0_u8), 0, line).unwrap();
    }
    panic!("`shutdown` has returned");
}

#![warn(dead_code)]

use mudverb::prelude::*;

#[command(role = anyone)]
pub fn hug<G: Game>(_: &mut Cx<G>) {} // error

mod social {
    use mudverb::prelude::*;

    #[command(role = anyone)]
    fn wave<G: Game>(_: &mut Cx<G>) {} // error

    pack!(socials = [wave]);
}

#[command(role = anyone)]
#[allow(dead_code)]
fn spare<G: Game>(_: &mut Cx<G>) {}

#[allow(dead_code)]
mod unfinished {
    #[mudverb::command(role = mudverb::anyone)]
    fn bow<G: mudverb::Game>(_: &mut mudverb::Cx<G>) {}
}

fn main() {}

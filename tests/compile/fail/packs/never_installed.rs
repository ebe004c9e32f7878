include!("../../realm.rs");

#[command(role = anyone)]
fn hug<G: Game>(_: &mut Cx<G>) {} // error

#[warn(dead_code)]
mod social {
    use mudverb::prelude::*;

    #[command(role = anyone)]
    fn wave<G: Game>(_: &mut Cx<G>) {} // error

    pack!(socials = [wave]);
}

#[command(role = anyone)]
#[allow(dead_code)]
fn spare<G: Game>(_: &mut Cx<G>) {}

fn main() {}

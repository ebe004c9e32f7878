include!("../../realm.rs");

#[command(role = anyone)]
fn hug(_: &mut Cx<Realm>) {}

mod social {
    #[mudverb::command(role = mudverb::anyone)]
    pub fn wave(_: &mut mudverb::Cx<super::Realm>) {}
}

pack!(socials = [hug]); // error, error
install!(socials for Realm);
install!(social::wave for Realm); // error, error

fn main() {}

include!("../../realm.rs");

mod magic {
    use mudverb::prelude::*;

    #[derive(Clone)]
    pub struct Gag;

    #[shadow(G: Game)] // error
    impl Gag {
        fn gag<G: Game>(&self, _: Next<AnyCommand<G>>, _: &mut Cx<G>) -> Result<bool, Failure> {
            Ok(true)
        }
    }

    pack!(pub all = [Gag]);
}

valid_shadow!(Realm);
install!(magic::all for Realm);

fn main() {}

include!("../../realm.rs");

mod shadows {
    use super::*;

    valid_shadow!(Realm);

    #[derive(Clone)]
    pub struct Honest;

    #[shadow(Realm)]
    impl Honest {
        fn pass(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
            next(realm, who)
        }
    }
}

#[derive(Clone)]
struct Forged;

impl Shadow<Realm> for Forged {
    const NAME: &str = "forged";
    const HOOKS: &[mudverb::__private::Hook] = &[];
    const PERMIT: <Realm as mudverb::__private::ValidShadow>::Permit<Self> =
        <shadows::Honest as Shadow<Realm>>::PERMIT; // error
}

fn main() {
    Realm::default().add_shadow(0, Forged).unwrap();
}

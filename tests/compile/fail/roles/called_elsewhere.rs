include!("../../realm.rs");

mod roles {
    mudverb::role! { pub builder = |_: &super::Realm, who| who == 1; }
}

role! {
    staff = |realm: &Realm, who| roles::builder(realm, who); // error
    misspelled = |realm: &Realm, who| is_admn(realm, who); // error
}

#[command(role = anyone)]
fn look(cx: &mut Cx<Realm>) -> bool {
    admin(cx.game, cx.actor) // error
}

fn main() {}

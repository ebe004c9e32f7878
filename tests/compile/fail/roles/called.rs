include!("../../realm.rs");

role! {
    staff = |realm: &Realm, who| who == 1 || admin(realm, who); // error
    bare = admin(realm, who); // error
    level = |_: &Realm, who, min: usize| who >= min; // error
}

#[command(role = level(31))]
fn uses_add_no_errors(_: &mut Cx<Realm>) {}

#[command(role = level >= 31)] // error
fn compared(_: &mut Cx<Realm>) {}

fn main() {}

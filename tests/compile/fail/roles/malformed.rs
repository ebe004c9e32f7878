include!("../../realm.rs");

role! {
    untyped = |realm, who| who == 0; // error
    mutable = |_: &mut Realm, who| who == 0; // error
    lonely = |_: &Realm| true; // error
    no_sign |_: &Realm, _| true; // error
    circular = any(admin, circular); // error
    unknown = either(admin, anyone); // error
    not_a_bool = |_: &Realm, who| who; // error
}

#[command(role = any(untyped, mutable, lonely, no_sign, circular, unknown))]
fn uses_add_no_errors(_: &mut Cx<Realm>) {}

fn main() {}

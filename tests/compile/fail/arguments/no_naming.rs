include!("../../realm.rs");

struct Carried;

impl Scope for Carried {
    type Game = Realm; // error

    fn things(_: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
        0..1
    }
}

#[command(role = admin)]
fn wield(_: &mut Cx<Realm>, _weapon: One<Carried>) {}

fn main() {}

include!("../../realm.rs");

fn awake(_: &Realm, _: usize) -> bool {
    true
}

#[command(role = admin, check = awake)] // error
fn look(_: &mut Cx<Realm>) {}

fn main() {}

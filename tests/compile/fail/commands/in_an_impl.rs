include!("../../realm.rs");

impl Realm {
    #[command(role = admin)]
    fn look(_: &mut Cx<Realm>) {} // error, error

    #[command(role = admin)]
    fn list(_: &mut Cx<Self>) {} // error
}

fn main() {}

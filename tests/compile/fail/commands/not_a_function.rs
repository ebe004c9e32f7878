include!("../../realm.rs");

#[command(role = admin)] // error
struct Look;

impl Look {
    #[command(role = admin)]
    fn look(&self, _: &mut Cx<Realm>) {} // error
}

fn main() {}

include!("../../realm.rs");

struct Space;

impl Game for Space {
    type Id = u8;

    fn tell(&mut self, _: u8, _: &str) {}
}

#[command(role = admin)] // error
fn launch(_: &mut Cx<Space>) {}

fn main() {}

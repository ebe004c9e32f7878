include!("../../realm.rs");

fn too_few(_: &Realm) -> Result<(), String> {
    Ok(())
}

fn changes(_: &mut Realm, _: usize) -> Result<(), String> {
    Ok(())
}

fn other_id(_: &Realm, _: u8) -> Result<(), String> {
    Ok(())
}

#[command(role = admin, check = too_few)] // error
fn first(_: &mut Cx<Realm>) {}

#[command(role = admin, check = changes)] // error
fn second(_: &mut Cx<Realm>) {}

#[command(role = admin, check = other_id)] // error
fn third(_: &mut Cx<Realm>) {}

#[command(role = admin, check = |_| Ok(()))] // error
fn fourth(_: &mut Cx<Realm>) {}

fn main() {}

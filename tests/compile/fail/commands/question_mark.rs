include!("../../realm.rs");

struct TooHeavy;

fn lift() -> Result<(), TooHeavy> {
    Err(TooHeavy)
}

#[command(role = admin)]
fn get(_: &mut Cx<Realm>) -> Result<(), Failure> {
    lift()?; // error
    Ok(())
}

fn main() {}

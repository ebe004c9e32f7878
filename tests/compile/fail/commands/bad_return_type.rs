include!("../../realm.rs");

#[command(role = admin)]
fn number(_: &mut Cx<Realm>) -> u32 { // error
    1
}

#[command(role = admin)]
fn foreign_error(_: &mut Cx<Realm>) -> Result<(), std::fmt::Error> { // error
    Ok(())
}

#[command(role = admin)]
fn text(_: &mut Cx<Realm>) -> Result<String, String> { // error
    Ok(String::new())
}

#[command(role = admin)]
async fn paused(_: Task<Realm>) -> Option<()> { // error
    None
}

fn main() {}

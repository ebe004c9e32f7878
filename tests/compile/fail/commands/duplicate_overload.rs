include!("../../realm.rs");

const HIGH: i32 = 3;

#[command(role = anyone, overload, priority = 3)]
fn cast(_: &mut Cx<Realm>) {} // error

#[command(role = anyone, name = "cast", overload, priority = HIGH)] // error
fn cast_at(_: &mut Cx<Realm>, _who: &str) {}

#[command(role = anyone, name = "cast", overload)]
fn cast_below(_: &mut Cx<Realm>, _times: u8) {}

#[command(role = anyone, overload, priority = 1)]
fn open(_: &mut Cx<Realm>) {} // error

#[command(role = anyone, name = "open")] // error
fn no_overload(_: &mut Cx<Realm>) {}

fn main() {}

include!("../../realm.rs");

#[derive(FromArg)]
struct Point; // error

#[derive(FromArg)]
enum Target {
    Here,
    Room(u32), // error
    HERE, // error
    #[arg(alias = "here")]
    Near, // error
    #[arg(alias = "far away")] // error
    Far,
}

#[command(role = admin)]
fn uses_add_no_errors(_: &mut Cx<Realm>, _point: Point, _target: Target) {}

fn main() {}

include!("../../realm.rs");

struct Colour;

#[derive(FromArg)]
struct Paint {
    colour: Colour, // error
}

#[derive(FromArg)]
struct Borrowed<'a> { // error
    name: &'a str,
}

#[derive(FromArg)]
struct Path {
    steps: Vec<u8>, // error
}

#[derive(FromArg)]
struct Size {
    #[arg(range = 1..=9)] // error
    width: u8,
}

#[derive(FromArg)]
#[arg(abbrev)] // error
struct Pair(u8, u8);

#[derive(FromArg)]
struct Nothing {} // error

#[command(role = admin)]
fn uses_add_no_errors(_: &mut Cx<Realm>, _paint: Paint, _path: Path, _size: Size, _pair: Pair) {}

fn main() {}

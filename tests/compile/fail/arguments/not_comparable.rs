include!("../../realm.rs");

struct Letter;

impl FromArg<Realm> for Letter {
    fn from_arg(_: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        Ok(Self)
    }
}

#[derive(FromArg)]
enum Fuel {
    Coal,
}

#[derive(FromArg)]
struct Bundle(Letter, u8);

#[command(role = admin)]
async fn burn(_: Task<Realm>, _letter: Letter, _fuel: Fuel) {} // error

#[command(role = admin)]
async fn tie(_: Task<Realm>, _bundles: Vec<Bundle>) {} // error

fn main() {}

include!("../../realm.rs");

struct Letter(usize);

impl FromArg<Realm> for Letter {
    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        Ok(Self(word.len()))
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

include!("../../realm.rs");

#[derive(FromArg)]
enum Mob {
    Zombie,
    #[arg(name = "")] // error
    Nameless,
    #[arg(name = "iron golem")] // error
    Golem,
    #[arg(name = "ｚｏｍｂｉｅ")]
    Husk, // error
}

fn main() {}

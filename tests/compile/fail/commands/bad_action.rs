include!("../../realm.rs");

fn set(_: &mut Cx<Realm>, _value: u32) {}

fn actions() {
    let _ = action!("fov", |_: &mut Cx<Realm>, _value: u32| {}); // error
    let _ = action!("fov", AA_VERB, set); // error
    let _ = action!("fov", AA_VERB, |_: &mut Cx<Realm>| {}, role = admin); // error
    let _: Result<Action<Realm>, _> = action!("fov", AA_VERB, |_value: u32| {}); // error
}

fn main() {}

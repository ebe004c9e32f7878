include!("../../realm.rs");

#[shadowable]
fn no_target(_: &Realm) {} // error

#[shadowable]
fn borrowed(_: &Realm, _: usize) -> &str { // error
    ""
}

#[shadowable]
fn generic<T>(_: &Realm, _: usize, _: T) {} // error

fn main() {}

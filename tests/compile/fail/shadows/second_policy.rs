include!("../../realm.rs");

mod shadows {
    mudverb::valid_shadow!(super::Realm);
}

mod mine {
    mudverb::valid_shadow!(super::Realm); // error
}

fn main() {}

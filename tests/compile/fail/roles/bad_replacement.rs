include!("../../realm.rs");

use mudverb::builtin::help;

struct Sword;

role! {
    level(min: usize) = |_: &Realm, who| who >= min;
    named(name: &str) = |_: &Realm, _| name.is_empty();
}

install!(help for Realm, roles = [admin = anyone]); // error
install!(help for Realm, roles = [anyone => admin]); // error
install!(help for Realm, roles = [level(3) => admin]); // error
install!(help for Realm, roles = [level => admin]); // error
install!(help for Realm, roles = [level => not(admin)]); // error
install!(help for Realm, roles = [level => named]); // error
install!(help for Realm, roles = [admin => level]); // error
install!(help for Realm, roles = [Sword => admin]); // error

fn main() {}

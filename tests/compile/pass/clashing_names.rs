#![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

include!("../realm.rs");

mod hostile {
    #![no_implicit_prelude]

    use super::{Realm, admin};
    use ::mudverb::{Cx, FromArg, command, role};

    mod core {}
    mod std {}
    mod mudverb {}
    mod inventory {}
    struct Option;
    struct Result;
    struct Some;
    struct None;
    struct Ok;
    struct Err;
    struct str;
    struct bool;
    struct game;
    struct who;
    const word: u8 = 0;

    role! { r#mod = any(admin, |_: &Realm, _| false); }

    #[derive(FromArg)]
    enum Reply {
        Ok,
        None,
        r#Type,
    }

    #[command(role = r#mod)]
    fn r#use(_: &mut Cx<Realm>, r#type: Reply, #[arg(named, default = 2)] r#in: u8) {
        ::core::assert!(::core::matches!((r#type, r#in), (Reply::r#Type, 3)));
    }

    #[command(role = admin)]
    fn cx(cx: &mut Cx<Realm>, args: u8) {
        let admin = cx.actor;
        ::core::assert_eq!((admin, args), (0, 1));
    }

    #[command(role = admin)]
    fn args(_: &mut Cx<Realm>) {}

    // A command may share its name with its role and with a module.
    #[command(role = admin, name = "admin")]
    fn core(_: &mut Cx<Realm>) {}
}

fn main() {
    for line in ["use type in=3", "cx 1", "args", "admin"] {
        Commands::load().unwrap().dispatch(&mut Realm::default(), 0, line).unwrap();
    }
}

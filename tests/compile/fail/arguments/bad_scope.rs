include!("../../realm.rs");

impl Naming for Realm {
    fn name(&self, _: usize, _: usize) -> std::borrow::Cow<'_, str> {
        "a thing".into()
    }
}

scope! {
    Comma = |_: &Realm, who| [who], // error
    Next = |_: &Realm, who| [who];
    Untyped = |realm, who| [who]; // error
    Mutable = |_: &mut Realm, who| [who]; // error
    Lonely = |_: &Realm| [0]; // error
    NoSign |_: &Realm, who| [who]; // error
    NoClosure = any(Comma, Next); // error
    LowerCase(ask = false) = |_: &Realm, who| [who]; // error
    ThreeTexts("a", "b", "c") = |_: &Realm, who| [who]; // error
    Twice("a", EXPECTED = "b") = |_: &Realm, who| [who]; // error
    NoBool(ASK = "no") = |_: &Realm, who| [who]; // error
    NoIds = |_: &Realm, _| ["sword"]; // error
}

#[command(role = anyone)]
fn uses_add_no_errors(_: &mut Cx<Realm>, _a: One<Comma>, _b: One<Next>, _c: One<LowerCase>) {}

fn main() {}

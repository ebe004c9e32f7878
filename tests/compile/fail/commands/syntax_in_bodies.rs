include!("../../realm.rs");

#[command(role = odd)]
fn look(cx: &mut Cx<Realm>) {
    let text = "Dark." // error
    cx.reply(text);
}

role! {
    odd = |_: &Realm, who| {
        let rest = who % 2 // error
        rest == 1
    };
}

#[shadowable]
fn speed(_: &Realm, _: usize) -> u32 {
    let base = 1 // error
    base
}

valid_shadow!(Realm);

#[derive(Clone)]
struct Haste;

#[shadow(Realm)]
impl Haste {
    fn hurry(&self, next: Next<speed>, realm: &Realm, who: usize) -> u32 {
        let base = next(realm, who) // error
        base * 2
    }
}

fn lever() {
    let _ = action!("pull", AA_VERB, |cx: &mut Cx<Realm>| {
        let text = "Clunk." // error
        cx.reply(text);
    });
}

fn main() {}

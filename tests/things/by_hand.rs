//! Things that a handler reads with `cx.parse`.

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::questions::SWORDS;
use crate::realm::{Player, Realm};

#[command(role = anyone)]
fn prod(cx: &mut Cx<Realm>, text: Rest) -> Result<(), Failure> {
    let thing: One<Here> = cx.parse(&text)?;
    show(cx, &[&[thing.id]]);
    Ok(())
}

#[test]
fn it_shares_the_pronouns_and_lists_the_forms_of_an_ambiguous_phrase() {
    Player::among(&SWORDS).plays(&[
        ("zap lamp;prod it", "zap a lamp\nprod a lamp"),
        ("prod rusty", "prod a rusty sword"),
        ("zap it", "zap a rusty sword"),
        ("prod sword", "\"sword\" is ambiguous. Did you mean \"rusty sword\" or \"sharp sword\"?"),
    ]);
}

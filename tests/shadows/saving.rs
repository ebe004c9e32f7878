//! Saving an object's shadows and restoring them, through the public API alone.

use mudverb::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json};

use crate::realm::{ANN, Realm};

#[shadowable]
fn wound(_: &mut Realm, _: usize, amount: u32) -> u32 {
    amount
}

/// Wears out, and then removes itself.
#[derive(Clone, Serialize, Deserialize)]
struct Stoneskin {
    absorbs: u32,
}

#[shadow(Realm, name = "stoneskin")]
impl Stoneskin {
    fn absorb(
        &self,
        me: ShadowId,
        next: Next<wound>,
        realm: &mut Realm,
        who: usize,
        amount: u32,
    ) -> u32 {
        match realm.shadows[who].get_mut::<Self>(me) {
            Some(skin) if amount < skin.absorbs => skin.absorbs -= amount,
            _ => assert!(realm.remove_shadow(who, me)),
        }
        next(realm, who, amount.saturating_sub(self.absorbs))
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Frailty(u32);

#[shadow(Realm, name = "frailty")]
impl Frailty {
    fn worsen(&self, next: Next<wound>, realm: &mut Realm, who: usize, amount: u32) -> u32 {
        next(realm, who, amount * self.0)
    }
}

fn save(shadows: &Shadows<Realm>) -> String {
    let entries = shadows.iter().map(|(id, name)| match name {
        Stoneskin::NAME => json!([name, shadows.get::<Stoneskin>(id)]),
        _ => json!([name, shadows.get::<Frailty>(id)]),
    });
    Value::from_iter(entries).to_string()
}

fn restore(saved: &str) -> serde_json::Result<Realm> {
    let mut realm = Realm::default();
    for (name, state) in serde_json::from_str::<Vec<(String, Value)>>(saved)? {
        match name.as_str() {
            Stoneskin::NAME => realm.attach(ANN, from_value::<Stoneskin>(state)?),
            _ => realm.attach(ANN, from_value::<Frailty>(state)?),
        };
    }
    Ok(realm)
}

#[test]
fn restored_shadows_keep_their_order_and_their_worn_state() {
    let mut realm = Realm::default();
    realm.attach(ANN, Stoneskin { absorbs: 10 });
    realm.attach(ANN, Frailty(3));
    realm.attach(ANN, Stoneskin { absorbs: 6 });
    assert_eq!(wound(&mut realm, ANN, 4), 0);

    let saved = save(&realm.shadows[ANN]);
    let worn = r#"[["stoneskin",{"absorbs":10}],["frailty",3],["stoneskin",{"absorbs":2}]]"#;
    assert_eq!(saved, worn);

    for mut realm in [restore(&saved).unwrap(), realm] {
        assert_eq!(wound(&mut realm, ANN, 7), (7 - 2) * 3 - 10);
        assert_eq!(save(&realm.shadows[ANN]), r#"[["frailty",3]]"#);
    }
}

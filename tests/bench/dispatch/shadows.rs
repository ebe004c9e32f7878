//! What `#[shadowable]`, and each layer, add to a call.

use divan::{Bencher, black_box};
use mudverb::prelude::*;

use crate::common::{ACTOR, LINES};
use crate::world::Realm;

#[inline(never)]
fn plain_hit(realm: &mut Realm, who: usize, amount: u64) {
    realm.ledger.digest += amount + who as u64;
}

#[shadowable]
#[inline(never)]
fn hit(realm: &mut Realm, who: usize, amount: u64) {
    realm.ledger.digest += amount + who as u64;
}

valid_shadow!(Realm);

#[derive(Clone)]
struct Curse(u64);

#[shadow(Realm)]
impl Curse {
    fn worsen(&self, next: Next<hit>, realm: &mut Realm, who: usize, amount: u64) {
        next(realm, who, amount + self.0);
    }
}

fn contend(bencher: Bencher, layers: u64, call: impl Fn(&mut Realm, usize, u64)) {
    let mut realm = Realm::default();
    for _ in 0..layers {
        realm.add_shadow(ACTOR, Curse(1)).unwrap();
    }
    bencher.bench_local(|| {
        (0..LINES).for_each(|_| call(black_box(&mut realm), black_box(ACTOR), 1));
        assert_eq!(std::mem::take(&mut realm.ledger.digest), (layers + 1) * LINES as u64);
    });
}

#[divan::bench(sample_count = 2000)]
fn plain_call(bencher: Bencher) {
    contend(bencher, 0, plain_hit);
}

#[divan::bench(sample_count = 2000)]
fn plain_call_and_an_indirect_one(bencher: Bencher) {
    #[inline(never)]
    fn through(function: fn(&mut Realm, usize, u64), realm: &mut Realm, who: usize, amount: u64) {
        function(realm, who, amount);
    }

    let function = black_box(plain_hit as fn(&mut Realm, usize, u64));
    contend(bencher, 0, |realm, who, amount| through(function, realm, who, amount));
}

#[divan::bench(args = [0, 1, 2, 4, 8, 32, 64, 128], sample_count = 200)]
fn layers(bencher: Bencher, layers: u64) {
    contend(bencher, layers, hit);
}

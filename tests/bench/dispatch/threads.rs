//! Each thread has its own world and does 50 passes, so equal times mean twice the throughput.

use divan::Bencher;
use mudverb::Commands;

use crate::common::{play, verbs};
use crate::plain::Realm;
use crate::text::contend;

#[divan::bench(args = [1, 2], sample_count = 50)]
fn mudverb(bencher: Bencher, threads: usize) {
    let commands = Commands::load().unwrap();
    contend(bencher, &verbs(750), |lines| {
        let pass = |_| {
            let mut realm = Realm::default();
            play(commands, &mut realm, lines);
            realm.ledger
        };
        let ledgers: Vec<_> = std::thread::scope(|scope| {
            let spawn = |_| scope.spawn(|| (0..50).map(pass).collect::<Vec<_>>());
            let running: Vec<_> = (0..threads).map(spawn).collect();
            running.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        });
        assert!(ledgers.iter().all(|ledger| *ledger == ledgers[0]));
        ledgers[0].clone()
    });
}

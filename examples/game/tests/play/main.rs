//! Plays the game without a network.

mod console;
mod fights;
mod staff;
mod things;

use mudverb_game::host::{Host, Session};

fn start() -> (Host, Session) {
    let (host, keeper) = Host::load().unwrap();
    keeper.output();
    (host, keeper)
}

fn join(host: &Host, name: &str) -> Session {
    let mut session = host.connect();
    plays(&mut session, &[(name, "Welcome")]);
    session
}

/// Each line's reply must hold the text beside it.
#[track_caller]
fn plays(session: &mut Session, script: &[(&str, &str)]) {
    for (line, expected) in script {
        let reply = session.input(line);
        assert!(reply.contains(expected), "{line:?} gave {reply:?}, without {expected:?}");
    }
}

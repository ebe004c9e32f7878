//! Plays the game without a network.

mod console;
mod fights;
mod staff;
mod things;
mod time;

use std::time::Duration;

use mudverb_game::host::{Host, Session};

fn start() -> (Host, Session) {
    let (host, keeper) = Host::load().unwrap();
    host.skip(Duration::ZERO);
    keeper.output();
    (host, keeper)
}

fn join(host: &Host, name: &str) -> Session {
    let mut session = host.connect();
    plays(&mut session, &[(name, "Welcome")]);
    session
}

/// Each line's reply must hold the text beside it. Time passes while commands wait.
#[track_caller]
fn plays(session: &mut Session, script: &[(&str, &str)]) {
    for (line, expected) in script {
        let mut reply = session.input(line);
        while let Some(wait) = session.next_due() {
            session.host.skip(wait);
            reply += &session.run_due();
        }
        assert!(reply.contains(expected), "{line:?} gave {reply:?}, without {expected:?}");
    }
}

//! Plays the game without a network.

mod connections;
mod console;
mod fights;
mod newcomers;
mod staff;
mod things;
mod time;

use std::time::Duration;

use mudverb_game::Realm;

type Host = mudverb_host::Host<Realm>;
type Session = mudverb_host::Session<Realm>;

fn start() -> (Host, Session) {
    let host = Host::new(Realm::load().unwrap()).unwrap();
    let mut keeper = host.play_as(host.with(|realm| realm.console()));
    skip(&host, Duration::ZERO);
    keeper.output();
    (host, keeper)
}

fn skip(host: &Host, time: Duration) {
    host.with(|realm| realm.skip(time));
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
            skip(session.host(), wait);
            reply += &session.output();
        }
        assert!(reply.contains(expected), "{line:?} gave {reply:?}, without {expected:?}");
    }
}

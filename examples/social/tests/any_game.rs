//! The pack in a game that has nothing in common with the example one.

use mudverb::FailureKind;
use mudverb::prelude::*;
use mudverb_social::Community;

const NAMES: [&str; 2] = ["Ann", "Bob"];
const ANN: usize = 0;
const BOB: usize = 1;

#[derive(Default)]
struct Forum {
    muted: [bool; 2],
    inbox: [Vec<String>; 2],
}

impl Game for Forum {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        self.inbox[to].push(text.into());
    }
}

impl Community for Forum {
    fn members(&self) -> impl Iterator<Item = usize> {
        0..NAMES.len()
    }

    fn find_member(&self, name: &str) -> Option<usize> {
        NAMES.iter().position(|known| mudverb::text::same(known, name))
    }

    fn member_name(&self, who: usize) -> String {
        NAMES[who].into()
    }

    fn reputation(&self, who: usize) -> u32 {
        if who == ANN { 90 } else { 0 }
    }

    fn is_muted(&self, who: usize) -> bool {
        self.muted[who]
    }

    fn set_muted(&mut self, who: usize, muted: bool) {
        self.muted[who] = muted;
    }

    fn tell_onlookers(&mut self, who: usize, text: &str) {
        self.tell(1 - who, text);
    }
}

install!(mudverb_social::everything for Forum, ns = "forum");

fn play(forum: &mut Forum, who: usize, line: &str) -> Result<(), Failure> {
    Commands::load().unwrap().dispatch(forum, who, line)
}

#[test]
fn a_muted_member_reaches_nobody_until_unmuted() {
    let forum = &mut Forum::default();
    play(forum, ANN, "forum mute bob").unwrap();
    for line in ["forum emote shouts.", "forum tell ann hi", "forum hug ann"] {
        assert_eq!(play(forum, BOB, line), Err("You have been muted.".into()));
    }
    play(forum, ANN, "forum unmute bob").unwrap();
    play(forum, BOB, "forum hug ann").unwrap();
    assert_eq!(forum.inbox[ANN], ["Bob is muted.", "Bob is unmuted.", "Bob hugs you."]);
}

#[test]
fn only_a_moderator_moderates_and_only_downwards() {
    let forum = &mut Forum::default();
    assert_eq!(play(forum, BOB, "forum mute ann").unwrap_err().kind(), FailureKind::Denied);
    assert_eq!(play(forum, ANN, "forum mute ann").unwrap_err().kind(), FailureKind::Refused);
}

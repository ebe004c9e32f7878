//! Each game's table is its own, and is built once.

use std::sync::Barrier;
use std::{ptr, thread};

use mudverb::prelude::*;

use crate::social::{self, Karma};
use crate::town::{NEWCOMER, Town};

/// Unlike a town in every way, down to its ids.
struct Forum(Vec<(char, String)>);

impl Game for Forum {
    type Id = char;

    fn tell(&mut self, to: char, text: &str) {
        self.0.push((to, text.to_owned()));
    }
}

impl Karma for Forum {
    fn karma(&self, who: char) -> u32 {
        who.into()
    }

    fn find(&self, name: &str) -> Option<char> {
        name.parse().ok()
    }
}

#[test]
fn one_pack_serves_two_games_on_their_own_terms() {
    struct Tag;
    install!(social::friendly for Town<Tag>, role = social::moderator);
    install!(social::friendly for Forum, ns = "my", except = [social::hug]);

    let mut forum = Forum(Vec::new());
    Commands::load().unwrap().dispatch(&mut forum, 'a', "my karma show").unwrap();
    assert_eq!(forum.0, [('a', "97".to_owned())]);
    assert_eq!(Town::<Tag>::paths(), ["hug", "karma show"]);
    assert_eq!(Town::<Tag>::who_can("karma show"), [false, false, true]);
}

#[test]
fn two_games_keep_their_own_verbs_and_namespaces() {
    struct East;
    struct West;
    namespace!("sun" for Town<West>, role = social::moderator);

    #[command(role = anyone, ns = "sun", name = "watch")]
    fn dawn(cx: &mut Cx<Town<East>>) {
        cx.reply("It rises.");
    }
    #[command(role = inherit, ns = "sun", name = "watch")]
    fn dusk(_: &mut Cx<Town<West>>) {}

    assert_eq!(Town::<East>::new().play(NEWCOMER, "sun watch"), "It rises.");
    assert_eq!(Town::<West>::who_can("sun watch"), [false, false, true]);
}

#[test]
fn one_games_load_error_leaves_another_alone() {
    struct Broken;
    struct Sound;
    install!(social::friendly for Town<Broken>, except = [social::mute]);
    install!(social::friendly for Town<Sound>);
    let error = Town::<Broken>::load_error();
    assert_eq!(Town::<Sound>::paths(), ["hug", "karma show"]);
    assert_eq!(Town::<Broken>::load_error(), error);
}

#[test]
fn a_game_without_commands_is_told_how_to_link_them() {
    struct Bare;
    let error = Town::<Bare>::load_error();
    assert!(error.contains("Bare>` has no commands"), "{error}");
    assert!(error.contains("`use the_crate as _;`"), "{error}");
}

#[test]
fn threads_that_race_to_the_first_load_share_one_table_for_each_game() {
    const THREADS: usize = 32;
    struct Left;
    struct Right;
    install!(social::everything for Town<Left>);
    install!(social::hug for Town<Right>);

    let start = Barrier::new(THREADS);
    let race = |left_first: bool| {
        let left = || Commands::<Town<Left>>::load().unwrap();
        let right = || Commands::<Town<Right>>::load().unwrap();
        start.wait();
        if left_first {
            (left(), right())
        } else {
            let right = right();
            (left(), right)
        }
    };
    let tables = thread::scope(|scope| {
        let threads: [_; THREADS] = std::array::from_fn(|n| scope.spawn(move || race(n % 2 == 0)));
        threads.map(|thread| thread.join().unwrap())
    });

    let (left, right) = tables[0];
    assert_eq!((left.iter().len(), right.iter().len()), (3, 1));
    assert!(tables.iter().all(|loaded| ptr::eq(loaded.0, left) && ptr::eq(loaded.1, right)));
}

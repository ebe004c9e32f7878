//! Completion's work is bounded, however much the game offers.

use std::cell::Cell;

use mudverb::prelude::*;

#[derive(Default)]
struct Crowd {
    wands: Vec<Actions<Crowd>>,
    parsed: Cell<usize>,
    looked_around: Cell<usize>,
}

impl Game for Crowd {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.looked_around.update(|count| count + 1);
        self.wands.iter().enumerate()
    }
}

struct Person;

impl FromArg<Crowd> for Person {
    const EXPECTED: &str = "a person";

    fn from_arg(_: &str, crowd: &Crowd, _: usize) -> Result<Self, ArgError> {
        crowd.parsed.update(|count| count + 1);
        Ok(Self)
    }

    fn complete(_: &str, _: &Crowd, _: usize) -> Vec<String> {
        (0..5000).rev().map(|number| format!("p{number:04}")).collect()
    }
}

struct Wand;

#[command(role = anyone, on = Wand)]
fn zap(_: &mut Cx<Crowd>, _who: Person) {}

#[test]
fn a_hundred_values_are_tried_once_each_among_any_number_of_objects() {
    let crowd = Crowd { wands: vec![Actions::of_set::<Wand>(); 400], ..Crowd::default() };
    let found = Commands::load().unwrap().complete(&crowd, 0, "zap p");
    assert_eq!((found.len(), &*found[0].text, &*found[99].text), (100, "p0000", "p4999"));
    let work = [crowd.parsed.get(), crowd.looked_around.get()];
    assert!(work.iter().all(|&count| count < 300), "{work:?}");
}

#[test]
fn objects_that_each_have_the_same_typed_action_complete_it_once() {
    let wand = |_| {
        let mut wand = Actions::default();
        wand.add(action!("wave", AA_VERB, |_: &mut Cx<Crowd>, _who: Person| {}).unwrap());
        wand
    };
    let crowd = Crowd { wands: (0..400).map(wand).collect(), ..Crowd::default() };
    assert_eq!(Commands::load().unwrap().complete(&crowd, 0, "wave p").len(), 100);
    assert!(crowd.parsed.get() < 300, "{}", crowd.parsed.get());
}

//! Questions that a game's own types raise.

use mudverb::prelude::*;

use crate::commands::{Here, show};
use crate::questions::{SWORDS, WHICH};
use crate::realm::{Player, Realm};

const QUESTS: [&str; 3] = ["slay the rat", "slay the dragon", "find the ring"];

struct Quest(usize);

impl FromArg<Realm> for Quest {
    fn from_arg(word: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        let fits = |&n: &usize| word == format!("quest {n}") || QUESTS[n].contains(word);
        match Vec::from_iter((0..QUESTS.len()).filter(fits))[..] {
            [only] => Ok(Self(only)),
            ref all => Err(ArgError::which(all.iter().map(|&n| (QUESTS[n], format!("quest {n}"))))),
        }
    }
}

#[command(role = anyone)]
fn accept(cx: &mut Cx<Realm>, quest: Quest) {
    cx.reply(QUESTS[quest.0]);
}

const WHICH_QUEST: &str = "Which slay? 1) slay the rat or 2) slay the dragon.";

#[test]
fn a_one_word_type_can_ask() {
    let mut ann = Player::among(&SWORDS);
    ann.plays(&[
        ("accept slay", WHICH_QUEST),
        ("the dragon", "slay the dragon"),
        ("!", WHICH_QUEST),
    ]);
    let unasked = "\"slay\" is ambiguous. Did you mean \"quest 0\" or \"quest 1\"?";
    assert_eq!(ann.dispatch("accept slay").unwrap_err().to_string(), unasked);
    assert!(ann.input("accept nap").starts_with("\"nap\" will not do"));
}

/// A quest and a count.
struct Goal(usize, u8);

impl FromWords<Realm> for Goal {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        Ok(Self(words.parse::<Quest>()?.0, words.parse()?))
    }
}

/// Looks at `reward`, so that its question comes first.
struct Pledge(Goal);

impl FromWords<Realm> for Pledge {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        words.sibling::<One<Here>>("reward").ok_or(ArgError::mismatch())?;
        words.parse().map(Self)
    }
}

#[command(role = anyone, pattern = "{pledge} for {reward}")]
fn vow(cx: &mut Cx<Realm>, pledge: Pledge, reward: One<Here>) {
    cx.reply(format!("{} {}", QUESTS[pledge.0.0], pledge.0.1));
    show(cx, &[&[reward.id]]);
}

#[test]
fn a_later_choice_stays_pinned_when_an_earlier_word_is_replaced() {
    let done = "slay the rat 3\nvow a sharp sword";
    Player::among(&SWORDS).plays(&[
        ("vow slay 3 for sword", WHICH),
        ("2", WHICH_QUEST),
        ("rat", done),
    ]);
}

struct Weapon(usize);

impl FromArg<Realm> for Weapon {
    fn from_arg(word: &str, realm: &Realm, actor: usize) -> Result<Self, ArgError> {
        One::<Here>::from_arg(word, realm, actor).map(|it| Self(it.id))
    }
}

#[command(role = anyone)]
fn swing(cx: &mut Cx<Realm>, weapon: Weapon) {
    show(cx, &[&[weapon.0]]);
}

#[test]
fn a_type_can_pass_on_the_question_of_a_phrase() {
    Player::among(&SWORDS).plays(&[("swing sword", WHICH), ("sharp", "swing a sharp sword")]);
}

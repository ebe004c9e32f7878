//! Games that replace the vocabulary, and the messages.

use std::borrow::Cow;
use std::marker::PhantomData;

use mudverb::prelude::*;
use mudverb::{Problem, Reason, Vocabulary};

const GERMAN: Vocabulary = Vocabulary {
    articles: &["der", "die", "das", "den", "ein", "eine", "einen"],
    all: &["alles", "alle"],
    and: &["und"],
    except: &["außer", "bis auf"],
    it: &["es", "ihn", "sie"],
    them: &["sie"],
    numbers: &[("zwei", 2), ("drei", 3), ("fünf", 5)],
    ordinals: &[("erste", 1), ("zweite", 2), ("zweiten", 2)],
    plurals: &[("", "n"), ("", "er"), ("apfel", "äpfel")],
    ..Vocabulary::NONE
};

const CHINESE: Vocabulary = Vocabulary {
    articles: &["那个"],
    all: &["所有", "所有的", "全部"],
    and: &["和"],
    except: &["除了"],
    it: &["它"],
    them: &["它们"],
    numbers: &[("一", 1), ("两", 2), ("三", 3), ("十", 10), ("十二", 12)],
    ordinals: &[("第一", 1), ("第二", 2)],
    counters: &["个", "把"],
    has_spaces: false,
    ..Vocabulary::NONE
};

const FRENCH: Vocabulary = Vocabulary {
    articles: &["le", "les", "l'", "une"],
    numbers: &[("deux", 2)],
    both: &["les deux"],
    ..Vocabulary::NONE
};

struct Land<const LANGUAGE: usize> {
    names: &'static [&'static str],
    told: String,
}

impl<const LANGUAGE: usize> Game for Land<LANGUAGE> {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        self.told += text;
    }

    fn tell_failure(&mut self, _: usize, failure: &Failure) {
        self.told += &match failure.reason() {
            Reason::Which { names, .. } => format!("{}?", names.join(" / ")),
            Reason::BadArgument(bad) => match bad.problem {
                Problem::TooFew { found } => format!("nur {found}"),
                ref other => format!("{other:?}"),
            },
            other => format!("{other:?}"),
        };
    }
}

impl<const LANGUAGE: usize> Naming for Land<LANGUAGE> {
    const VOCABULARY: &Vocabulary = [&GERMAN, &CHINESE, &FRENCH][LANGUAGE];

    fn name(&self, thing: usize, _: usize) -> Cow<'_, str> {
        self.names[thing].into()
    }
}

struct All<G>(PhantomData<G>);

impl<const LANGUAGE: usize> Scope for All<Land<LANGUAGE>> {
    type Game = Land<LANGUAGE>;

    fn things(words: &Words<'_, Self::Game>) -> impl Iterator<Item = usize> {
        0..words.game.names.len()
    }
}

#[command(role = anyone)]
fn nimm(cx: &mut Cx<Land<0>>, things: Many<All<Land<0>>>) {
    cx.reply(format!("{:?}", things.ids));
}

#[command(role = anyone, name = "拿", flag = AA_NOSPACE)]
fn take(cx: &mut Cx<Land<1>>, things: Many<All<Land<1>>>) {
    cx.reply(format!("{:?}", things.ids));
}

#[command(role = anyone, name = "给", flag = AA_NOSPACE)]
fn give(cx: &mut Cx<Land<1>>, who: One<All<Land<1>>>, gift: One<All<Land<1>>>) {
    cx.reply(format!("{} {}", who.id, gift.id));
}

#[command(role = anyone)]
fn prends(cx: &mut Cx<Land<2>>, thing: One<All<Land<2>>>) {
    cx.reply(thing.id.to_string());
}

#[command(role = anyone)]
fn ramasse(cx: &mut Cx<Land<2>>, things: Many<All<Land<2>>>) {
    cx.reply(format!("{:?}", things.ids));
}

#[track_caller]
fn play<const LANGUAGE: usize>(names: &'static [&'static str], script: &[(&str, &str)]) {
    let mut land = Land::<LANGUAGE> { names, told: String::new() };
    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    for (line, expected) in script {
        shell.input(&mut land, line).unwrap();
        assert_eq!(std::mem::take(&mut land.told), *expected, "{line}");
    }
}

#[test]
fn a_game_plays_in_german() {
    let names =
        &["das rostige Schwert", "das scharfe Schwert", "ein Apfel", "ein Apfel", "eine Lampe"];
    play::<0>(
        names,
        &[
            ("nimm das Schwert", "das rostige Schwert / das scharfe Schwert?"),
            ("das scharfe", "[1]"),
            ("nimm es", "[1]"),
            ("nimm das zweite Schwert und die Lampe", "[1, 4]"),
            ("nimm 2. Schwert", "[1]"),
            ("nimm zwei ÄPFEL", "[2, 3]"),
            ("nimm sie", "[2, 3]"),
            ("nimm lampe;nimm sie", "[4][4]"),
            ("nimm fu\u{308}nf A\u{308}pfel", "nur 2"),
            ("nimm alles außer Schwerter", "[2, 3, 4]"),
            ("nimm alles bis auf die Lampen und Äpfel", "[0, 1]"),
            ("nimm all", "NotFound { message: None }"),
        ],
    );
}

#[test]
fn a_game_plays_in_a_script_without_spaces() {
    let names =
        &["苹果", "苹果", "苹果", "红钥匙", "蓝钥匙", "和服", "三明治", "巨魔", "牛奶", "奶牛"];
    play::<1>(
        names,
        &[
            ("拿三个苹果", "[0, 1, 2]"),
            ("拿2个苹果", "[0, 1]"),
            ("拿２苹果", "[0, 1]"),
            ("拿它们", "[0, 1]"),
            ("拿十二个苹果", "nur 3"),
            ("拿第二把钥匙", "[4]"),
            ("拿钥匙", "红钥匙 / 蓝钥匙?"),
            ("蓝", "[4]"),
            ("拿它和两个苹果、三明治和和服", "[4, 0, 1, 6, 5]"),
            ("拿所有的钥匙除了红钥匙", "[4]"),
            ("拿奶牛", "[9]"),
            ("给巨魔红钥匙", "7 3"),
        ],
    );
}

#[test]
fn without_spaces_a_run_of_ascii_is_one_word_and_so_is_a_letter_with_its_marks() {
    play::<1>(
        &["AK步枪", "ガム", "カム"],
        &[
            ("拿ak", "[0]"),
            ("拿步枪", "[0]"),
            ("拿k", "NotFound { message: None }"),
            ("拿カ\u{3099}ム", "[1]"),
            ("拿ｶﾞﾑ", "[1]"),
        ],
    );
}

#[test]
fn an_elided_article_needs_no_space() {
    play::<2>(&["une épée", "l'arc"], &[("prends l’épée", "0"), ("prends arc", "1")]);
}

#[test]
fn both_may_be_an_article_and_a_number() {
    let (names, which) = (&["le chat noir", "le chat blanc"], "le chat noir / le chat blanc?");
    play::<2>(
        names,
        &[
            ("ramasse chat", which),
            ("les deux", "[0, 1]"),
            ("ramasse chat", which),
            ("deux", "[1]"),
        ],
    );
}

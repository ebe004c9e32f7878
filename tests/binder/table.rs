//! Each signature twice over: as a command, and as data for the oracle.

use mudverb::prelude::*;

use crate::{
    oracle::{Parameter, Signature},
    realm::{Color, Player, Realm, Show},
};

macro_rules! table {
    ($($verb:ident($($(#[$($rule:tt)*])? $name:ident: $ty:ty),*) $($($pattern:literal),+)?;)*) => {
        $(
            #[command(role = anyone $(, pattern = [$($pattern),+])?)]
            fn $verb(cx: &mut Cx<Realm>, $($(#[arg($($rule)*)])? $name: $ty),*) {
                cx.game.got = Some(vec![$($name.show()),*]);
            }
        )*

        pub fn signatures() -> Vec<Signature> {
            vec![$(Signature::new(
                stringify!($verb),
                vec![$(Parameter::new(stringify!($name), stringify!($ty), stringify!($($($rule)*)?))),*],
                &[$($($pattern),+)?],
            )),*]
        }
    };
}

// verb(#[what `arg` takes] parameter: type, ..) patterns
table! {
    pair(x: &str, y: String);
    pack(things: Vec<&str>, bag: &str);
    heal(who: Option<&str>, amount: u8);
    jail(name: &str, #[range = 1..=9] days: Option<u8>, reason: Rest);
    buy(#[default = 1, range = 1..=9] count: u8, item: &str);
    widen(small: Option<u8>, large: i32);
    sum(terms: Vec<u8>, last: i32, note: Option<&str>);
    tally(terms: Vec<u8>, last: u8, note: Rest);
    paint(color: Option<Color>, thing: &str, count: Option<u8>);
    mix(colors: Vec<Color>, names: Vec<&str>, base: Color);
    poke(who: Option<Player>, text: Rest);
    invite(guests: Vec<Player>, host: Player, count: Option<u8>);
    maybe(x: Option<u8>, y: Option<Color>, z: Option<&str>);
    split(before: Vec<&str>, pivot: u8, after: Vec<&str>);
    label(name: Option<&str>, color: Color, text: Option<Rest>);
    step(at: Option<(i32, i32)>, count: u8, name: Option<&str>);
    mark(at: Option<(u8, Color)>, text: Rest);
    route(stops: Vec<(i32, i32)>, #[range = 1..=9] speed: Option<u8>);
    wrap(things: Vec<&str>, at: (i32, i32), count: Option<u8>, color: Color);
    score(terms: Vec<i32>, #[range = 1..=9] bonus: Option<u8>, color: Option<Color>, last: u8);
    name(first: Option<&str>, second: Option<&str>, color: Option<Color>, count: u8, text: Rest);
    stock(goods: Vec<(String, u8)>, shop: &str);

    ban(name: &str, #[default = 1, range = 1..=9] days: u8, #[switch, short = 'q'] quiet: bool, reason: Rest);
    wipe(#[switch, short = 'q'] quiet: bool, #[switch, short = 'f'] force: bool, files: Vec<&str>, disk: &str);
    warp(#[switch] quiet: bool, at: (i32, i32), who: Option<Player>);
    make(#[named, range = 1..=9] size: u8, name: &str, color: Option<Color>);
    note(#[named, short = 'n'] size: Option<u8>, #[switch, short = 'q'] quiet: bool, text: Rest);
    tag(#[named] size: Vec<u8>, #[named] title: Option<&str>, counts: Vec<u8>, name: &str);
    post(#[named, default = 2] size: u8, count: Option<u8>, text: Option<Rest>);

    group(#[sep = ','] names: Vec<&str>);
    mail(#[sep = ','] names: Vec<&str>, text: Rest);
    dye(#[sep = ','] colors: Vec<Color>, text: Rest);
    call(#[switch, short = 'q'] quiet: bool, #[sep = ','] players: Vec<Player>);

    hand(item: &str, who: &str) "{item} to {who}";
    sell(item: &str, who: Player) "{item} to {who}";
    send(who: Player, place: &str) "{who} to {place}";
    pay(#[range = 1..=9] count: Option<u8>, item: &str, who: Player) "{count} {item} to|in {who}";
    talk(who: &str, topic: Rest) "to {who} in {topic}";
    carry(item: &str, place: &str, count: u8) "{item} to {place} in {count}";
    toss(things: Vec<&str>, color: Color) "{things} in {color}";
    aim(who: Option<&str>, at: (i32, i32)) "{who} to {at}";
    lob(#[switch, short = 'q'] quiet: bool, #[named] size: Option<u8>, item: &str, who: Player) "{item} to {who}";
    deal(counts: Vec<u8>, item: &str, players: Vec<Player>) "{counts} {item} to {players}";
    nod(item: &str, color: Option<Color>) "{item} in {color}";
    drag(at: (i32, i32), color: Option<Color>, thing: &str) "to {at} {color} {thing}";
    tell(#[switch, short = 'q'] quiet: bool, #[named] size: Option<u8>, who: Player, text: Rest) "{who} in {text}";
    share(#[sep = ','] names: Vec<&str>, count: u8) "{names} in {count}";

    give(item: &str, who: Option<Player>) "{item}", "{item} to {who}";
    greet(who: Player, color: Option<Color>) "{who} to {color}", "{who}";
    put(#[default = 1] count: u8, item: &str, bag: Option<&str>) "{count} {item} in {bag}", "{count} {item} to";
    dial(#[range = 1..=9] level: Option<u8>, who: Option<Player>, text: Option<Rest>) "{level} to {who}", "{text}";
    ship(item: &str, who: Option<Player>, count: Option<u8>) "{item}", "{item} to {who}", "{item} to {who} in {count}";
    lend(item: &str, players: Vec<Player>) "{item} to {players}", "{item}";
    bid(count: Option<u8>, item: &str, who: Option<Player>) "to {count} {item}", "{item} in {who}";
    pick(count: Option<u8>, color: Option<Color>, name: Option<&str>) "{count}", "{color}", "{name}";

    set(name: &str, value: &str) "{name}={value}";
    rate(name: &str, #[range = 1..=9] score: u8) "{name} = {score}";
    desc(thing: Option<&str>, text: Rest) "{thing} = {text}", "{text}";
    page(#[switch, short = 'q'] quiet: bool, #[sep = ','] names: Vec<&str>, text: Rest) "{names}={text}";
    link(who: Player, color: Option<Color>, place: &str) "{who}={place} in {color}", "{who}={place}";
}

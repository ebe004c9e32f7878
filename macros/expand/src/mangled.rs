//! Every macro answers mangled input with errors, never with a panic.

use fastrand::Rng;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::syntax::types::{flatten, mentions};
use crate::{command, derive, namespace, pack, role, scope, shadow};

type Macro = fn(TokenStream, TokenStream) -> TokenStream;

/// A macro with valid options and a valid item.
const SAMPLES: &[(Macro, &str, &str)] = &[
    (
        command::expand,
        r#"role = all(a::b, not(c)), ns = "area room", flag = -2, name = "put", alias = ["p", "дай"], priority = -1,
           overload, check = [awake, x::y], hidden, on = Wand<u8>, pattern = ["{n} {item} in|into {bag}", "{item}"]"#,
        r#"#[doc = "Help."] pub fn r#put<'a>(cx: &mut Cx<Realm>, #[arg(default = 1, range = 1..=9)] n: u8, item: &'a str,
           Bag(bag): Option<Bag>, #[arg(switch)] _quiet: bool, #[arg(named, default = "x")] to: String) -> bool { true }"#,
    ),
    (
        command::expand,
        "role = inherit, nomask, flag = AA_SHORT, crate = ::other::mv",
        "async fn purge<G: Karma>(task: Task<G>, _: Noun, #[arg(rest)] why: String) -> Result<(), String> where G: Send {}",
    ),
    (
        |_, input| role::expand(input),
        "",
        "crate = mv; #[cfg(test)] pub(crate) a<G: K> = |g: &G, who| g.k(who) > 1; b = any(a, not(|r: &R, _| true));",
    ),
    (
        |_, input| namespace::expand(input),
        "",
        r#""area" for Realm, role = any(a, b), help = "Edit.""#,
    ),
    (
        |_, input| pack::install::expand(input),
        "",
        r#"a::b for Realm, ns = "t", role = c, except = [a::d, e], with = [a::f(role = g(1), lag = "1s")], roles = [a::h => i, j => not(j)]"#,
    ),
    (
        |_, input| pack::expand(input),
        "",
        "#[doc = \"\"] pub socials = [mute, more::hug], crate = mv",
    ),
    (
        |_, input| pack::expand(input),
        "",
        "p<G: K> = [a::b], except = [a::c], with = [a::d(check = e)], roles = [a::f => g]",
    ),
    (
        |_, input| scope::expand(input),
        "",
        r#"crate = mv; pub A("a", "b", ASK = false) = |r: &R, who| r.all(who); B<G: K>(EXPECTED = "b") = |g: &G, _| [];"#,
    ),
    (
        |_, input| derive::expand(input),
        "",
        "#[arg(crate = mv)] enum Way { #[arg(alias = [\"n\"])] North, r#In = 2 }",
    ),
    (|_, input| derive::expand(input), "", "struct Pos { x: f32, y: Option<(u8, u8)> }"),
    (
        command::expand,
        r#"role = a, ns = "team {name}", pattern = "{who}={text}""#,
        r#"#[command(role = b, name = "p", ns = "x {name}")] fn page(cx: &mut Cx<R>, name: &str, #[doc = "Who."] #[arg(sep = ',', abbrev)] who: Vec<W>,
           #[arg(named, short = 'n', name = "max", from_str)] n: Ip, text: Rest) {}"#,
    ),
    (|_, input| shadow::policy::expand(input), "", r#"Realm, also = ["combat::shadows", "b"]"#),
    (
        shadow::shadowable::expand,
        "crate = mv",
        "pub fn hit(r: &mut R, mut who: u8, (a, b): (&str, u8)) -> &'static str { \"\" }",
    ),
    (
        shadow::expand,
        r#"Realm, name = "skin""#,
        "impl<T> Skin<T> { fn a(&self, me: ShadowId, next: Next<'_, m::r#hit>, r: &R) {} #[cfg(x)] fn b(&self, n: Next<AnyCommand<R>>) {} }",
    ),
];

const ODDITIES: &str = r#""" " " "{" "{}" "{item} {item}" "|" "\0" "a::" 0 99999999999 1.5 b"x" '\n' _ self Self super impl dyn unsafe const !"#;

fn tokens(source: &str) -> TokenStream {
    source.parse().unwrap()
}

fn mangle(stream: TokenStream, spare: &[TokenTree], rng: &mut Rng) -> TokenStream {
    let mut trees: Vec<_> = stream.into_iter().collect();
    let any = spare[rng.usize(..spare.len())].clone();
    let Some(at) = rng.choice(0..trees.len()) else { return any.into() };
    let groups: Vec<_> =
        (0..trees.len()).filter(|&at| matches!(trees[at], TokenTree::Group(_))).collect();
    match (rng.u8(..10), rng.choice(groups)) {
        (0, _) => drop(trees.remove(at)),
        (1, _) => trees.insert(at, any),
        (2, _) => trees.truncate(at),
        (3, _) => trees.swap(at, 0),
        (4, _) => trees[at] = Group::new(Delimiter::None, trees[at].clone().into()).into(),
        (5, _) | (_, None) => trees[at] = any,
        (_, Some(at)) => {
            let TokenTree::Group(group) = &trees[at] else { unreachable!() };
            trees[at] = Group::new(group.delimiter(), mangle(group.stream(), spare, rng)).into();
        }
    }
    trees.into_iter().collect()
}

#[test]
fn the_samples_are_valid() {
    for (expand, options, item) in SAMPLES {
        let output = expand(tokens(options), tokens(item));
        assert!(!mentions(&output, "compile_error"), "{item}\n{output}");
    }
}

#[test]
fn mangled_input_gives_errors_and_no_panic() {
    const ROUNDS: usize = 1500;
    let mut rng = Rng::with_seed(1989);
    let sources =
        SAMPLES.iter().flat_map(|&(_, options, item)| [options, item]).chain([ODDITIES; 4]);
    let spare: Vec<_> = sources.flat_map(|source| flatten(tokens(source))).collect();

    for &(expand, options, item) in SAMPLES {
        let mut rejected = 0;
        for _ in 0..ROUNDS {
            let mut input = [tokens(options), tokens(item)];
            for _ in 0..rng.u8(1..4) {
                let part = &mut input[usize::from(options.is_empty() || rng.bool())];
                *part = mangle(part.clone(), &spare, &mut rng);
            }
            let shown = format!("{}\n{}", input[0], input[1]);
            let [options, item] = input;
            let output =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| expand(options, item)));
            rejected += usize::from(mentions(
                output.unwrap_or_else(|_| panic!("on:\n{shown}")),
                "compile_error",
            ));
        }
        assert!(rejected > ROUNDS / 2, "only {rejected} of {ROUNDS} were rejected for {item}");
    }
}

//! The limits on a line's length and on nesting, by default and as a game sets them.

use crate::prelude::*;

/// A game with the given constants, which counts its handlers' calls.
macro_rules! limited {
    ($module:ident, line $line:expr, depth $depth:expr, { $($constant:item)* }) => {
        mod $module {
            use super::*;

            struct Realm(usize);

            impl Game for Realm {
                type Id = usize;
                $($constant)*
                fn tell(&mut self, _to: usize, _text: &str) {}
            }

            #[command(role = anyone)]
            fn say(cx: &mut Cx<Realm>, _text: Rest) {
                cx.game.0 += 1;
            }

            /// Runs `levels` handlers, one inside the other.
            #[command(role = anyone)]
            fn nest(cx: &mut Cx<Realm>, how: &str, levels: usize) -> Result<(), Failure> {
                cx.game.0 += 1;
                let line = format!("nest {how} {}", levels - 1);
                match how {
                    _ if levels == 1 => Ok(()),
                    "run" => cx.run(&line),
                    "force" => cx.force(levels, &line),
                    _ => Commands::load().unwrap().dispatch(cx.game, 0, &line),
                }
            }

            #[command(role = anyone)]
            fn babble(cx: &mut Cx<Realm>, bytes: usize) -> Result<(), Failure> {
                cx.run(&speech(bytes))
            }

            fn play(line: &str) -> Played {
                let mut realm = Realm(0);
                let result = Commands::load().unwrap().dispatch(&mut realm, 0, line);
                (realm.0, result.map_err(|failure| (failure.kind(), failure.reason().clone())))
            }

            #[test]
            fn a_line_may_fill_the_limit_but_not_pass_it() {
                assert_line_limit(play, $line);
            }

            #[test]
            fn commands_may_nest_to_the_limit_but_not_past_it() {
                assert_depth_limit(play, $depth);
            }
        }
    };
}

limited!(by_default, line 4096, depth 16, {});
limited!(lowered, line 20, depth 2, { const MAX_LINE: usize = 20; const MAX_DEPTH: usize = 2; });
limited!(raised, line 70_000, depth 40, {
    const MAX_LINE: usize = 70_000;
    const MAX_DEPTH: usize = 40;
});

/// How many handlers ran, and the result.
type Played = (usize, Result<(), (FailureKind, Reason)>);

fn speech(bytes: usize) -> String {
    format!("say {}", "x".repeat(bytes - 4))
}

fn assert_line_limit(play: fn(&str) -> Played, limit: usize) {
    let too_long = (0, Err((FailureKind::BadInput, Reason::LineTooLong { limit })));
    for ending in ["", "\n", "\r\n"] {
        assert_eq!(play(&(speech(limit) + ending)), (1, Ok(())), "{ending:?}");
        assert_eq!(play(&(speech(limit + 1) + ending)), too_long, "{ending:?}");
    }

    // The limit is in bytes, and holds for nested lines too.
    assert_eq!(play(&(speech(limit - 3) + "剑")), (1, Ok(())));
    assert_eq!(play(&(speech(limit - 2) + "剑")), too_long);
    assert_eq!(play(&format!("babble {limit}")), (1, Ok(())));
    assert_eq!(play(&format!("babble {}", limit + 1)), too_long);
}

fn assert_depth_limit(play: fn(&str) -> Played, limit: usize) {
    let too_deep = (limit, Err((FailureKind::TooDeep, Reason::TooDeep { limit })));
    for how in ["run", "force", "dispatch"] {
        assert_eq!(play(&format!("nest {how} {}", limit + 1)), too_deep, "{how}");
        assert_eq!(play(&format!("nest {how} {limit}")), (limit, Ok(())), "{how}");
    }
}

realm!();

#[command(role = anyone)]
fn poke(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    record(cx, "poke");
    cx.force(1 - cx.actor, "poke")
}

#[command(role = anyone)]
fn chant(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    (0..50).try_for_each(|_| cx.run("look"))
}

stubs! { look(role = anyone) => true; }

#[test]
fn two_characters_who_force_each_other_are_stopped_and_the_next_line_works() {
    let stopped = "poke ".repeat(16) + "TooDeep";
    Realm::default().expect(PLAYER, &[("poke", &stopped), ("look", "look"), ("poke", &stopped)]);
}

#[test]
fn commands_in_a_row_do_not_add_to_the_depth() {
    Realm::default().expect(PLAYER, &[("chant", &["look"; 50].join(" "))]);
}

#[test]
fn a_hundred_megabytes_are_refused_whatever_they_hold() {
    for filler in ["x", " ", "\n"] {
        let failure = Realm::default().play(PLAYER, &filler.repeat(100_000_000)).failure();
        assert_eq!(failure.reason(), &Reason::LineTooLong { limit: 4096 }, "{filler:?}");
    }
}

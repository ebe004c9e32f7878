//! Each limit, exactly at it and one past. A line past one is a single error, and runs nothing.

use mudverb::{FailureKind, Reason, prelude::*};

use crate::player::Player;

fn stack(command: &str, count: usize) -> String {
    vec![command; count].join(";")
}

/// `a1` is `leaf`, and each further alias up to `a{depth}` names the one below `width` times.
fn tree(leaf: &str, width: usize, depth: usize) -> Player {
    let above = (2..=depth).map(|n| format!("a{n} {}", stack(&format!("a{}", n - 1), width)));
    Player::with_aliases(above.chain([format!("a1 {leaf}")]))
}

#[track_caller]
fn assert_runs(player: &mut Player, line: &str, commands: usize) {
    player.realm.ended.clear();
    assert_eq!(player.input(line), Ok(()));
    assert_eq!(player.realm.ended.len(), commands);
}

#[track_caller]
fn assert_stopped(player: &mut Player, line: &str, reason: Reason) {
    player.read();
    assert_eq!(player.input(line).unwrap_err().reason(), &reason);
    assert_eq!(player.realm.screen.len(), 1, "{:?}", player.realm.screen);
}

const TOO_MANY: Reason = Reason::TooManyCommands { limit: 32 };
const TOO_MUCH: Reason = Reason::TooMuchExpansion { limit: 16_384 };
const TOO_LONG: Reason = Reason::LineTooLong { limit: 4096 };

#[test]
fn a_line_stacks_32_commands() {
    let mut player = Player::admin();
    assert_runs(&mut player, &stack("n", 32), 32);
    assert_runs(&mut player, &(stack("n", 32) + ";"), 32);
    assert_stopped(&mut player, &stack("n", 33), TOO_MANY);
    assert_stopped(&mut player, "!", TOO_MANY);
}

#[test]
fn commands_are_counted_across_aliases() {
    let mut player = tree("n;n", 2, 5);
    assert_runs(&mut player, "a5", 32);
    assert_runs(&mut player, "a4;a4", 32);
    assert_stopped(&mut player, "n;a5", TOO_MANY);
    assert_stopped(&mut player, "a5;n", TOO_MANY);
}

#[test]
fn aliases_nest_16_deep() {
    let mut player = tree("n", 1, 17);
    assert_runs(&mut player, "a16", 1);
    assert_runs(&mut player, &stack("a16", 32), 32);
    assert_stopped(&mut player, "n;a17", Reason::TooDeep { limit: 16 });
}

#[test]
fn a_typed_line_holds_4096_bytes() {
    let line = format!("n;say {}", "x".repeat(4090));
    let mut player = Player::admin();
    assert_runs(&mut player, &format!("{line}\r\n"), 2);
    assert_stopped(&mut player, &format!("{line}x"), TOO_LONG);
}

#[test]
fn an_expansion_holds_4096_bytes() {
    let half = "é".repeat(1023);
    let mut player = Player::with_aliases(["x say $1$1$2", &format!("y say {half}")]);
    assert_runs(&mut player, &format!("x {half}"), 1);
    assert_stopped(&mut player, &format!("n;x {half} z"), TOO_LONG);

    // Arguments that follow the text come after a space.
    assert_runs(&mut player, &format!("y {}", "z".repeat(2045)), 1);
    assert_stopped(&mut player, &format!("n;y {}", "z".repeat(2046)), TOO_LONG);
}

#[test]
fn a_lines_aliases_expand_to_16_kib() {
    let mut player = Player::with_aliases(["y n"]);
    player.shell.set_alias("x", &format!("say {}", "é".repeat(2046))).unwrap();
    assert_runs(&mut player, "x;x;x;x", 4);
    assert_stopped(&mut player, "x;x;x;x;y", TOO_MUCH);
}

#[test]
fn a_chain_of_long_names_is_one_error() {
    let name = |n: usize| format!("{}{n}", "ж".repeat(1000));
    let chain = (1..99).map(|n| format!("{} {}", name(n), name(n - 1)));
    let mut player =
        Player::with_aliases(chain.chain([format!("{} n", name(0)), format!("a {}", name(14))]));
    assert_runs(&mut player, &name(3), 1);
    assert_stopped(&mut player, &stack("a", 32), TOO_MUCH);
}

#[test]
fn a_shell_holds_100_aliases() {
    let full = Reason::TooManyAliases { limit: 100 };
    let mut player = tree("n", 1, 100);
    assert_stopped(&mut player, "alias extra n", full.clone());
    assert_eq!(player.shell.set_alias("extra", "n"), Err(full.into()));

    for line in ["alias A7 look", "unalias a100", "alias extra n"] {
        assert_eq!(player.input(line), Ok(()), "{line}");
    }
    assert_eq!(player.shell.aliases().count(), 100);
}

#[test]
fn an_exponential_tree_of_commands_is_one_error() {
    assert_stopped(&mut tree("n", 2, 16), "a16", TOO_MANY);
    assert_stopped(&mut tree("n", 1000, 16), "a16", TOO_MUCH);
}

#[test]
fn arguments_that_double_at_each_level_are_one_error() {
    let levels = (1..16).map(|n| format!("a{n} a{} $* $* $* $*", n - 1));
    let mut player = Player::with_aliases(levels.chain(["a0 say".into()]));
    assert_stopped(&mut player, "n;a15 x", TOO_LONG);
}

/// With 100^15 leaves, this ends only if leaves that run nothing count toward a limit.
#[test]
fn an_exponential_tree_that_expands_to_nothing_is_one_error() {
    for leaf in ["$1", "$*", ";", "$1;$2; ;"] {
        assert_stopped(&mut tree(leaf, 100, 16), "a16", TOO_MANY);
    }
}

/// Sets every limit of its own.
#[derive(Default)]
struct Tiny {
    hops: usize,
}

impl Game for Tiny {
    type Id = ();
    const MAX_LINE: usize = 20;
    const MAX_DEPTH: usize = 2;
    const MAX_STACKED: usize = 3;
    const MAX_ALIASES: usize = 4;

    fn tell(&mut self, (): (), _: &str) {}
}

#[command(role = anyone)]
fn hop(cx: &mut Cx<Tiny>, _words: Vec<String>) {
    cx.game.hops += 1;
}

#[test]
fn a_game_sets_its_own_limits() {
    use FailureKind::{BadInput, TooDeep};

    let mut shell = Shell::new(Commands::load().unwrap(), ());
    for (name, text) in [("a", "hop $1$1"), ("b", "a"), ("c", "b"), ("d", "hop;hop")] {
        shell.set_alias(name, text).unwrap();
    }
    let table = [
        ("a 12345678", 1, Ok(())),
        ("a 123456789", 0, Err(BadInput)),
        ("b", 1, Ok(())),
        ("c", 0, Err(TooDeep)),
        ("d;hop", 3, Ok(())),
        ("d;d", 0, Err(BadInput)),
    ];
    for (line, hops, expected) in table {
        let mut tiny = Tiny::default();
        shell.input(&mut tiny, line).unwrap();
        let result = shell.last_failure().map_or(Ok(()), |failure| Err(failure.kind()));
        assert_eq!((tiny.hops, result), (hops, expected), "{line}");
    }
    assert_eq!(shell.set_alias("e", "hop"), Err(Reason::TooManyAliases { limit: 4 }.into()));
}

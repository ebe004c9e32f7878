//! A player reads what they would read in a game without the commands that they may not use.

mod public;
mod staff;

use std::collections::BTreeSet;

use fastrand::Rng;
use mudverb::{FailureKind, prelude::*};
use public::{Realm, WithStaff, WithoutStaff};

use crate::{
    town::{ADMIN, PLAYER, Town, table},
    typing::{prefixes, slip},
};

/// Every command's full name and aliases, and the words that no table lists.
fn vocabulary() -> Vec<String> {
    let commands = Commands::<Realm<WithStaff>>::load().unwrap();
    let verbs = commands.iter().flat_map(|info| [&[info.path()], info.aliases()].concat());
    let others = "pull pulse # grin grind banter shush smite home hideout 1 x=1 --x \" ; 剑";
    verbs.chain(others.split(' ')).map(String::from).collect()
}

/// One to three words, some mistyped, shouted or run together.
fn random_line(rng: &mut Rng, vocabulary: &[String]) -> String {
    let mut line = rng.choice(["", "", "", "", " ", "help ", "order "]).unwrap().to_owned();
    for _ in 0..rng.usize(1..=3) {
        let word = rng.choice(vocabulary).unwrap();
        line += &match rng.u8(..8) {
            0 | 1 => slip(rng, word),
            2 => word.to_uppercase(),
            _ => word.clone(),
        };
        line += rng.choice([" ", " ", " ", "\t ", ""]).unwrap();
    }
    line
}

/// All that `who` can learn from one line, and all the game code that it runs.
fn observe<Edition>(realm: &mut Realm<Edition>, who: usize, line: &str) -> [String; 6] {
    let commands = Commands::load().unwrap();
    let failure = commands.dispatch(realm, who, line).err();
    let help = commands.help(realm, who, line);
    let candidates = commands.dry_run(realm, who, line);
    let candidates = candidates.iter().map(|it| (it.command.path(), it.object, &it.verb, &it.arg));
    [
        format!("{:?}", failure.as_ref().map(|failure| (failure.to_string(), failure.reason()))),
        format!("{:?}", help.as_ref().map(|help| (help.to_string(), help))),
        format!("{:?}", commands.complete(realm, who, line)),
        format!("{:?}", candidates.collect::<Vec<_>>()),
        format!("{:?}", line.is_empty().then(|| commands.export_for(realm, who))),
        format!("{:?}", realm.log.take()),
    ]
}

/// A forced line never skips an object's command that its actor would meet, so that much shows.
fn is_stopped_by_an_object(realm: &Realm<WithStaff>, line: &str) -> bool {
    let commands = Commands::load().unwrap();
    let forced =
        line.split("order").skip(1).flat_map(|forced| commands.dry_run(realm, ADMIN, forced));
    forced.into_iter().any(|it| it.object.is_some() && it.command.role().contains("admin"))
}

#[test]
fn staff_commands_change_nothing_that_a_player_can_observe() {
    compare_with_no_staff(staff::staffed(false));
}

#[test]
fn commands_that_access_denies_change_nothing_that_a_player_can_observe() {
    compare_with_no_staff(staff::staffed(true));
}

fn compare_with_no_staff(mut with: Realm<WithStaff>) {
    let (mut rng, mut lines) = (Rng::with_seed(1), vocabulary());
    let random: Vec<_> = (0..400).map(|_| random_line(&mut rng, &lines)).collect();
    lines.extend(random);

    lines.push(String::new());
    let mut without = Realm::<WithoutStaff>::new();
    for line in lines.iter().flat_map(|line| prefixes(line)).collect::<BTreeSet<_>>() {
        let observed = observe(&mut with, PLAYER, line);
        if !is_stopped_by_an_object(&with, line) {
            assert_eq!(observed, observe(&mut without, PLAYER, line), "{line:?}");
        }
    }
}

/// Without this, the comparison could pass on two games that are the same.
#[test]
fn an_admin_can_observe_every_staff_command() {
    let (mut with, mut without) = (staff::staffed(false), Realm::<WithoutStaff>::new());
    let commands = Commands::<Realm<WithStaff>>::load().unwrap();
    let staff: Vec<_> = commands.iter().filter(|info| info.role().contains("admin")).collect();
    assert!(staff.len() > 20);
    for info in staff {
        let candidates = commands.dry_run(&with, ADMIN, info.path());
        assert!(candidates.iter().any(|it| it.command.role() == info.role()), "{}", info.path());
        assert_ne!(
            observe(&mut with, ADMIN, info.path()),
            observe(&mut without, ADMIN, info.path())
        );
    }
}

#[test]
fn staff_commands_change_nothing_in_a_players_shell() {
    fn transcript<Edition>(mut realm: Realm<Edition>, lines: &[String]) -> Vec<String> {
        let mut shell = Shell::new(Commands::load().unwrap(), PLAYER);
        for line in lines {
            shell.input(&mut realm, line).ok();
        }
        realm.log.take()
    }

    // A staff verb's `nomask` could refuse the alias, and its `Rest` could keep the `;`.
    let mut rng = Rng::with_seed(2);
    let vocabulary = vocabulary();
    for word in &vocabulary {
        let line = random_line(&mut rng, &vocabulary);
        let line =
            if is_stopped_by_an_object(&staff::staffed(false), &line) { "look" } else { &line };
        let lines =
            [format!("{word} 1;{line}"), format!("alias {word} look"), word.into(), "!".into()];
        let without = transcript(Realm::<WithoutStaff>::new(), &lines);
        for by_access in [false, true] {
            assert_eq!(transcript(staff::staffed(by_access), &lines), without, "{lines:?}");
        }
    }
}

#[test]
fn only_the_kind_says_denied() {
    for (line, kind) in [("unban", FailureKind::Denied), ("dance", FailureKind::Unknown)] {
        let failure = table().dispatch(&mut Town::new(), PLAYER, line).unwrap_err();
        assert_eq!(failure.kind(), kind);
        assert_eq!(failure.to_string(), format!("Unknown command \"{line}\"."));
    }
}

#[test]
fn no_completer_parser_or_check_runs_for_a_denied_command() {
    let mut town = Town::new();
    for line in prefixes("unban Mordred ") {
        town.completions(PLAYER, line);
        town.play(PLAYER, line);
    }
    assert_eq!(town.calls.get(), 0);

    town.completions(ADMIN, "unban ");
    assert_ne!(town.calls.get(), 0);
}

#[test]
fn a_denied_subcommand_is_an_ordinary_argument() {
    assert_eq!(Town::new().play(PLAYER, "warp set"), "You warp to set.");
    assert_eq!(Town::new().play(ADMIN, "warp set"), "Point made.");
}

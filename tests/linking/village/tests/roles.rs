//! A role that one crate declares, a second extends, and a game installs.

use linking_forum::moderator;
use linking_village::{Narrow, PEOPLE, Plain, Village, Wide};
use mudverb::prelude::*;

/// Those for whom `line` succeeds, with this reply.
fn who<Custom: Default + 'static>(line: &str, reply: &str) -> String {
    let reads = |&who: &usize| {
        let mut village = Village::<Custom>::default();
        let result = Commands::load().unwrap().dispatch(&mut village, who, line);
        result.is_ok() && village.told.concat() == reply
    };
    Vec::from_iter((0..PEOPLE.len()).filter(reads).map(|who| PEOPLE[who])).join(" ")
}

fn in_each_game(line: &str, reply: &str) -> [String; 3] {
    [who::<Plain>(line, reply), who::<Wide>(line, reply), who::<Narrow>(line, reply)]
}

const MODERATORS: [&str; 3] = ["moderator owner", "deputy moderator owner", "owner"];

#[test]
fn the_new_role_holds_wherever_the_old_is_asked() {
    for command in ["mute", "unmute", "mod reports"] {
        assert_eq!(in_each_game(command, ""), MODERATORS, "{command}");
    }
    assert_eq!(in_each_game("whois", "Ann, warned twice."), MODERATORS);
    assert_eq!(in_each_game("post", "Posted."), MODERATORS);
    assert_eq!(in_each_game("escalate", ""), ["moderator", "deputy moderator", ""]);
}

#[test]
fn other_roles_stay_as_they_were() {
    assert_eq!(in_each_game("wipe", ""), ["owner"; 3]);
    assert_eq!(who::<Wide>("whois", "Ann."), "guest mayor");
}

#[test]
fn allows_answers_for_the_game_that_it_is_given() {
    assert!(!moderator::allows(&Village::<Plain>::default(), 1));
    assert!(moderator::allows(&Village::<Wide>::default(), 1));
    assert!(!moderator::allows(&Village::<Narrow>::default(), 2));
}

#[test]
fn help_and_the_export_follow_the_role_in_force() {
    let (commands, village) = (Commands::load().unwrap(), Village::<Wide>::default());
    assert!(commands.help(&village, 1, "mute").is_some());
    assert!(commands.help(&village, 1, "wipe").is_none());
    let exported = commands.export_for(&village, 1).commands;
    let roles = Vec::from_iter(exported.iter().map(|it| format!("{}: {}", it.path, it.role)));
    assert_eq!(
        roles.join(", "),
        "escalate: junior, mod reports: helper, mute: helper, post: anyone, unmute: helper, whois: anyone"
    );
    assert!(Commands::load().unwrap().help(&Village::<Narrow>::default(), 2, "mute").is_none());
}

#[test]
fn permissions_tell_two_roles_of_one_name_apart() {
    let actors = [("moderator", 2), ("owner", 3), ("mayor", 4)];
    assert_eq!(
        Commands::load().unwrap().permissions(&Village::<Narrow>::default(), &actors),
        "\
| command | role | moderator | owner | mayor |
| --- | --- | --- | --- | --- |
| escalate | junior | no | no | no |
| mod reports | linking_forum::admin | no | yes | no |
| mute | linking_forum::admin | no | yes | no |
| post | anyone | yes | yes | yes |
| post (guard) | not(linking_forum::admin) | stopped | passes | stopped |
| tax | linking_village::admin | no | no | yes |
| unmute | linking_forum::admin | no | yes | no |
| whois | anyone | yes | yes | yes |
| wipe | linking_forum::admin | no | yes | no |
"
    );
}

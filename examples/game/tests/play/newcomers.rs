//! A first visit: the opening, the lines that people try, and the goal.

use crate::{join, plays, start};

#[test]
fn every_line_that_the_opening_suggests_works() {
    let (host, _) = start();
    let mut ann = host.connect();
    let opening = ann.input("ann");
    let script = [
        ("read the sign", "east to the tavern"),
        ("get sword", "Which sword?"),
        ("long", "You take a long sword."),
        ("wield it", "You wield a long sword."),
        ("take the key and the bag", "You take a red key and an old bag."),
        ("x foun", "Moss"),
        ("east;talk to hilda", "Locked in the cellar."),
    ];
    let suggested = opening.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    assert!(suggested.eq(script.iter().map(|it| it.0).filter(|&line| line != "long")), "{opening}");
    plays(&mut ann, &script);
}

#[test]
fn first_lines_get_an_answer() {
    for line_and_reply in [
        ("look around", "Exits:"),
        ("Look at the room", "Exits:"),
        ("look at fountain", "Moss"),
        ("look in the fountain", "Moss"),
        ("look me", "Keeper. An adventurer"),
        ("examine myself", "Keeper. An adventurer"),
        ("look north", "The Gate."),
        ("search bag", "It holds nothing."),
        ("pick up", "Pick up what?"),
        ("pick up the key", "You take a red key."),
        ("pick the bag up", "You take an old bag."),
        ("pick up fountain", "You cannot move a dry fountain."),
        ("put down short sword", "You drop a short sword."),
        ("put the coins down", "You drop a gold coin (3)."),
        ("put key", "Put key in what?"),
        ("put key in fountain", "You cannot put anything in or on a dry fountain."),
        ("attack", "Kill what?"),
        ("down;attack the rat with short sword", "You hit a giant rat for 4 damage."),
        ("give", "Give what?"),
        ("north;give guard a coin", "The guard does not want a gold coin."),
        ("open", "Open what?"),
        ("open bag", "It holds nothing."),
        ("close fountain", "That neither opens nor shuts."),
        ("use", "Use what?"),
        ("get wand;use it", "Sparks fly!"),
        ("use long sword", "You wield a long sword."),
        ("use key", "You find no use for that here."),
        ("eat bag", "You think better of it."),
        ("go", "Go where?"),
        ("go to the tavern", "Hilda"),
        ("east;go s", "You cannot go that way."),
        ("climb fountain", "nothing comes of it"),
        ("listen", "You notice nothing"),
        ("sit down", "You rest"),
        ("hi there", "You say: Hello!"),
        ("help me", "There is no help on \"me\".\n"),
        ("help Items", "Hand things over"),
        ("help lev", "Moderators begin at 50"),
    ] {
        plays(&mut start().1, &[line_and_reply]);
    }
}

#[test]
fn whatever_a_room_describes_can_be_looked_at() {
    for (way, nouns) in [
        ("look", &["signpost", "fountain", "cobbles"][..]),
        ("north", &["iron gate", "keep"]),
        ("north;north", &["banners", "throne"]),
        ("east", &["smoke", "list of wares", "wall"]),
        ("down", &["water", "chest", "dark"]),
    ] {
        let (_, mut keeper) = start();
        keeper.input("level 101");
        let room = keeper.input(way).to_lowercase();
        for noun in nouns {
            assert!(room.contains(noun), "{noun} is not in {room}");
            let seen = keeper.input(&format!("look at the {noun}"));
            assert!(!seen.contains("You do not see") && !seen.contains("Which"), "{noun}: {seen}");
        }
    }
}

#[test]
fn help_starts_with_the_basics_and_fits_the_screen() {
    let help = join(&start().0, "ann").input("help");
    assert!(help.starts_with("Basics:\n"), "{help}");
    assert!(help.lines().all(|line| line.len() < 80), "{help}");
}

#[test]
fn the_hints_lead_to_the_goal_and_the_next_player_can_win_too() {
    let (host, mut keeper) = start();
    let mut ann = join(&host, "ann");
    let script = [
        ("down;open chest", "It is locked."),
        ("up;hint", "Shall I spell it out?"),
        ("no", "Good luck."),
        ("hint", "Something in the square"),
        ("Y", "get key"),
        ("hint", "Something in the square"),
        ("get key", "You take a red key."),
        ("hint", "Your key has a tag."),
        ("yes", "down;unlock chest with key"),
        ("down;unlock chest with key", "You take a silver crown"),
        ("up;get key;down;open chest", "The chest is empty."),
        ("up;drop key;north;north", "The guard blocks you."),
        ("south;hint", "looks thirsty"),
        ("yes", "east;get coins;buy ale"),
        ("east;get coins;buy ale", "You buy a mug of ale for a copper coin."),
        ("west;hint", "That ale is not for you."),
        ("yes", "north;give ale to guard"),
        ("north;give ale to guard", "dozes off"),
        ("hint", "The throne is in the keep."),
        ("yes", "put crown on throne"),
        ("north;put coin on throne", "Only the crown belongs there."),
        ("put crown on throne", "You have won!"),
    ];
    plays(&mut ann, &script);
    assert!(keeper.output().contains("Ann has brought back the king's crown!"));
    plays(&mut keeper, &[("get key;down;use key;up;north;north;use crown", "You have won!")]);
}

#[test]
fn the_shop_counts_and_the_innkeeper_is_a_she() {
    let (_, mut keeper) = start();
    let script = [
        ("buy ale", "Nobody sells anything here."),
        ("east;list", "2  a meat pie"),
        ("buy 4294967295 pies", "That costs 8589934590, and you have 3."),
        ("buy two ales", "You buy a mug of ale (2) for a gold coin (2)."),
        ("drink it", "You drink a mug of ale."),
        ("buy pie", "That costs 2, and you have 1."),
        ("buy ale from hilda;i", "a mug of ale (2)"),
        ("ask hilda about the crown", "Locked in the cellar."),
        ("x her", "She has heard every story twice."),
        ("list", "1  a mug of ale"),
    ];
    plays(&mut keeper, &script);
}

#[test]
fn players_give_each_other_things() {
    let (host, mut keeper) = start();
    let mut bob = join(&host, "bob");
    plays(&mut keeper, &[("give two coins to bob", "You give Bob a gold coin.")]);
    plays(&mut bob, &[("i", "You carry a gold coin (2).")]);
}

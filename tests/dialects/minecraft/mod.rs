//! A game like Minecraft: a `/` prefix, values of several words, and no stacking.

mod brigadier;
mod commands;
mod types;

use mudverb::prelude::*;

use crate::tables::{Tables, realm};

realm!(Syntax::new().prefix('/').separator(None));

#[test]
fn tp_takes_a_place_or_a_player_after_an_optional_target() {
    Realm::reads(&[
        ("/tp ~ ~1 ~", "Steve to 100,101,100"),
        ("tp -5 64 .5", "Steve to -5,64,0.5"),
        ("/tp alex ~ ~-1 3", "Alex to 100,99,3"),
        ("/tp bob", "Steve to Bob"),
        ("/tp bob @s", "Bob to Steve"),
        ("／ＴＰ　１　２　３", "Steve to 1,2,3"),
    ]);
}

#[test]
fn everyday_lines_run() {
    Realm::reads(&[
        ("/fill ~ ~ ~ 1 2 3 stone", "100,100,100 to 1,2,3: Stone Replace"),
        ("/fill 0 0 0 1 2 3 minecraft:dirt hollow", "0,0,0 to 1,2,3: Dirt Hollow"),
        ("/gamerule keepInventory true", "KeepInventory Some(true)"),
        ("/gamerule randomtickspeed 1", "RandomTickSpeed Some(1)"),
        ("/gamerule keepInventory", "KeepInventory None"),
        ("/give @s minecraft:diamond_sword", "1 DiamondSword for Steve"),
        ("/give bob stone 64", "64 Stone for Bob"),
        ("/team red add bob", "Bob joins Red"),
        ("/team blue list", "members of Blue"),
        ("/team list", "red, blue"),
        ("/execute as alex run say run; now", "[Alex] run; now"),
        ("/execute as alex run /execute as bob run tp @s ~ 0 ~", "Bob to 100,0,100"),
    ]);
}

#[test]
fn a_tag_reads_its_own_text() {
    Realm::reads(&[
        (r#"/summon zombie {Name:"Big Bob"}"#, r#"Zombie here {Name:"Big Bob"}"#),
        (r#"/summon npc-trader 1 2 3 {A: "b  c", D: 1}"#, r#"NPCTrader 1,2,3 {A: "b  c", D: 1}"#),
        (r#"/summon zombie {Height: "6}"#, r#"Zombie here {Height: "6}"#),
        ("/summon zombie", "Zombie here plain"),
    ]);
}

#[test]
fn mistakes_are_explained() {
    Realm::explains(&[
        ("/tp", "Missing <to>: expected a coordinate."),
        ("/tp bbo", "\"bbo\" will not do for <target>: expected a player. Did you mean \"Bob\"?"),
        (
            "/tp bob alxe",
            "\"alxe\" will not do for <destination>: expected a player. Did you mean \"Alex\"?",
        ),
        ("/tp 1 2", "Missing <to>: expected a coordinate."),
        ("/tp ~ up ~", "\"up\" will not do for <to>: expected a coordinate."),
        ("/fill 0 0 0 1 2 stone", "\"stone\" will not do for <to>: expected a coordinate."),
        (
            "/fill 0 0 0 1 2 3 stone holow",
            "\"holow\" will not do for <mode>: expected replace or hollow. Did you mean \"hollow\"?",
        ),
        (
            "/gamerule keepInventroy true",
            "\"keepInventroy\" will not do for <rule>: expected keepInventory or randomTickSpeed. Did you mean \"keepInventory\"?",
        ),
        ("/gamerule randomTickSpeed true", "\"true\" will not do for <value>: expected a number."),
        ("/gamerule keepInventory ture", "\"ture\" will not do for <value>: expected yes or no."),
        ("/give bob stone 65", "\"65\" will not do for <count>: expected 1 to 64."),
        (
            "/give bob dirt",
            "\"dirt\" will not do for <item>: expected minecraft:stone, minecraft:diamond_sword or minecraft:dirt. Did you mean \"minecraft:dirt\"?",
        ),
        ("/summon zombie {Name:1", "\"{Name:1\" will not do for <tag>. The tag is not closed."),
        ("/summon zombie 1 2 {A:1}", "\"{A:1}\" will not do for <at>: expected a coordinate."),
        ("/team red lst", "Unknown command \"team red lst\". Did you mean \"team red list\"?"),
        ("/team lst", "Unknown command \"team lst\". Did you mean \"team list\"?"),
        ("/team red", "Follow \"team red\" with add or list."),
        ("/execute as bob", "Missing the word \"run\"."),
        ("/execute as bob run sya hi", "Unknown command \"sya\". Did you mean \"say\"?"),
        ("/fil", "Unknown command \"fil\". Did you mean \"fill\"?"),
    ]);
}

#[test]
fn help_is_found_with_or_without_the_prefix() {
    Realm::helps(&[
        (
            "/fill",
            "Usage: fill <from> <to> <block> [<mode>]\nFill a box.\n  from: One corner.\n  to: The opposite corner.\n  \
             block: minecraft:stone, minecraft:diamond_sword or minecraft:dirt\n  mode: replace or hollow; replace if left out",
        ),
        (
            "tp",
            "Usage: tp [<target>] <to>\nTeleport to a place.\n\nUsage: tp [<target>] <destination>\nTeleport to a player.",
        ),
        ("team", "  team <team> add, team <team> list, team list"),
        ("team red add", "Usage: team <team> add <player>\n  team: red or blue"),
        ("execute as", "Usage: execute as <target> run <command>"),
    ]);
}

#[test]
fn every_part_of_a_line_completes() {
    Realm::completes(&[
        ("/g", &["gamerule", "give"]),
        ("/tp a", &["Alex"]),
        ("/tp bob s", &["Steve"]),
        ("/give bob dia", &["minecraft:diamond_sword"]),
        ("/give bob minecraft:di", &["minecraft:diamond_sword", "minecraft:dirt"]),
        ("/give bob swo", &["minecraft:diamond_sword"]),
        ("/fill ~ ~ ~ 1 2 3 stone ", &["hollow", "replace"]),
        ("/gamerule k", &["keepInventory"]),
        ("/gamerule keepInventory y", &["yes"]),
        ("/gamerule randomTickSpeed ", &[]),
        ("/team ", &["blue", "list", "red"]),
        ("/team red ", &["add", "list"]),
        ("/team red add b", &["Bob"]),
        ("/execute as bob r", &["run"]),
        ("/execute as bob run su", &["summon"]),
        ("/execute as bob run /execute as alex run summon n", &["npc-trader"]),
    ]);
}

#[test]
fn a_misspelt_word_before_the_subcommand_brings_a_suggestion() {
    Realm::explains(&[(
        "/team rde add bob",
        "\"rde\" will not do for <team>: expected red or blue. Did you mean \"red\"?",
    )]);
}

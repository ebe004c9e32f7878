//! Entities by their ids, and by the kinds of names that Bevy games give them.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::resource::IsResource;
use bevy_mudverb::prelude::*;

use crate::stage::{Health, Stage};

#[command(role = anyone)]
fn despawn(cx: &mut Cx<Realm>, who: Entity) {
    cx.game.world.despawn(who);
    cx.reply("Gone.");
}

#[command(role = anyone)]
async fn identify(task: Task<Realm>, who: Entity) {
    task.ask("Sure?").await;
    task.with(move |cx| cx.reply(who.to_string())).await;
}

#[test]
fn an_id_names_an_entity_with_or_without_a_name() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    let bare = stage.world().spawn(Health(0)).id();
    stage.play(
        bob,
        &format!("heal {bare} and {ann};heal {};heal it", bare.to_string().to_uppercase()),
    );
    assert_eq!([bare, ann].map(|it| stage.health(it)), [3, 11]);
    stage.expect(bob, &[(&format!("identify {bare}"), "Sure?"), ("yes", &bare.to_string())]);
    assert_eq!(stage.play(bob, &format!("despawn {bare}")), "Gone.");
    assert!(stage.world().get_entity(bare).is_err());
}

#[test]
fn an_id_names_nothing_that_is_gone_disabled_or_a_resource() {
    let mut stage = Stage::new();
    let world = stage.world();
    let resource = world.query_filtered::<Entity, With<IsResource>>().iter(world).next().unwrap();
    let (disabled, gone) = (world.spawn(Disabled).id(), world.spawn_empty().id());
    world.despawn(gone);
    world.spawn_batch([Health(0), Health(0)]);
    let other_generation = format!("{}v7", stage.ann.index());
    let ids = [resource, disabled, gone].map(|it| it.to_string());
    for id in
        ids.iter().map(String::as_str).chain([&other_generation, "4294967295v0", "99999v0", "v"])
    {
        let told = stage.play(stage.bob, &format!("despawn {id}"));
        assert!(told.starts_with("You cannot find"), "{id}: {told}");
    }
}

#[test]
fn a_phrase_without_the_noun_asks_first() {
    let mut stage = Stage::new();
    let spawner = stage.world().spawn(Name::new("Orc Spawner")).id();
    stage.world().spawn(Name::new("Enemy (1)"));
    let script = [
        ("despawn orc", "Do you mean Orc Spawner?"),
        ("no", "Cancelled."),
        ("tp 1 2 3 4", "Do you mean Enemy (1)?"),
        ("tp enemy 2 3 4", "Enemy (1) [2, 3, 4] None"),
        ("tp Enemy (1) 2 3 4", "Enemy (1) [2, 3, 4] None"),
    ];
    stage.expect(stage.bob, &script);
    stage.play(stage.bob, "force ann despawn orc");
    assert!(stage.world().get_entity(spawner).is_ok());
    stage.expect(stage.bob, &[("despawn orc", "Do you mean Orc Spawner?"), ("yes", "Gone.")]);
}

#[test]
fn a_name_from_code_has_words() {
    let mut stage = Stage::new();
    stage.world().spawn_batch(["PlayerCamera", "enemy_spawner"].map(Name::new));
    for (phrase, name) in [
        ("camera", "PlayerCamera"),
        ("player camera", "PlayerCamera"),
        ("playercamera", "PlayerCamera"),
        ("spawner", "enemy_spawner"),
        ("enemy_spawner", "enemy_spawner"),
    ] {
        assert_eq!(
            stage.play(stage.bob, &format!("tp {phrase} 0 0 0")),
            format!("{name} [0, 0, 0] None")
        );
    }
    assert_eq!(stage.play(stage.bob, "despawn player"), "Do you mean PlayerCamera?");
}

#[test]
fn of_entities_with_one_name_it_asks_which_and_gives_their_ids() {
    let mut stage = Stage::new();
    let bob = stage.bob;
    let [one, two, three, four] =
        ["Goblin"; 4].map(|name| stage.world().spawn(Name::new(name)).id());
    let which = format!(
        "Which goblin? 1) Goblin ({one}), 2) Goblin ({two}), 3) Goblin ({three}) or 4) Goblin ({four})."
    );
    stage.expect(bob, &[("despawn goblin", &which), ("goblin", &which), ("2", "Gone.")]);
    assert!(stage.world().get_entity(two).is_err());

    stage.play(bob, "despawn goblin");
    assert_eq!(stage.play(bob, &four.to_string()), "Gone.");
    assert!(stage.world().get_entity(four).is_err());

    // One who cannot be asked is told what to type.
    let commands = bevy_mudverb::mudverb::Commands::load().unwrap();
    let failure = commands.dispatch(stage.realm(), bob, "tp goblin 0 0 0").unwrap_err().to_string();
    assert!(
        failure.contains(&one.to_string()) && failure.contains(&three.to_string()),
        "{failure}"
    );
    assert_eq!(stage.play(bob, &format!("tp \"{three}\" 0 0 0")), "Goblin [0, 0, 0] None");

    stage.expect(bob, &[("despawn 2.goblin", "Gone."), ("despawn goblin", "Gone.")]);
    assert!([one, three].iter().all(|&it| stage.world().get_entity(it).is_err()));
}

//! A shell for each actor: aliases, stacks, tasks and lag.

use std::task::Poll;
use std::time::Duration;

use bevy_app::App;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::Stage;

#[test]
fn aliases_and_questions_belong_to_one_actor() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.play(ann, "alias hop jump;jump");
    assert_eq!(stage.play(ann, "unlock"), "Password?");
    assert_eq!(stage.realm().shell(ann).unwrap().state(), ShellState::AskingSecret);

    let twin = stage.world().entity_mut(ann).clone_and_spawn();
    for other in [bob, twin] {
        assert!(stage.play(other, "hop").starts_with("Unknown command \"hop\"."));
    }
    stage.expect(ann, &[(" a;b ", "5 bytes."), ("hop", "Boing!\nBoing!"), ("!", "Boing!\nBoing!")]);
}

#[test]
fn a_reply_goes_to_its_actor_and_a_failure_is_marked() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.world().write_message_batch(["force bob jump", "xyzzy"].map(|it| Typed::new(ann, it)));
    let told: Vec<_> = stage.frame().iter().map(|told| (told.to, told.is_failure)).collect();
    assert_eq!(told, [(bob, false), (ann, true)]);
}

#[test]
fn a_line_is_not_in_its_debug_text() {
    assert!(!format!("{:?}", Typed::new(Entity::PLACEHOLDER, "hunter2")).contains("hunter2"));
}

#[test]
fn lag_follows_the_games_clock_without_a_component() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    assert_eq!(stage.play(bob, "bash;jump;bash"), "Wham!");
    assert_eq!(stage.play(ann, "jump"), "Boing!");
    assert_eq!(stage.wait(1), "");
    assert_eq!(stage.wait(1), "Boing!\nYou can use \"bash\" again in 28s.");
    let twin = stage.world().entity_mut(bob).clone_and_spawn();
    assert_eq!(stage.realm().cooldown_left(twin, "bash"), Duration::from_secs(28));
}

#[test]
fn without_bevys_clock_time_goes_by_the_wall() {
    let mut app = App::new();
    app.add_plugins(MudverbPlugin);
    std::thread::sleep(Duration::from_millis(2));
    assert!(Realm::of(app.world()).now() >= Duration::from_millis(2));
}

#[test]
fn a_disabled_actor_does_nothing_and_keeps_their_queue() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.play(bob, "bash;jump");
    for actor in [ann, bob] {
        stage.world().entity_mut(actor).insert(Disabled);
    }
    assert_eq!(stage.play(ann, "jump") + &stage.wait(5), "Nothing happens.");
    stage.world().entity_mut(bob).remove::<Disabled>();
    assert_eq!(stage.wait(0), "Boing!");
}

#[command(role = anyone)]
fn vanish(cx: &mut Cx<Realm>) {
    cx.game.world.commands().entity(cx.actor).despawn();
    cx.reply("Poof!");
}

#[test]
fn a_despawned_actor_runs_nothing_more() {
    let mut stage = Stage::new();
    stage.expect(stage.bob, &[("vanish;jump", "Poof!"), ("jump", "")]);
}

#[command(role = anyone)]
async fn nap(task: Task<Realm>, frames: u32) {
    let mut left = frames;
    let tick = |_: &mut std::task::Context<'_>| match left.checked_sub(1) {
        Some(fewer) => {
            left = fewer;
            Poll::Pending
        }
        None => Poll::Ready(()),
    };
    std::future::poll_fn(tick).await;
    task.with(|cx| cx.reply("You wake.")).await;
}

#[test]
fn a_task_is_polled_once_a_frame() {
    let mut stage = Stage::new();
    stage.expect(stage.bob, &[("nap 2", ""), ("jump", "Boing!"), ("", "You wake.")]);
}

#[test]
fn a_login_plays_someone_else_through_the_guests_shell() {
    let mut stage = Stage::new();
    let (guest, ann) = (stage.world().spawn_empty().id(), stage.ann);
    let login = move |task: Task<Realm>| async move {
        if task.ask_secret("Password?").await == "hunter2" { Ok(ann) } else { Err("No.".into()) }
    };
    stage.realm().with_shell(guest, |shell, realm| shell.login(realm, login)).unwrap().unwrap();
    stage.expect(guest, &[("hunter2", "Password?"), ("cvar", "There are no cvars.")]);
    assert_eq!(stage.realm().shell(guest).unwrap().actor(), ann);
}

#[command(role = anyone)]
fn shout(cx: &mut SystemCx, #[system] hearers: Query<Entity, With<Name>>) {
    cx.reply("You breathe in.");
    hearers.iter().sort::<Entity>().for_each(|hearer| cx.tell(hearer, "Hey!"));
    cx.reply("You breathe out.");
}

#[test]
fn what_a_system_handler_tells_keeps_its_order_among_the_replies() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.world().write_message(Typed::new(ann, "shout"));
    let told = stage.frame();
    let heard = |who| Vec::from_iter(told.iter().filter(|it| it.to == who).map(|it| &*it.text));
    assert_eq!(heard(ann), ["You breathe in.", "Hey!", "You breathe out."]);
    assert_eq!(heard(bob), ["Hey!"]);
}

//! Who may use a cvar, and secret ones.

use bevy_ecs::prelude::*;
use bevy_mudverb::mudverb::Record;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

use crate::cvars::{Video, stage};
use crate::stage::Stage;

#[test]
fn nobody_but_an_operator_sees_them() {
    let mut stage = stage();
    let Stage { ann, bob, .. } = stage;
    let twin = stage.world().entity_mut(ann).clone_and_spawn();
    for line in ["cvar", "cvar video.fov 90", "video.fov 90", "toggle video.vsync", "reset video"] {
        for (actor, start) in [(bob, ""), (bob, "force ann "), (twin, "")] {
            let told = stage.play(actor, &format!("{start}{line}"));
            assert!(told.starts_with("Unknown command"), "{start}{line}: {told}");
        }
    }
    assert!(stage.complete(bob, "cvar v").is_empty() && stage.complete(bob, "video").is_empty());
    assert!(!stage.play(bob, "help").contains("video"));
    assert!(stage.play(ann, "help").contains("video.fov"));
    assert_eq!(stage.realm().cvar_script(), "");
}

#[derive(Resource, Reflect, Default)]
struct Audio {
    volume: u8,
}

role! { is_bob = |realm: &Realm, who| realm.name(who, who) == "Bob"; }

#[test]
fn a_resource_is_opened_to_another_role_and_no_other_with_it() {
    let mut stage = stage();
    stage.app.init_resource::<Audio>().add_cvars_for::<Audio, is_bob>("audio");
    let Stage { ann, bob, .. } = stage;
    stage.expect(bob, &[("audio.volume 3", "audio.volume = 3"), ("cvar", "audio.volume = 3")]);
    assert_eq!(stage.complete(bob, "cvar "), ["audio.volume"]);
    stage.play(ann, "video.fov 90");
    for line in
        ["cvar video.fov 60", "cvar video", "reset video", "toggle video.vsync", "differences"]
    {
        for start in ["", "force ann "] {
            assert!(!stage.play(bob, &format!("{start}{line}")).contains(" = 90"), "{start}{line}");
        }
    }
    assert!(stage.play(ann, "audio.volume 9").starts_with("Unknown command"));
    assert_eq!(stage.realm().cvar_script(), "video.fov 90\naudio.volume 3\n");
}

#[test]
fn what_a_hook_says_of_cvar_holds_for_every_spelling() {
    struct Swap;
    impl Hooks for Swap {
        fn access(&self, realm: &Realm, who: Entity, command: &CommandInfo) -> Access {
            match command.path() {
                "cvar" if realm.has::<Operator>(who) => Access::Deny,
                "cvar" => Access::Grant,
                _ => Access::ByRole,
            }
        }
    }
    let mut stage = stage();
    stage.app.add_command_hooks(Swap);
    stage.expect(stage.bob, &[("video.fov 90", "video.fov = 90")]);
    for line in ["video.fov 60", "cvar video.fov 60", "toggle video.fov 60 61", "reset video"] {
        stage.play(stage.ann, line);
        assert_eq!(stage.world().resource::<Video>().fov, 90.0, "{line}");
    }
}

#[derive(Resource, Reflect, Default)]
struct Net {
    port: u16,
    #[reflect(@Secret)]
    password: String,
    #[reflect(@Secret)]
    login: (String, u32),
    token: Option<Token>,
    accounts: Vec<Account>,
}

#[derive(Reflect)]
#[reflect(@Secret)]
struct Token(String);

#[derive(Reflect)]
struct Account {
    name: String,
    #[reflect(@Secret)]
    key: String,
}

#[derive(Resource, Default)]
struct Audited(String);

struct Audit;

impl Hooks for Audit {
    fn audit(&self, realm: &mut Realm, record: &Record<'_, Realm>) {
        let text = format!("{} {:?}\n", record.line(), record.result());
        realm.world.get_resource_or_init::<Audited>().0 += &text;
    }
}

#[test]
fn a_secret_is_set_but_never_shown_logged_or_saved() {
    let mut stage = Stage::new();
    let net = Net { password: "hunter0".into(), ..Net::default() };
    stage.app.insert_resource(net).add_cvars::<Net>("net").add_command_hooks(Audit);
    stage.play(stage.ann, "alias pw net.password");
    let lines = [
        "reset net",
        "net.password hunter1",
        "cvar NET.PASSWORD \"hunter1\"",
        "net.password \"hunter1",
        "net.password=hunter1",
        "alias set net.password hunter1",
        "xyzzy;net.password hunter1",
        "net.pasword hunter1",
        "cvar net.pasword hunter1",
        "net.login.0 hunter1",
        "net.login.1 hunter1",
        "net.token hunter1",
        "net.accounts ann hunter1",
        "toggle net.password hunter1 hunter3",
        "force ann net.password hunter1",
        "pw hunter1",
        "net.port 80;net.password hunter2",
        "net.password",
        "cvar",
        "differences",
        "help net.password",
    ];
    let mut seen = String::from_iter(lines.map(|line| stage.play(stage.ann, line)));
    seen += &stage.play(stage.bob, "net.password hunter1");
    seen += &stage.realm().cvar_script();
    seen += &stage.world().resource::<Audited>().0;
    assert!(!seen.contains("hunter"), "{seen}");
    for part in ["net.password is set.", "// net.password is secret\n", "net.port 80 Ok"] {
        assert!(seen.contains(part), "{part}: {seen}");
    }
    let net = stage.world().resource::<Net>();
    assert_eq!([&net.password, &net.accounts[0].key], ["hunter2", "hunter1"]);
}

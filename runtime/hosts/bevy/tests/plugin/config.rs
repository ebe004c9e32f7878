//! Config files: `exec`, `writeconfig` and the script of the cvars.

use std::fs;
use std::path::PathBuf;

use bevy_ecs::name::Name;
use bevy_mudverb::prelude::*;

use crate::cvars::{self, Gravity, More, VALUES, Video};
use crate::stage::Stage;

/// A stage whose config folder has these files. Its parent is the test's own too.
pub fn stage(test: &str, files: &[(&str, &[u8])]) -> (Stage, PathBuf) {
    let parent = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("bevy-config").join(test);
    let _ = fs::remove_dir_all(&parent);
    let folder = parent.join("cfg");
    fs::create_dir_all(folder.join("maps")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    (stage_in(&folder), folder)
}

fn stage_in(folder: &PathBuf) -> Stage {
    let mut stage = cvars::stage();
    stage.app.insert_resource(ConfigFolder::new(folder));
    stage
}

fn resources(stage: &mut Stage) -> (Video, Gravity, More) {
    let world = stage.world();
    (
        world.resource::<Video>().clone(),
        world.resource::<Gravity>().clone(),
        world.resource::<More>().clone(),
    )
}

const AUTOEXEC: &str = "\u{feff}// My settings\r
\r
video.fov \"100\"\t\t// wide\r
  /video.vsync \"1\"// no tearing\r
vidoe.fade 1s\r
alias \"hop\" \"jump; wait; jump\"\r
exec maps\\arena\r
video.fov 9\r
hop\r
echo \"Loaded.\"; echo --- Have fun ---\r
";

#[test]
fn a_real_autoexec_runs_and_each_error_gives_its_file_and_line() {
    let utf16 = Vec::from_iter(AUTOEXEC.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [AUTOEXEC.as_bytes(), &utf16] {
        let files = [("autoexec.cfg", bytes), ("maps/arena.cfg", b"jump\nexec gone")];
        let (mut stage, _) = stage("autoexec", &files);
        let told = stage.play(stage.ann, "exec autoexec;jump");
        let starts = [
            "video.fov = 100",
            "video.vsync = true",
            "autoexec.cfg, line 5: Unknown command \"vidoe.fade\".",
            "hop = jump; wait; jump",
            "Boing!",
            "maps/arena.cfg, line 2: The config folder has no \"gone.cfg\".",
            "autoexec.cfg, line 8: video.fov takes a number from 60 to 120.",
            "Boing!",
        ];
        assert_eq!(told.lines().count(), starts.len(), "{told}");
        assert!(told.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{told}");
        assert_eq!(stage.wait(0), "Boing!\nLoaded.\n--- Have fun ---\nBoing!");
    }
}

#[test]
fn nothing_outside_the_folder_is_read_or_written() {
    let (mut stage, folder) = stage("outside", &[("../other.cfg", b"jump")]);
    let other = folder.with_file_name("other.cfg");
    let mut names = vec!["../other", "..\\other.cfg", "maps/../../other", other.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&other, folder.join("link.cfg")).unwrap();
        std::os::unix::fs::symlink(folder.parent().unwrap(), folder.join("up")).unwrap();
        names.extend(["link", "up/other"]);
        assert!(stage.play(stage.ann, "writeconfig up/new").contains("outside"));
    }
    for name in names {
        for verb in ["exec", "writeconfig"] {
            let told = stage.play(stage.ann, &format!("{verb} \"{name}\""));
            assert!(told.ends_with("is outside the config folder."), "{verb} {name}: {told}");
        }
    }
    assert_eq!(fs::read_dir(folder.parent().unwrap()).unwrap().count(), 2);
}

#[test]
fn a_file_that_cannot_run_says_why() {
    let big = vec![b'\n'; (1 << 20) + 1];
    let files =
        [("big.cfg", &big[..]), ("old.cfg", b"jump\necho caf\xe9"), ("loop.cfg", b"//\nexec loop")];
    let (mut stage, _) = stage("refused", &files);
    let script = [
        ("exec big", "big.cfg is larger than 1 MiB."),
        ("exec old.cfg", "old.cfg, line 2: Save this file as UTF-8."),
        ("exec maps", "The config folder has no \"maps.cfg\"."),
    ];
    stage.expect(stage.ann, &script);
    let told = stage.play(stage.ann, "exec loop") + &stage.frames(100);
    let too_many = "That would queue more than 5000 commands, so it was not run.";
    assert_eq!(told, format!("loop.cfg, line 2: {too_many}"));
    assert_eq!(stage.complete(stage.ann, "exec o"), ["old.cfg"]);
}

#[test]
fn a_line_that_would_ask_which_fails_and_the_file_goes_on() {
    let (mut stage, _) = stage("unclear", &[("a.cfg", b"despawn orc\njump")]);
    let spawner = stage.world().spawn(Name::new("Orc Spawner")).id();
    let told = stage.play(stage.ann, "exec a");
    assert_eq!(told, "a.cfg, line 1: \"orc\" is ambiguous. Did you mean \"Orc Spawner\"?\nBoing!");
    assert!(stage.play(stage.ann, "yes").starts_with("Unknown command"));
    assert!(stage.world().get_entity(spawner).is_ok());
}

#[test]
fn a_file_runs_only_for_those_whom_the_app_names_and_with_their_rights() {
    let (mut stage, folder) = stage("rights", &[("a.cfg", b"jump\nvideo.fov 90")]);
    let Stage { ann, bob, .. } = stage;
    assert!(stage.play(bob, "exec a").starts_with("Unknown command"));
    stage.app.insert_resource(ConfigFolder::new(folder).open_to::<anyone>());
    assert!(stage.play(bob, "exec a").starts_with("Boing!\na.cfg, line 2: Unknown command"));
    assert!(stage.play(bob, "writeconfig").starts_with("Unknown command"));
    assert_eq!(stage.play(bob, "force ann exec a"), "That works only in a line of your own.");
    stage.world().remove_resource::<ConfigFolder>();
    assert!(stage.play(ann, "exec a").starts_with("Unknown command"));
}

#[test]
fn what_differs_is_saved_and_loads_back_the_same() {
    let (mut stage, folder) = stage("saved", &[]);
    fs::remove_dir_all(&folder).unwrap();
    stage.play(stage.ann, "video.fov 90;gravity 0 1 0;video.vsync 0");
    assert_eq!(stage.realm().cvar_script(), "video.fov 90\ncvar gravity 0 1 0\n");
    for (name, value) in VALUES {
        stage.play(stage.ann, &format!("{name} {value}"));
        assert_eq!(stage.play(stage.ann, "writeconfig"), "Saved config.cfg.");
        let mut next_run = stage_in(&folder);
        next_run.play(next_run.ann, "exec config");
        assert_eq!(resources(&mut next_run), resources(&mut stage), "{name}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_from_this_release_loads() {
    let (mut stage, _) = stage("fixture", &[("config.cfg", include_bytes!("config.cfg"))]);
    stage.play(stage.ann, "exec config");
    let mut typed = cvars::stage();
    for (name, value) in VALUES {
        typed.play(typed.ann, &format!("{name} {value}"));
    }
    assert_eq!(resources(&mut stage), resources(&mut typed));
    assert_eq!(stage.play(stage.ann, "writeconfig"), "Saved config.cfg.");
}

#[test]
fn a_file_that_was_written_by_hand_is_kept() {
    let (mut stage, folder) = stage("by_hand", &[("autoexec.cfg", b"jump")]);
    let told = stage.play(stage.ann, "writeconfig nowhere/low");
    assert_eq!(told, "There is no folder for \"nowhere/low.cfg\".");
    let told = stage.play(stage.ann, "writeconfig autoexec");
    assert_eq!(told, "autoexec.cfg was written by hand. Choose another name.");
    assert_eq!(fs::read(folder.join("autoexec.cfg")).unwrap(), b"jump");
}

#[test]
fn what_cannot_be_typed_is_a_comment_and_the_saver_is_told() {
    let (mut stage, _) = stage("comments", &[]);
    stage.world().resource_mut::<Video>().fov = 10.0;
    let mut more = stage.world().resource_mut::<More>();
    (more.far, more.name) = (f64::NAN, Some("é".repeat(3000)));
    more.scores.insert(1, 2);
    let told = stage.play(stage.ann, "writeconfig");
    assert_eq!(told.matches("\nLeft out: ").count(), 4, "{told}");
    assert_eq!(stage.play(stage.ann, "exec config"), "");
    for line in stage.play(stage.ann, "cvar").lines() {
        assert_eq!(stage.play(stage.ann, line), if line.starts_with("//") { "" } else { line });
    }
}

#[test]
fn any_text_loads_back() {
    let pieces =
        ["", "a", " ", "\"", "\\", ";", "//", "\n", "\t", "”", "＂", "「", "」", "'", "\u{200b}"];
    let pairs = pieces.iter().flat_map(|one| pieces.map(|other| format!("{one}{other}")));
    let (mut saved, mut loaded) = (cvars::stage(), cvars::stage());
    for pair in pairs {
        let maps = Vec::from(pieces.map(|last| format!("{pair}{last}")));
        let more = More { name: Some(pair), maps, ..More::default() };
        saved.world().insert_resource(more.clone());
        for line in saved.realm().cvar_script().lines() {
            loaded.play(loaded.ann, line);
        }
        assert_eq!(*loaded.world().resource::<More>(), more);
    }
}

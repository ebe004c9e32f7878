use bevy::{input::keyboard::NativeKeyCode::*, prelude::*};
use bevy_mudverb::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, MudverbPlugin))
        .add_systems(Startup, setup)
        .run();
}

fn setup(mut commands: Commands) {
    // A key that Bevy has no name for goes by each platform's number.
    let native = [Android(41), MacOS(41), Windows(41), Xkb(41)].map(KeyCode::Unidentified);
    let keys = [KeyCode::Backquote, KeyCode::F1].into_iter().chain(native);
    commands.spawn((Camera2d, Console::default().with_keys(keys)));
}

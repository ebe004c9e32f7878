use bevy::prelude::*;
use bevy_mudverb::prelude::*;

fn main() {
    let greet = |mut console: Single<&mut Console>| console.print("Hello");
    App::new()
        .add_plugins((DefaultPlugins, MudverbPlugin))
        .add_systems(Startup, setup)
        .add_systems(Update, greet)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn((Camera2d, Console::default()));
}

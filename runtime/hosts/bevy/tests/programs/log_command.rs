use bevy::prelude::*;
use bevy_mudverb::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, MudverbPlugin))
        .add_systems(Startup, setup)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn((Camera2d, Console::default()));
}

/// Show a text in the console.
#[command(role = anyone)]
fn log(
    cx: &mut SystemCx,
    /// What to show.
    text: &str,
    /// How often.
    times: Option<u8>,
) {
    for _ in 0..times.unwrap_or(1) {
        cx.reply(text);
    }
}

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

#[command(role = anyone, name = "", flag = AA_SHORT)]
fn raw(cx: &mut SystemCx, _: Option<Rest>) -> bool {
    println!("{:?}", Vec::from_iter(cx.line().split_whitespace()));
    false // the line goes on to its own command
}

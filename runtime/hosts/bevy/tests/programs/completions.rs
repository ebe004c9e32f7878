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

#[derive(FromArg)]
enum Pet {
    Cat,
    Cow,
    Dog,
}

/// Call a pet. Tab completes its name.
#[command(role = anyone)]
fn call(cx: &mut SystemCx, pet: Pet) {
    match pet {
        Pet::Cat => cx.reply("Meow!"),
        Pet::Cow => cx.reply("Moo!"),
        Pet::Dog => cx.reply("Woof!"),
    }
}

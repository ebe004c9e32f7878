use bevy::{log::LogPlugin, prelude::*};
use bevy_mudverb::prelude::*;

fn main() {
    let log = LogPlugin {
        filter: format!("error,{}=info", module_path!()),
        custom_layer: console_log_layer,
        ..Default::default()
    };
    App::new()
        .add_plugins((DefaultPlugins.set(log), MudverbPlugin))
        .add_systems(Startup, setup)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn((Camera2d, Console::default()));
    info!("Engines on.");
    warn!("Fuel is low.");
    debug!("The filter drops this one.");
    error!("Fuel is out.");
    info!("Engines off.");
}

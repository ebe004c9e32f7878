//! Whole programs with a console, one for each example of `bevy_console`.
//!
//! They are written for the crate `bevy`. Here this crate stands in for it, with no window and no
//! renderer, and each program runs for one frame.

extern crate self as bevy;

use {bevy_input as input, bevy_log as log};

mod prelude {
    pub use bevy_app::prelude::*;
    pub use bevy_ecs::prelude::*;
    pub use bevy_input::prelude::*;
    pub use bevy_log::prelude::*;

    #[derive(Component)]
    pub struct Camera2d;

    pub struct DefaultPlugins;

    impl PluginGroup for DefaultPlugins {
        fn build(self) -> bevy_app::PluginGroupBuilder {
            bevy_app::PluginGroupBuilder::start::<Self>().add(crate::log::LogPlugin::default())
        }
    }
}

macro_rules! programs {
    ($($name:ident)*) => {$(
        mod $name {
            include!(concat!(stringify!($name), ".rs"));

            #[test]
            fn runs() {
                main();
            }
        }
    )*};
}

programs!(capture_logs change_key completions log_command raw_commands write_to_console);

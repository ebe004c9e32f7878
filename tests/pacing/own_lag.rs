//! Games in which no command of their own says `lag`.

use std::time::Duration;

use mudverb::prelude::*;

macro_rules! game {
    ($name:ident) => {
        #[derive(Default)]
        struct $name(Timers);

        impl Game for $name {
            type Id = ();
            fn tell(&mut self, (): (), _: &str) {}
        }

        impl Pacing for $name {
            fn now(&self) -> Duration {
                Duration::ZERO
            }

            fn timers(&self, (): ()) -> Option<&Timers> {
                Some(&self.0)
            }

            fn timers_mut(&mut self, (): ()) -> Option<&mut Timers> {
                Some(&mut self.0)
            }
        }
    };
}

game!(Plain);
game!(Aliased);
game!(OnlyPacks);

#[command(role = anyone)]
fn look(_: &mut Cx<Plain>) {}

type Context<'a> = Cx<'a, Aliased>;

#[command(role = anyone, name = "look")]
fn look_through_an_alias(_: &mut Context) {}

#[command(role = anyone, lag = "1s 500ms")]
fn kick<G: Pacing>(_: &mut Cx<G>) {}

install!(kick for OnlyPacks);

#[test]
fn lag_that_only_the_game_adds_holds() {
    fn refusal<G: Pacing<Id = ()> + Default>() -> String {
        let (commands, mut game) = (Commands::load().unwrap(), G::default());
        commands.dispatch(&mut game, (), "look").unwrap();
        game.add_lag((), Duration::from_secs(3));
        commands.dispatch(&mut game, (), "look").unwrap_err().to_string()
    }
    assert_eq!([refusal::<Plain>(), refusal::<Aliased>()], ["You must wait 3s."; 2]);
}

#[test]
fn a_packs_command_lags() {
    let (commands, mut game) = (Commands::load().unwrap(), OnlyPacks::default());
    commands.dispatch(&mut game, (), "kick").unwrap();
    assert_eq!(game.lag_left(()), Duration::from_millis(1500));
    assert!(commands.dispatch(&mut game, (), "kick").is_err());
}

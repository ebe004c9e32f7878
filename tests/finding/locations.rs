//! Where a command says that it is defined.

use mudverb::prelude::*;

struct Field;

impl Game for Field {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}
}

#[command(role = anyone, name = "plough")]
#[command(role = anyone, name = "sow")]
#[command(role = anyone, name = "reap", crate = mudverb)]
fn work(_: &mut Cx<Field>) {}

#[command(role = anyone, name = "sit")]
#[command(role = anyone, name = "doze")]
fn rest<G: Game>(_: &mut Cx<G>) {}

install!(rest for Field);

#[test]
fn each_command_of_a_function_is_at_its_own_attribute() {
    let commands = Commands::<Field>::load().unwrap();
    assert_eq!(commands.iter().count(), 5);
    for command in commands.iter() {
        let line = include_str!("locations.rs").lines().nth(command.location().1 as usize - 1);
        assert!(line.unwrap().contains(&format!("name = {:?}", command.name())), "{command:?}");
    }
}

//! The other cure for a renamed dependency, which needs no `crate = path`.

extern crate verbs as mudverb;

use mudverb::prelude::*;

struct Echo(String);

impl Game for Echo {
    type Id = ();

    fn tell(&mut self, (): (), text: &str) {
        self.0 = text.to_owned();
    }
}

mod commands {
    use super::*;

    #[command(role = anyone)]
    fn shout(cx: &mut Cx<Echo>, word: &str) {
        cx.reply(word);
    }
}

#[test]
fn extern_crate_serves_every_module() {
    let mut echo = Echo(String::new());
    Commands::load().unwrap().dispatch(&mut echo, (), "shout hello").unwrap();
    assert_eq!(echo.0, "hello");
}

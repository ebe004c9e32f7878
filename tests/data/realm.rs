//! A game whose grants are data, and which logs each line.

use std::cell::RefCell;

use mudverb::{Access, CommandInfo, Record, prelude::*};

pub const MORTAL: usize = 0;
pub const BUILDER: usize = 1;
pub const ADMIN: usize = 2;
pub const ROOM: usize = 9;

#[derive(Default)]
pub struct Realm {
    pub screen: Vec<String>,
    pub log: Vec<String>,
    /// Who, the command's path, and what `access` says. `None` panics.
    pub grants: Vec<(usize, &'static str, Option<Access>)>,
    pub alarms: RefCell<Vec<String>>,
    pub room: Actions<Realm>,
    pub shadows: Shadows<Realm>,
    /// The hook that panics.
    pub faulty: &'static str,
}

pub fn explode() -> ! {
    std::panic::resume_unwind(Box::new("boom"))
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, text: &str) {
        self.screen.push(text.into());
    }

    fn access(&self, who: usize, command: &CommandInfo) -> Access {
        let grant = self.grants.iter().find(|it| it.0 == who && it.1 == command.path());
        match grant {
            _ if is_banned(self, who) => Access::Deny,
            Some(grant) => grant.2.unwrap_or_else(|| explode()),
            None => Access::ByRole,
        }
    }

    fn audit(&mut self, record: &Record<'_, Self>) {
        if self.faulty == "audit" {
            explode();
        }
        let path = record.command().map_or("-", CommandInfo::path);
        let result = record.result().map_or_else(
            |it| format!("{:?}", it.kind()),
            |()| if record.is_paused() { "paused" } else { "ok" }.into(),
        );
        let chain: Vec<_> = record.chain().collect();
        let object = record.object().map(|id| format!(" on {id}")).unwrap_or_default();
        assert!(format!("{record:?}").contains(&format!("{:?}", record.line())));
        self.log.push(format!(
            "{}{chain:?} <{}> {path}{object}: {result}",
            record.actor(),
            record.line()
        ));
    }

    fn role_panicked(&self, who: usize, command: &CommandInfo, _: &str) {
        self.alarms.borrow_mut().push(format!("{who} {}", command.path()));
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        if self.faulty == "vicinity" {
            explode();
        }
        std::iter::once((ROOM, &self.room))
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

impl Realm {
    /// What is said, or the failure's kind.
    pub fn run(&mut self, who: usize, line: &str) -> String {
        let result = Commands::load().unwrap().dispatch(self, who, line);
        self.screen.extend(result.err().map(|failure| format!("<{:?}>", failure.kind())));
        std::mem::take(&mut self.screen).join(" ")
    }

    /// Whether the mortal, the builder and the admin can each run `line`.
    pub fn who_can(&mut self, line: &str) -> [bool; 3] {
        [MORTAL, BUILDER, ADMIN].map(|who| !self.run(who, line).ends_with('>'))
    }

    pub fn completions(&self, who: usize, line: &str) -> Vec<String> {
        Commands::load().unwrap().complete(self, who, line).into_iter().map(|it| it.text).collect()
    }
}

#[shadowable]
pub fn level_of(_realm: &Realm, who: usize) -> u32 {
    [1, 31, 110][who]
}

#[shadowable]
fn is_banned(_realm: &Realm, _who: usize) -> bool {
    false
}

valid_shadow!(Realm);

/// Would change every right, if roles and `access` saw shadows.
#[derive(Clone)]
pub struct Disguise;

#[shadow(Realm)]
impl Disguise {
    fn level(&self, _: Next<level_of>, _: &Realm, _: usize) -> u32 {
        999
    }

    fn banned(&self, _: Next<is_banned>, _: &Realm, _: usize) -> bool {
        true
    }
}

role! {
    pub level(min: u32) = |realm: &Realm, who| level_of(realm, who) >= min;
    pub admin = level(106);
}

namespace!("area" for Realm, role = level(31));

#[command(role = admin, ns = "area")]
fn delete(cx: &mut Cx<Realm>, id: u32) {
    cx.reply(format!("deleted {id}"));
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("say({text})"));
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

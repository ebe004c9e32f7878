use std::sync::Arc;

use bevy_ecs::prelude::*;
use mudverb::{Access, CommandInfo, Failure, HelpTopic, Notice, Record};

use crate::Realm;

/// Lets a game or a plugin allow, refuse or watch every command. Add it with
/// [`add_command_hooks`](crate::MudverbApp::add_command_hooks).
///
/// An app may have several, which are asked in the order that they were added. Keep their state in
/// the world.
#[allow(unused_variables)]
pub trait Hooks: Send + Sync + 'static {
    /// As [`Game::access`](mudverb::Game::access). One `Deny` wins over any `Grant`.
    ///
    /// The answer for the command `cvar` also holds for `video.fov 90`, `toggle` and `reset`.
    fn access(&self, realm: &Realm, who: Entity, command: &CommandInfo) -> Access {
        Access::ByRole
    }

    /// As [`Game::before`](mudverb::Game::before). The first error refuses the command.
    fn before(
        &self,
        realm: &mut Realm,
        actor: Entity,
        command: &CommandInfo,
    ) -> Result<(), Failure> {
        Ok(())
    }

    /// As [`Game::after`](mudverb::Game::after).
    fn after(
        &self,
        realm: &mut Realm,
        actor: Entity,
        command: &CommandInfo,
        result: &Result<bool, Failure>,
    ) {
    }

    /// As [`Game::audit`](mudverb::Game::audit), whose record leaves passwords out.
    fn audit(&self, realm: &mut Realm, record: &Record<'_, Realm>) {}

    /// The entities whose [`Actions`](crate::Actions) `actor` can use, in the order to try them.
    ///
    /// The first `Some` counts. Without one, they are the actor, their children, their parent and its
    /// other children.
    fn vicinity(&self, realm: &Realm, actor: Entity) -> Option<Vec<Entity>> {
        None
    }

    /// Whether `entity` refuses the shadow called `name`. One `true` is enough.
    fn prevent_shadow(&self, realm: &Realm, entity: Entity, name: &str) -> bool {
        false
    }

    /// More pages of help, as `who` may read them.
    fn help_topics(&self, realm: &Realm, who: Entity) -> Vec<HelpTopic> {
        Vec::new()
    }

    /// What `to` reads in place of a failure's own text. The first `Some` counts.
    fn failure_text(&self, realm: &Realm, to: Entity, failure: &Failure) -> Option<String> {
        None
    }

    /// The same for what the library's own commands say.
    fn notice_text(&self, realm: &Realm, to: Entity, notice: &Notice<'_>) -> Option<String> {
        None
    }
}

#[derive(Resource, Default)]
pub(crate) struct AllHooks(Arc<[Arc<dyn Hooks>]>);

impl AllHooks {
    pub fn push(&mut self, hooks: Arc<dyn Hooks>) {
        self.0 = self.0.iter().cloned().chain([hooks]).collect();
    }
}

impl Realm {
    pub(crate) fn hooks(&self) -> impl Iterator<Item = &dyn Hooks> {
        let all = self.world.get_resource::<AllHooks>().map_or(&[][..], |all| &all.0);
        all.iter().map(|hooks| &**hooks)
    }

    /// The same hooks without borrowing the world, so that each can be given `&mut Realm`.
    pub(crate) fn shared_hooks(&self) -> impl Iterator<Item = Arc<dyn Hooks>> + use<> {
        let all = self.world.get_resource::<AllHooks>().map(|all| all.0.clone());
        (0..).map_while(move |index| all.as_ref()?.get(index).cloned())
    }
}

//! Answers the engine's questions with one game's own types.

use std::any::Any;
use std::fmt::Debug;
use std::hash::BuildHasher;
use std::time::Duration;

use rustc_hash::FxBuildHasher;

use super::action::CompleteFn;
use super::code::{checks, closure, has_roles, typed};
use super::party::Party;
use super::shadowed::ShadowsSpec;
use super::task::JobCode;
use super::{Record, settings};
use crate::actions::{ActionId, Offers};
use crate::args::{Args, Subject};
use crate::dispatch::{Call, Caller, Entry, HandlerResult, Origin, Outcome, WorldMut, dispatch};
use crate::matching::{Sought, WordHash};
use crate::resolve::{Object, World};
use crate::settings::Settings;
use crate::shell::Player;
use crate::table::Command;
use crate::task::Erased;
use crate::{Access, CommandInfo, Cx, Failure, Game, HelpTopic, Notice};

pub(super) struct Adapter<'a, G: Game> {
    game: GameRef<'a, G>,
    party: &'a Party<'a, G>,
    /// The party's, in a place that can be lent to the binder.
    actor: G::Id,
}

enum GameRef<'a, G> {
    /// For help and completion. Such an adapter is only ever lent as `&`.
    Shared(&'a G),
    Mutable(&'a mut G),
}

impl<'a, G: Game> Adapter<'a, G> {
    #[inline]
    pub fn new(game: &'a mut G, party: &'a Party<'a, G>) -> Self {
        Self { game: GameRef::Mutable(game), party, actor: party.actor() }
    }

    pub fn looking(game: &'a G, party: &'a Party<'a, G>) -> Self {
        Self { game: GameRef::Shared(game), party, actor: party.actor() }
    }

    #[inline]
    fn game(&self) -> &G {
        match &self.game {
            GameRef::Shared(game) => game,
            GameRef::Mutable(game) => game,
        }
    }

    #[inline]
    fn game_mut(&mut self) -> &mut G {
        let GameRef::Mutable(game) = &mut self.game else { unreachable!("a look changes nothing") };
        game
    }

    fn shadows_spec(&self) -> &'static ShadowsSpec<G> {
        self.party.commands.shadows.expect("only a game with shadows has an actor that they hook")
    }

    #[inline]
    fn cx<'c>(&'c mut self, call: Call<'c>) -> Cx<'c, G> {
        let party = self.party;
        Cx::new(self.game_mut(), party, call)
    }

    /// Whether [`Game::access`] or the command's roles let `who` use it.
    #[inline(always)]
    fn admits(&self, who: G::Id, command: &Command) -> bool {
        let game = self.game();
        let only_role = self.party.commands.code.get(command).and_then(|code| code.only_role);
        let admits = move || match (game.access(who, &command.info), only_role) {
            (Access::ByRole, Some(role)) => role(game, who),
            (Access::ByRole, None) => has_roles(game, who, command),
            (access, _) => access == Access::Grant,
        };
        self.party.holds(game, who, command, &admits).unwrap_or(false)
    }
}

/// The copy of [`dispatch`] that shells and nested lines share.
pub(super) fn run_line<G: Game>(
    game: &mut G,
    party: &Party<'_, G>,
    origin: &Origin<'_>,
    line: &str,
    caller: Option<&mut Caller>,
) -> Outcome {
    dispatch(&mut Adapter::new(game, party), origin, line, caller)
}

impl<G: Game> World for Adapter<'_, G> {
    #[inline]
    fn settings(&self) -> &'static Settings {
        settings::<G>()
    }

    fn subject(&self) -> Subject<'_> {
        Subject { game: self.game(), actor: &self.actor }
    }

    #[inline]
    fn needs_actor(&self) -> bool {
        self.party.needs_actor
    }

    #[inline]
    fn is_alone(&self) -> bool {
        self.party.needs_actor && self.party.forcers.is_empty()
    }

    #[inline]
    fn is_order(&self) -> bool {
        self.party.is_order
    }

    #[inline(always)]
    fn actor_may_use(&self, command: &Command) -> bool {
        self.admits(self.actor, command)
    }

    fn forcers_may_use(&self, command: &Command) -> bool {
        self.party.forcers.iter().all(|&who| self.admits(who, command))
    }

    fn is_stopped_by(&self, guard: &Command) -> bool {
        let (game, actor) = (self.game(), self.actor);
        self.party.holds(game, actor, guard, &|| has_roles(game, actor, guard)).unwrap_or(true)
    }

    fn role_panic(&self) -> Option<&str> {
        self.party.role_panic.get().map(String::as_str)
    }

    fn each_nearby<'v>(
        &'v self,
        sought: Option<Sought>,
        notes_ids: bool,
        visit: &mut dyn FnMut(Object, &'v Offers),
    ) {
        for (position, (id, actions)) in (0..).zip(self.game().vicinity(self.actor)) {
            let offers = &actions.offers;
            if sought.is_none_or(|sought| offers.filter.may_match(sought)) {
                let noted = if notes_ids { Some(self.party.note(id)) } else { None };
                visit(Object { position, noted }, offers);
            }
        }
    }

    #[inline(always)]
    fn has_nearby(&self, typed: WordHash, path: WordHash) -> bool {
        let mut nearby = self.game().vicinity(self.actor).map(|(_, it)| &it.offers.filter);
        let Some(first) = nearby.next() else { return false };
        let sought = Sought::new(typed, Some(path));
        first.may_match(sought) || nearby.any(|filter| filter.may_match(sought))
    }

    fn fallback(&self) -> Option<&Offers> {
        Some(&self.game().fallback(self.actor)?.offers)
    }

    fn still_offers(&self, object: Object, action: ActionId) -> bool {
        let (this, nearby) = (self.party.id_of(object), || self.game().vicinity(self.actor));
        let is_it = |(id, actions): (G::Id, &crate::Actions<G>)| {
            id == this && actions.offers.contains(action)
        };
        // Most objects are still in their place, so that many that decline do not each cost a scan.
        nearby().nth(object.position as usize).is_some_and(is_it) || nearby().any(is_it)
    }

    fn fingerprint(&self, object: Object) -> u64 {
        FxBuildHasher.hash_one(self.party.id_of(object))
    }

    fn help_topics(&self) -> Vec<HelpTopic> {
        let mut ids = self.party.ids();
        let Some(first) = ids.next() else { return Vec::new() };
        let mut pages = self.game().help_topics(first);
        for who in ids {
            HelpTopic::keep_common(&mut pages, &self.game().help_topics(who));
        }
        pages
    }

    fn complete(&self, action: &Command, arguments: &str) -> Vec<String> {
        let Some(complete) = &action.complete else { return Vec::new() };
        typed::<CompleteFn<G>>(&**complete)(self.game(), self.actor, arguments)
    }

    #[inline]
    fn secret_start(&self, line: &str) -> Option<usize> {
        self.game().secret_start(line)
    }
}

impl<G: Game> WorldMut for Adapter<'_, G> {
    #[inline]
    fn as_dyn(&mut self) -> &mut dyn WorldMut {
        self
    }

    /// Worlds of one type are told apart by where they are, unless they take up no room.
    #[inline]
    fn address(&self) -> usize {
        let world = if size_of::<G>() == 0 { 0 } else { std::ptr::from_ref(self.game()).addr() };
        self.party.commands.code.address() ^ world.rotate_left(16)
    }

    fn actor(&self) -> &dyn Debug {
        &self.actor
    }

    fn tell(&mut self, text: &str) {
        let actor = self.actor;
        self.game_mut().tell(actor, text);
    }

    #[inline]
    fn before(&mut self, command: &CommandInfo) -> Result<(), Failure> {
        let actor = self.actor;
        self.game_mut().before(actor, command)
    }

    #[inline]
    fn count_checks(&self, command: &Command) -> usize {
        checks::<G>(command).len()
    }

    fn check(&self, command: &Command, index: usize) -> Result<(), Failure> {
        checks::<G>(command)[index](self.game(), self.actor)
    }

    #[inline]
    fn lag_left(&self) -> Duration {
        self.party.commands.lag_left(self.game(), self.actor)
    }

    #[inline]
    fn cooldown_left(&self, command: &CommandInfo) -> Duration {
        match self.party.commands.clock {
            Some(clock) if command.cooldown().is_some() => {
                (clock.cooldown_left)(self.game(), self.actor, command.cooldown_name())
            }
            _ => Duration::ZERO,
        }
    }

    #[inline]
    fn charge(&mut self, command: &CommandInfo) {
        let (Some(clock), actor) = (self.party.commands.clock, self.actor) else { return };
        if let Some(lag) = command.lag() {
            (clock.add_lag)(self.game_mut(), actor, lag);
        }
        if let Some(cooldown) = command.cooldown() {
            (clock.start_cooldown)(self.game_mut(), actor, command.cooldown_name(), cooldown);
        }
    }

    #[inline]
    fn is_shadowed(&self) -> bool {
        self.party.commands.shadows.is_some_and(|it| it.are_around(self.game(), self.actor))
    }

    fn run_shadowed(&mut self, call: Call<'_>) -> Result<bool, Failure> {
        (self.shadows_spec().run)(&mut self.cx(call))
    }

    fn shadows(&self) -> Vec<u64> {
        match self.party.commands.shadows {
            Some(spec) => (spec.ids)(self.game(), self.party),
            None => Vec::new(),
        }
    }

    fn ask_shadow(&mut self, shadow: u64, call: Call<'_>) -> (Result<bool, Failure>, bool) {
        (self.shadows_spec().ask)(shadow, &mut self.cx(call))
    }

    #[inline(always)]
    fn call(
        &mut self,
        command: &Command,
        call: Call<'_>,
        args: &Args<'_>,
    ) -> Option<HandlerResult> {
        let (code, cx) = (self.party.commands.code.get(command), &mut self.cx(call));
        match code {
            Some(code) => (code.run)(cx, args),
            None => closure::<G>(command)(cx, args),
        }
    }

    fn serve(&mut self, job: Erased, call: Call<'_>) -> Erased {
        let job = job.downcast::<JobCode<G>>().expect("a game's tasks send only that game's code");
        job(&mut self.cx(call))
    }

    #[inline]
    fn after(&mut self, command: &CommandInfo, result: &Result<bool, Failure>) {
        let actor = self.actor;
        self.game_mut().after(actor, command, result);
    }

    #[inline]
    fn audit(&mut self, entry: &Entry<'_>) {
        let party = self.party;
        self.game_mut().audit(&Record { party, entry });
    }

    fn keep(&self, object: Object) -> Box<dyn Any + Send + Sync> {
        Box::new(self.party.id_of(object))
    }

    fn note(&self, id: &dyn Any) -> u32 {
        self.party.note(*typed(id))
    }
}

impl<G: Game> Player for Adapter<'_, G> {
    fn dispatch(&mut self, origin: &Origin<'_>, line: &str, caller: &mut Caller) -> Outcome {
        let party = &Party::new(self.party.commands, self.actor);
        run_line(self.game_mut(), party, origin, line, Some(caller))
    }

    fn tell_failure(&mut self, failure: &Failure) {
        let actor = self.actor;
        self.game_mut().tell_failure(actor, failure);
    }

    fn tell_notice(&mut self, notice: &Notice<'_>) {
        let actor = self.actor;
        self.game_mut().tell_notice(actor, notice);
    }

    fn become_actor(&mut self, id: &dyn Any) -> bool {
        let before = std::mem::replace(&mut self.actor, *typed(id));
        self.party.actor.set(self.actor);
        before == self.actor
    }
}

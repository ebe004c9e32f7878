//! Who may do what.

use mudverb::prelude::*;
use mudverb_social::{moderator, silenced};

use crate::Realm;
use crate::shadows::BearForm;

role! {
    pub player = |_: &Realm, _who| true;
    pub immortal = |realm: &Realm, who| realm.level(who) > 100;
    pub admin = |realm: &Realm, who| realm.level(who) > 105;

    /// Tied to the keyboard, so that no level and no name can earn it.
    pub console = |realm: &Realm, who| who == realm.console();

    /// An admin who is playing a monster.
    pub switched = |realm: &Realm, who| realm.outbox.connection(who).is_some_and(|it| it.own_actor() != who);

    /// Built on the social pack's roles.
    pub guide = any(immortal, all(moderator, not(silenced)));

    /// Reads the shadow itself, so a bear's commands end however the form is removed.
    pub bear = |realm: &Realm, who| realm.shadows(who).and_then(Shadows::find::<BearForm>).is_some();
}

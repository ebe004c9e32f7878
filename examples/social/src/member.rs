use mudverb::prelude::*;

use crate::Community;

/// An argument that names someone who is playing, wherever they are.
pub struct Member<G: Game>(pub G::Id);

impl<G: Game> PartialEq for Member<G> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<G: Community> FromArg<G> for Member<G> {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, game: &G, _actor: G::Id) -> Result<Self, ArgError> {
        let found = game.find_member(word).map(Self);
        found.ok_or(ArgError::mismatch_because("Nobody of that name is playing."))
    }

    fn complete(_typed: &str, game: &G, _actor: G::Id) -> Vec<String> {
        game.members().map(|member| game.member_name(member)).collect()
    }
}

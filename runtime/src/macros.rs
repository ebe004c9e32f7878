//! The macros, documented here so that their examples and links can use the runtime. Rustdoc
//! puts each macro's own comment after the one here.

/// Registers a function as a command.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// /// Give something away.
/// #[command(role = anyone, flag = -2, pattern = "{count} {item} to {who}")]
/// fn give(cx: &mut Cx<Realm>, #[arg(default = 1)] count: u32, item: &str, who: &str) {
///     cx.reply(format!("You give {who} {count} of {item}."));
/// }
/// ```
///
/// The function stays an ordinary function, and its doc comment is its help. It takes
/// [`&mut Cx<G>`](crate::Cx) first, or [`Task<G>`](crate::Task) if it is `async`. One that is
/// generic over its game waits for [`install!`](crate::install).
///
/// | Option | Meaning |
/// |---|---|
/// | `role = admin` | Required. A role, `any(..)`, `all(..)` or `not(..)` of roles, or `inherit`. |
/// | `ns = "area"` | Namespace. `"area room"` nests, and `"team {name}"` takes an argument. |
/// | `flag = AA_SHORT` | How the verbs match: a [`Flag`](crate::Flag) constant, or `-n`. |
/// | `name = "'"` | The verb, where it is not the function's name. |
/// | `alias = ["i", "inv"]` | More verbs. |
/// | `alias("'", flag = AA_IMM_ARGS)` | One with a flag of its own. |
/// | `priority = 1` | An `i32`; higher goes first. |
/// | `overload` | The verb is shared on purpose. |
/// | `check = [awake]` | `fn(&G, G::Id) -> Result<(), impl Display>`: why not now. |
/// | `lag = "2s"` | Once it is handled, the actor waits this long for any command. It needs [`Pacing`](crate::Pacing). |
/// | `cooldown = "30s"` | The same, for this command alone. |
/// | `category = "Combat"` | The heading that help lists it under. |
/// | `meta = Cost(5)` | Constants of the game's own, for [`CommandInfo::meta`](crate::CommandInfo::meta). |
/// | `hidden` | Never listed, completed or suggested. |
/// | `nomask` | Out of reach of objects, shadows, aliases and `force`. |
/// | `on = Wand` | Offered only by nearby objects that hold this set. |
/// | `guard` | Stands in front of a verb that something else offers. Its role says whom it stops. |
/// | `pattern = "{item} in {bag}"` | Gives each slot a whole phrase. |
///
/// | `#[arg(..)]` | Meaning |
/// |---|---|
/// | `named` | `key=value` or `--key value`, in any order. |
/// | `switch` | `--name`, for a `bool`. |
/// | `short = 'q'` | `-q` too. |
/// | `rest` | The rest of the line. |
/// | `default = 1` | The value when it is left out. |
/// | `range = 1..=99` | The values allowed, the default among them. |
/// | `name = "player"` | What players see. |
/// | `sep = ','` | What stands between a list's values. |
/// | `abbrev` | A unique beginning of a choice will do. |
/// | `from_str` | Reads the type with `FromStr`. |
///
/// A parameter's doc comment is its help.
///
/// With `sep`, each value may be a phrase, unless another parameter follows with no literal word
/// between. In `page ann, bob hi`, a list that has a comma keeps all its names.
///
/// | Return | Meaning |
/// |---|---|
/// | `()`, `true`, or `Ok` of either | Handled. |
/// | `false`, `Ok(false)` | Not mine: try the next candidate. |
/// | `Err(&'static str)`, `Err(String)` | Refused, in exactly those words. |
/// | `Err(Failure)` | Passed on as it is. |
/// | `Err(io::Error)`, a boxed error | A [fault](crate::Failure::fault). |
/// | `Err(YourError)` | What its `impl From<YourError> for Failure` makes. |
///
/// Two commands with one verb do not compile, unless both say `overload` and their priorities differ.
///
pub use mudverb_macros::command;

/// Makes an [`Action`](crate::Action) from a closure with typed parameters.
///
/// ```
/// # use mudverb::prelude::*;
/// # #[derive(Default)] struct Realm { cvars: std::collections::HashMap<String, u32> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// let name = String::from("fov");
/// let cvar = action!(name.clone(), AA_VERB, move |cx: &mut Cx<Realm>, #[arg(range = 60..=120)] value: u32| {
///     cx.game.cvars.insert(name.clone(), value);
/// })?;
/// Actions::default().add(cvar);
/// # Ok::<(), mudverb::ActionError>(())
/// ```
///
/// The verb and the [`Flag`](crate::Flag) are values, and it fails as [`Action::new`](crate::Action::new)
/// does. The parameters, their `#[arg]`s and the result are those of a [`#[command]`](command), and
/// `pattern = ".."` may follow the closure.
///
pub use mudverb_macros::action;

/// Declares roles.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { levels: Vec<u32> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # trait Karma: Game { fn karma(&self, who: Self::Id) -> u32; }
/// role! {
///     pub immortal = |realm: &Realm, who| realm.levels[who] > 100;
///     pub admin = |realm: &Realm, who| realm.levels[who] > 105;
///     pub level(min: u32) = |realm: &Realm, who| realm.levels[who] >= min;
///     pub junior = all(immortal, not(admin));
///     moderator<G: Karma> = |game: &G, who| game.karma(who) > 50;
/// }
/// ```
///
/// Each name becomes a type that implements [`Role`](crate::Role). One with parameters is used as
/// `role = level(31)`, and called as `level::allows(&realm, who, 31)`.
///
pub use mudverb_macros::role;

/// Declares [scopes](crate::Scope) that depend only on the game and the actor.
///
/// The parentheses are optional. They hold [`EXPECTED`](crate::Scope::EXPECTED), then
/// [`NOT_FOUND`](crate::Scope::NOT_FOUND), and then any constant of [`Scope`](crate::Scope) by its
/// name: `ASK = false` or `ABBREVIATE = true`.
///
/// A pack's scope is generic over its game, as in `pub Carried<G: YourTrait> = |game: &G, who| ..;`,
/// and its commands take `One<Carried<G>>`.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { things: Vec<(&'static str, usize)> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Naming for Realm { fn name(&self, id: usize, _: usize) -> std::borrow::Cow<'_, str> { self.things[id].0.into() } }
/// # impl Realm { fn contents(&self, of: usize) -> impl Iterator<Item = usize> { (0..self.things.len()).filter(move |&id| self.things[id].1 == of) } }
/// scope! {
///     Anything(ASK = false) = |realm: &Realm, _who| 0..realm.things.len();
///
///     /// What the actor holds.
///     Carried("something you carry", "You are not carrying that.") =
///         |realm: &Realm, who| realm.contents(who);
/// }
///
/// #[command(role = anyone)]
/// fn throw(cx: &mut Cx<Realm>, missile: One<Carried>, target: One<Anything>) {}
/// ```
#[macro_export]
macro_rules! scope {
    ($($scopes:tt)*) => {
        $crate::__scope! { crate = $crate; $($scopes)* }
    };
}

/// Gives a namespace a role or help.
///
/// `namespace!("area" for Realm, role = builder, help = "Edit areas.");`
///
/// The role must hold as well as each child's, at any depth. A child that needs no other says
/// `role = inherit`.
///
/// A pack names its namespace, to list it in [`pack!`](crate::pack):
/// `namespace!(pub areas<G: Building> = "area", role = builder);`
///
pub use mudverb_macros::namespace;

/// Lets a command take an enum of plain variants, or a struct of several words.
///
/// ```
/// #[derive(mudverb::FromArg)]
/// enum Direction {
///     #[arg(alias = "n")]
///     North,
///     NorthEast,
/// }
///
/// #[derive(mudverb::FromArg)]
/// struct Step {
///     towards: Direction,
///     paces: Option<u8>,
/// }
/// ```
///
/// A player types a variant's name or an alias, in any case. `north-east` may also be `northeast`
/// or `north_east`. `#[arg(name = "..")]` replaces a variant's name, and `#[arg(abbrev)]` on the enum
/// allows any unique beginning. A struct reads its fields in turn.
///
/// `NPCTrader` is typed as `npc-trader`, and `AK47` as `ak47` or `ak-47`.
///
pub use mudverb_macros::FromArg;

/// Names a group of generic commands and packs.
///
/// `pack!(pub socials = [mute, hug, other::pack]);`
///
/// Its members are commands, namespaces and shadows that are generic over their game, and other packs.
///
/// It takes `except`, `with` and `roles` as [`install!`](crate::install) does, so one crate can
/// extend the roles of another:
///
/// ```
/// # use mudverb::prelude::*;
/// # mod social {
/// #     use mudverb::prelude::*;
/// #     role! { pub moderator<G: Game> = |_: &G, _| false; }
/// #     #[command(role = moderator)] pub fn mute<G: Game>(_: &mut Cx<G>) {}
/// #     pack!(pub everything = [mute]);
/// # }
/// # trait Ranks: Game { fn is_deputy(&self, who: Self::Id) -> bool; }
/// role! { helper<G: Ranks> = any(social::moderator, |game: &G, who| game.is_deputy(who)); }
/// pack!(everything = [social::everything], roles = [social::moderator => helper]);
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Ranks for Realm { fn is_deputy(&self, who: usize) -> bool { who == 1 } }
/// install!(everything for Realm);
/// # fn main() { Commands::load().unwrap().dispatch(&mut Realm, 1, "mute").unwrap() }
/// ```
///
/// If a `check` in `with` needs a trait of the game, name it: `pack!(pub strict<G: Ranks> = [..], ..)`.
///
pub use mudverb_macros::pack;

/// Adds a pack, or one generic command, to a game.
///
/// `install!(other::tools for Realm, ns = "tool", role = admin, except = [other::reset]);`
///
/// `ns` goes before each command's own namespace, `role` must hold as well as each command's own,
/// and `except` leaves out commands or inner packs. `with = [other::ban(role = moderator, name = "jail")]`
/// replaces those options of one command, or of all in an inner pack, and keeps the rest.
///
/// `roles = [other::moderator => staff]` replaces a role in the whole game, wherever it is asked: in
/// commands, namespaces and guards, inside other roles, in [`Cx::holds`](crate::Cx::holds) and in
/// [`allows`](crate::Role::allows). Inside the new role, the old one means what it always did.
///
pub use mudverb_macros::install;

/// Lets shadows intercept a function.
///
/// The function takes the game (`&` or `&mut`) and then the target's id. It may be generic over its
/// game, and returns owned data. Callers call it as before.
///
/// See [`#[shadow]`](macro@crate::shadow) for an example.
///
pub use mudverb_macros::shadowable;

/// Makes a type a shadow, and its methods that take `Next` its hooks.
///
/// ```
/// # use mudverb::prelude::*;
/// # #[derive(Default)] struct Realm { shadows: Shadows<Realm> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl ShadowHook for Realm {
/// #     fn shadows(&self, _: usize) -> Option<&Shadows<Self>> { Some(&self.shadows) }
/// #     fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> { Some(&mut self.shadows) }
/// # }
/// #[shadowable]
/// fn armor(_realm: &Realm, _who: usize) -> u32 {
///     10
/// }
///
/// valid_shadow!(Realm);
///
/// #[derive(Clone)]
/// struct Stoneskin(u32);
///
/// #[shadow(Realm, name = "stoneskin")]
/// impl Stoneskin {
///     fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
///         next(realm, who) + self.0
///     }
/// }
///
/// let mut realm = Realm::default();
/// realm.add_shadow(0, Stoneskin(5))?;
/// assert_eq!(armor(&realm, 0), 15);
/// # Ok::<(), mudverb::ShadowError>(())
/// ```
///
/// A hook takes `&self`, optionally `me: ShadowId`, then [`Next`](crate::Next) and the function's
/// own parameters. A pack's shadow says `#[shadow(G: ItsTrait)]`, and its hooks are generic over `G`.
///
pub use mudverb_macros::shadow;

/// Lets this module, and those inside it, define a game's shadows.
///
/// `valid_shadow!(Realm, also = ["combat::shadows"]);`
///
/// It stands once, in the crate that defines the game. A shadow anywhere else does not compile.
/// `also` lists modules of other crates, which are compared by path, and so hold against mistakes
/// but not against a hand-written impl that lies about its path.
///
pub use mudverb_macros::valid_shadow;

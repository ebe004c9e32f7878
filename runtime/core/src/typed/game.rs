use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use crate::{Access, Actions, CommandInfo, Failure, HelpTopic, Notice, Record, Syntax};

/// The world that commands act on. It owns all state; the library only asks it questions.
///
/// ```
/// struct Realm;
///
/// impl mudverb::Game for Realm {
///     type Id = usize;
///
///     fn tell(&mut self, _to: usize, text: &str) {
///         println!("{text}");
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game",
    label = "this needs `{Self}: Game`",
    note = "name your game here, or write `impl Game for {Self}` with `type Id` and `fn tell`"
)]
pub trait Game: Sized + 'static {
    /// Names players, rooms and things alike. It is a small value that is copied freely, such as an
    /// index. The game looks up names and all else by it.
    // rustc quotes the next line when an id is not `Copy`, and has no other place for advice.
    type Id: Copy + Eq + Hash + Debug + Send + Sync + 'static; // Use a number; keep names in the game.

    /// The dialect that players type.
    const SYNTAX: Syntax = Syntax::new();

    /// The longest line, in bytes, not counting its line ending.
    const MAX_LINE: usize = 4096;

    /// How deep commands may nest, and aliases inside aliases.
    const MAX_DEPTH: usize = 16;

    /// How much of the thread's stack nested commands and shadows may use before the line fails.
    /// The default suits the 2 MiB that Rust gives a new thread, or on Windows and wasm, the 1 MiB
    /// of the main one.
    const MAX_STACK_BYTES: usize =
        if cfg!(any(windows, target_family = "wasm")) { 768 * 1024 } else { 1792 * 1024 };

    /// How many commands one line may stack or expand to in a [`Shell`](crate::Shell), and how many
    /// typed ones may wait there.
    const MAX_STACKED: usize = 32;

    /// How many bytes the aliases of one line may expand to, all their levels added up.
    const MAX_EXPANDED: usize = 4 * if Self::MAX_LINE > 4096 { Self::MAX_LINE } else { 4096 };

    /// How many lines may come of one typed line through [`Cx::queue_input`](crate::Cx::queue_input).
    const MAX_QUEUED_LINES: usize = 1000;

    /// How many calls of [`Task::with`](crate::Task::with), `read` and `reply` a task may make before it must
    /// pause and give the host its turn back.
    const MAX_TASK_STEPS: usize = 1000;

    /// How many aliases one [`Shell`](crate::Shell) may hold.
    const MAX_ALIASES: usize = 100;

    /// How many bytes of a stopped task's text are kept, to show to the player who wrote it.
    const MAX_DRAFT: usize = 64 * 1024;

    /// Shows `text` to someone. The text has no final line break, and may hold `\n`.
    fn tell(&mut self, to: Self::Id, text: &str);

    /// Shows a failure to someone, for a [`Shell`](crate::Shell). Override it to restyle or
    /// translate.
    fn tell_failure(&mut self, to: Self::Id, failure: &Failure) {
        self.tell(to, &failure.to_string());
    }

    /// Shows what the library has to say when nothing has failed. Override it to restyle or
    /// translate.
    fn tell_notice(&mut self, to: Self::Id, notice: &Notice<'_>) {
        self.tell(to, &notice.to_string());
    }

    /// Overrules the roles of one command for one actor, as a grant or a ban from data does.
    ///
    /// It is judged as a role is: for each one of a forced line's chain, without shadows, and as
    /// [`Deny`](Access::Deny) if it panics. It is not asked about guards.
    fn access(&self, who: Self::Id, command: &CommandInfo) -> Access {
        let _ = (who, command);
        Access::ByRole
    }

    /// Sees each dispatched line once, when it is over, whatever came of it. A nested line comes
    /// before the line that ran it. A panic here fails the line, although its command has run.
    fn audit(&mut self, record: &Record<'_, Self>) {
        let _ = record;
    }

    /// Where a secret starts in a command, if the game has some that no `nomask` command takes. No log
    /// or argument error shows what follows that offset, and no free text may swallow such a command.
    ///
    /// A separator after the offset does not end the command, since it may be part of the secret. So
    /// give an offset even if only a space follows it.
    fn secret_start(&self, line: &str) -> Option<usize> {
        let _ = line;
        None
    }

    /// The pages of help that are about no command, as `who` may read them.
    fn help_topics(&self, who: Self::Id) -> Vec<HelpTopic> {
        let _ = who;
        Vec::new()
    }

    /// Hears that the role of `command` panicked when it was asked about `who`, for the host's log.
    ///
    /// The role counted as not held, or for a guard as held. A line that then fails also has the
    /// message as its [`source`](std::error::Error::source).
    fn role_panicked(&self, who: Self::Id, command: &CommandInfo, message: &str) {
        let _ = (who, command, message);
    }

    /// Runs before each candidate whose role holds. An error refuses it and ends the search.
    ///
    /// It is asked again when a command's task pauses and resumes.
    fn before(&mut self, actor: Self::Id, command: &CommandInfo) -> Result<(), Failure> {
        let _ = (actor, command);
        Ok(())
    }

    /// Sees each candidate's result: `Ok(true)` if it handled the line, `Ok(false)` if it
    /// declined or its arguments did not fit. For an `async` command it runs when the task ends.
    fn after(&mut self, actor: Self::Id, command: &CommandInfo, result: &Result<bool, Failure>) {
        let _ = (actor, command, result);
    }

    /// The objects that offer `actor` commands, in the order to try them.
    ///
    /// LPMud's vicinity is the actor, what they carry, their room, and what else is in it.
    fn vicinity(&self, actor: Self::Id) -> impl Iterator<Item = (Self::Id, &Actions<Self>)> {
        let _ = actor;
        NoVicinity([], PhantomData)
    }

    /// Verbs to try where no global verb matches, such as socials loaded from data.
    fn fallback(&self, actor: Self::Id) -> Option<&Actions<Self>> {
        let _ = actor;
        None
    }
}

/// The default vicinity. A constant cannot compare types, so its layout tells it from any other: no
/// size, yet an alignment.
struct NoVicinity<T>([u16; 0], PhantomData<T>);

impl<T> Iterator for NoVicinity<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        None
    }
}

/// Whether the game implements [`Game::vicinity`].
pub const fn has_vicinity<G: Game>() -> bool {
    const fn is_default<'a, G: Game, I>(_: &impl Fn(&'a G, G::Id) -> I) -> bool {
        size_of::<I>() == 0 && align_of::<I>() == align_of::<NoVicinity<()>>()
    }
    !is_default::<G, _>(&G::vicinity)
}

//! The default wording, made from a failure's public data alone.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::Bound;
use std::time::Duration;

use super::{BadArgument, Failure, Problem, Reason};

pub(super) fn write_failure(text: &mut String, failure: &Failure) -> fmt::Result {
    match failure.place() {
        None => {}
        Some(("", line)) => write!(text, "Line {line}: ")?,
        Some((file, line)) => write!(text, "{file}, line {line}: ")?,
    }
    write!(text, "{}", failure.reason())?;
    match failure.dropped() {
        [] => Ok(()),
        commands => write!(text, " Dropped: {}", commands.join(", ")),
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("Type a command."),
            Self::LineTooLong { limit } => {
                write!(f, "That line is over the limit of {limit} bytes.")
            }
            Self::ControlCharacter { .. } => f.write_str("That line holds a control character."),
            Self::Unknown { words, suggestions } => {
                write!(f, "Unknown command \"{words}\".")?;
                did_you_mean(f, suggestions)
            }
            Self::Unforceable => f.write_str("That command cannot be forced."),
            Self::NotAllowed { command } => write!(f, "They may not use \"{command}\"."),
            Self::Ambiguous { word, commands } => {
                write!(f, "\"{word}\" is ambiguous.")?;
                did_you_mean(f, commands)
            }
            Self::Which { names, more: 0, .. } if names.len() == 1 => {
                write!(f, "Do you mean {}?", names[0])
            }
            Self::Which { phrase, names, more } => {
                let mut choices = Vec::new();
                for name in names {
                    choices.push(format!("{}) {name}", choices.len() + 1));
                }
                if *more > 0 {
                    choices.push(format!("one of {more} more"));
                }
                write!(f, "Which {phrase}? {}.", either(&choices))
            }
            Self::Unclear { phrase, forms, more } => {
                write!(f, "\"{phrase}\" is ambiguous.")?;
                did_you_mean(f, forms)?;
                if *more > 0 { write!(f, " It fits {more} more.") } else { Ok(()) }
            }
            Self::Incomplete { namespace, children } => {
                write!(f, "Follow \"{namespace}\" with {}.", either(children))
            }
            Self::BadArgument(bad) => bad.fmt(f),
            Self::Declined { message: Some(message) } | Self::Refused { message } => {
                f.write_str(message)
            }
            Self::Declined { message: None } => f.write_str("You can't do that."),
            Self::Lagging { left } => write!(f, "You must wait {}.", seconds(*left)),
            Self::CoolingDown { command, left } => {
                write!(f, "You can use \"{command}\" again in {}.", seconds(*left))
            }
            Self::Shadow(error) => error.fmt(f),
            Self::NoHelp { topic, suggestions } => {
                write!(f, "There is no help on \"{topic}\".")?;
                did_you_mean(f, suggestions)
            }
            Self::Error | Self::Panicked => f.write_str("Something went wrong."),
            Self::TooDeep { limit } => write!(f, "Commands are nested more than {limit} deep."),
            Self::Runaway => f.write_str("That sets off too many things at once."),
            Self::NeedsShell => f.write_str("That command has to be typed by a player."),
            Self::Busy => f.write_str("You are still busy."),
            Self::Cancelled => f.write_str("Cancelled."),
            Self::Interrupted => f.write_str("You can no longer do that."),
            Self::StackDropped => f.write_str("The rest of that line was not run."),
            Self::QueueDropped => f.write_str("The commands that were waiting were not run."),
            Self::SendAlone => f.write_str(
                "That line was not run, because it may hold a password that others would read. Send each command alone, or leave out the separator.",
            ),
            Self::Stopped => f.write_str(
                "You are no longer writing. So that none of your text runs as a command, nothing will until you type /cancel.",
            ),
            Self::QueueFull { limit } => {
                write!(f, "That would queue more than {limit} commands, so it was not run.")
            }
            Self::TooLate => f.write_str(
                "That question has ended, so your line was not used. If it was a command, type it again.",
            ),
            Self::NotLoggedIn => f.write_str("You are not logged in."),
            Self::NothingToRepeat => f.write_str("There is nothing to repeat."),
            Self::TooManyCommands { limit } => {
                write!(f, "That line makes more than {limit} commands.")
            }
            Self::TooMuchExpansion { limit } => {
                write!(f, "That line's aliases make more than {limit} bytes of text.")
            }
            Self::TooManyAliases { limit } => {
                write!(f, "You cannot have more than {limit} aliases.")
            }
            Self::BadAliasName { name } => write!(f, "An alias cannot be called \"{name}\"."),
            Self::NoSuchAlias { name } if name.is_empty() => f.write_str("Name the alias too, as in \"unalias k\"."),
            Self::NoSuchAlias { name } => write!(f, "You have no alias \"{name}\"."),
        }
    }
}

impl Display for BadArgument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(so_far) = &self.so_far {
            let (first, rest) = so_far.split_at(so_far.chars().next().map_or(0, char::len_utf8));
            return write!(f, "{}{rest} what?", first.to_uppercase());
        }
        let word = &self.word;
        let parameter = self.parameter.unwrap_or_default();
        let expected =
            either(if self.choices.is_empty() { self.expected.as_slice() } else { self.choices });
        let mut unfit = |wanted: &dyn Display| {
            write!(f, "\"{word}\" will not do for <{parameter}>: expected {wanted}.")
        };
        match &self.problem {
            Problem::Mismatch => unfit(&expected),
            Problem::NotWhole => unfit(&"a whole number in plain digits"),
            Problem::NotFinite => unfit(&"a finite number in plain digits"),
            Problem::OutOfRange { min, max } => unfit(&between(min, max)),
            Problem::Rejected { message } => {
                write!(f, "\"{word}\" will not do for <{parameter}>. {message}")
            }
            Problem::Missing => write!(f, "Missing <{parameter}>: expected {expected}."),
            Problem::MissingWord { words } => {
                write!(f, "Missing the word {}.", either_quoted(words))
            }
            Problem::UnclosedQuote => write!(f, "The closing quote is missing from {word}"),
            Problem::LeftOver => write!(f, "Did not expect \"{word}\"."),
            Problem::UnknownOption => write!(f, "There is no option \"{word}\"."),
            Problem::RepeatedOption => write!(f, "\"{word}\" is given twice."),
            Problem::MisplacedOption => write!(f, "Put \"{word}\" before <{parameter}>."),
            Problem::Ambiguous => write!(f, "\"{word}\" is ambiguous."),
            Problem::TooManyReadings => {
                f.write_str("That line can be read in too many ways. Put each name in quotes.")
            }
            Problem::NotFound { message: Some(message) } => f.write_str(message),
            Problem::NotFound { message: None } => write!(f, "You cannot find \"{word}\"."),
            Problem::NothingThere => f.write_str("There is nothing to do that with."),
            Problem::NothingLeft => f.write_str("That leaves nothing."),
            Problem::Zero => f.write_str("Counting starts at 1."),
            Problem::TooFew { found: 1 } => f.write_str("There is only 1 of those."),
            Problem::TooFew { found } => write!(f, "There are only {found} of those."),
            Problem::OnlyOne => f.write_str("You can do that with only one thing at a time."),
            Problem::NothingMeant => write!(f, "It is not clear what \"{word}\" means."),
            Problem::Gone => write!(f, "What you meant by \"{word}\" is not there."),
            Problem::ListTooLong { limit } => write!(f, "List at most {limit} names at a time."),
        }?;
        did_you_mean(f, &self.suggestions)?;
        if is_about_the_world(&self.problem) {
            return Ok(());
        }
        write!(f, "\nUsage: {}", self.usage.join("\n   or: "))
    }
}

/// Whether the line had the right form, as `get lamp` has with no lamp here. Usage is no help then.
fn is_about_the_world(problem: &Problem) -> bool {
    use Problem::{Gone, NotFound, NothingLeft, NothingMeant, NothingThere, OnlyOne, TooFew, Zero};
    matches!(
        problem,
        NotFound { .. }
            | NothingThere
            | NothingLeft
            | Zero
            | TooFew { .. }
            | OnlyOne
            | NothingMeant
            | Gone
    )
}

/// Rounded up, so that whoever waits this long has waited enough.
pub(crate) fn seconds(time: Duration) -> impl Display {
    let seconds = time.as_secs().saturating_add(u64::from(time.subsec_nanos() > 0));
    humantime::format_duration(Duration::from_secs(seconds))
}

pub(crate) fn between(min: &Bound<String>, max: &Bound<String>) -> String {
    if let (Bound::Included(min), Bound::Included(max)) = (min, max) {
        return format!("{min} to {max}");
    }
    let end = |bound: &Bound<String>, included, excluded| match bound {
        Bound::Included(value) => Some(format!("{included} {value}")),
        Bound::Excluded(value) => Some(format!("{excluded} {value}")),
        Bound::Unbounded => None,
    };
    match (end(min, "at least", "more than"), end(max, "at most", "less than")) {
        (Some(min), Some(max)) => format!("{min} and {max}"),
        (min, max) => min.or(max).unwrap_or_default(),
    }
}

fn did_you_mean(f: &mut Formatter<'_>, words: &[String]) -> fmt::Result {
    match words {
        [] => Ok(()),
        words => write!(f, " Did you mean {}?", either_quoted(words)),
    }
}

fn either_quoted(words: &[impl AsRef<str>]) -> impl Display {
    Either { words, are_quoted: true }
}

/// "a, b or c".
pub(crate) fn either(words: &[impl AsRef<str>]) -> impl Display {
    Either { words, are_quoted: false }
}

struct Either<'a, T> {
    words: &'a [T],
    are_quoted: bool,
}

impl<T: AsRef<str>> Display for Either<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, word) in self.words.iter().enumerate() {
            let word = word.as_ref();
            if at > 0 {
                f.write_str(if at + 1 < self.words.len() { ", " } else { " or " })?;
            }
            match self.are_quoted {
                // What is in quotes already is shown as it has to be typed.
                true if word.len() > 1 && word.starts_with('"') && word.ends_with('"') => {
                    f.write_str(word)?
                }
                true => write!(f, "\"{word}\"")?,
                false => f.write_str(word)?,
            }
        }
        Ok(())
    }
}

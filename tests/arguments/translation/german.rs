//! A translation that never looks at the English text.

use std::ops::Bound;

use mudverb::{BadArgument, Problem, Reason};

pub fn translate(reason: &Reason) -> String {
    match reason {
        Reason::Empty => "Wie bitte?".into(),
        Reason::LineTooLong { limit } => format!("Höchstens {limit} Bytes."),
        Reason::ControlCharacter { offset } => format!("Steuerzeichen bei {offset}."),
        Reason::Unknown { words, suggestions } => {
            format!("„{words}“ ist unbekannt.{}", perhaps(suggestions))
        }
        Reason::Unforceable => "Nicht erzwingbar.".into(),
        Reason::Ambiguous { word, commands } => format!("„{word}“: {}?", commands.join(" oder ")),
        Reason::Incomplete { namespace, children } => {
            format!("Nach „{namespace}“ fehlt {}.", children.join(" oder "))
        }
        Reason::BadArgument(bad) => format!("{}{}", argument(bad), perhaps(&bad.suggestions)),
        Reason::Declined { message: None } => "Das geht nicht.".into(),
        Reason::Declined { message: Some(message) } | Reason::Refused { message } => {
            message.clone()
        }
        Reason::Error => "Ein Fehler.".into(),
        Reason::Panicked => "Ein Absturz.".into(),
        Reason::TooDeep { limit } => format!("Höchstens {limit} Ebenen."),
        Reason::NeedsShell => "Nur am Terminal.".into(),
        Reason::Busy => "Beschäftigt.".into(),
        Reason::Cancelled => "Abgebrochen.".into(),
        Reason::Interrupted => "Unterbrochen.".into(),
        Reason::StackDropped => "Der Rest entfällt.".into(),
        Reason::NotLoggedIn => "Nicht angemeldet.".into(),
        Reason::NothingToRepeat => "Nichts zu wiederholen.".into(),
        Reason::TooManyCommands { limit } => format!("Höchstens {limit} Befehle."),
        Reason::TooManyAliases { limit } => format!("Höchstens {limit} Kürzel."),
        Reason::BadAliasName { name } => format!("„{name}“ taugt nicht als Kürzel."),
        Reason::NoSuchAlias { name } => format!("Kein Kürzel „{name}“."),
        other => panic!("no translation for {other:?}"),
    }
}

fn argument(bad: &BadArgument) -> String {
    let (word, name) = (&bad.word, bad.parameter.unwrap_or_default());
    match &bad.problem {
        Problem::Missing => format!("{name} fehlt: {}", bad.usage.join(", ")),
        Problem::MissingWord { words } => format!("„{}“ fehlt.", words.join("/")),
        Problem::Mismatch if bad.expected == Some("a number") => {
            format!("„{word}“ ist keine Zahl.")
        }
        Problem::Mismatch => format!("„{word}“ ist nicht {}.", bad.choices.join("/")),
        Problem::Rejected { message } => message.clone(),
        Problem::NotWhole => format!("„{word}“ ist nicht ganz."),
        Problem::NotFinite => format!("„{word}“ ist nicht endlich."),
        Problem::OutOfRange { min: Bound::Included(min), max: Bound::Included(max) } => {
            format!("{name} geht von {min} bis {max}.")
        }
        Problem::UnclosedQuote => format!("Offenes Zitat bei {}.", bad.range.start),
        Problem::LeftOver => format!("„{word}“ ist zu viel."),
        Problem::UnknownOption => format!("„{word}“ gibt es nicht."),
        Problem::RepeatedOption => format!("„{word}“ ist doppelt."),
        other => panic!("no translation for {other:?}"),
    }
}

fn perhaps(suggestions: &[String]) -> String {
    suggestions.iter().map(|near| format!(" Vielleicht „{near}“?")).collect()
}

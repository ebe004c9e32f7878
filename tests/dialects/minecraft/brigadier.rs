//! A Brigadier tree that is built from the exported table alone, as a server sends one to its clients.

use std::any::Any;
use std::sync::Arc;

use azalea_brigadier::arguments::ArgumentType;
use azalea_brigadier::builder::argument_builder::ArgumentBuilder;
use azalea_brigadier::errors::{BuiltInError, CommandSyntaxError};
use azalea_brigadier::prelude::*;
use azalea_brigadier::string_reader::StringReader;
use azalea_brigadier::suggestion::{Suggestions, SuggestionsBuilder};
use mudverb::Commands;
use mudverb::export::{CommandData, ParameterData, PatternPart};

use super::Realm;

/// One of a client's parsers: some words, each of which passes a test.
struct Parser {
    words: usize,
    accepts: Box<dyn Fn(&str) -> bool + Send + Sync>,
    offers: Vec<String>,
}

impl Parser {
    /// A server knows which parser each of its own types needs. All else comes from the export.
    fn of(parameter: &ParameterData) -> Self {
        let of = |words, accepts| Self { words, accepts, offers: Vec::new() };
        let among = |offers: Vec<String>, also: &'static str| {
            let known = offers.clone();
            Self {
                offers,
                ..of(1, Box::new(move |word| word == also || known.iter().any(|it| it == word)))
            }
        };
        let end = |limit: &Option<mudverb::export::Limit>| {
            limit.as_ref().map(|it| it.value.parse::<u8>().unwrap())
        };
        match parameter.type_name.as_str() {
            _ if !parameter.choices.is_empty() => among(parameter.choices.clone(), "\n"),
            "u8" => {
                let range =
                    end(&parameter.min).unwrap_or(0)..=end(&parameter.max).unwrap_or(u8::MAX);
                of(1, Box::new(move |word| word.parse().is_ok_and(|it| range.contains(&it))))
            }
            "Player" => among(["Steve", "Alex", "Bob"].map(Into::into).into(), "@s"),
            "Pos" => of(
                3,
                Box::new(|word| word == "~" || word.trim_start_matches('~').parse::<f32>().is_ok()),
            ),
            "Setting" => {
                of(1, Box::new(|word| word.parse::<u16>().is_ok() || word.parse::<bool>().is_ok()))
            }
            "Tag" => of(1, Box::new(|word| word.starts_with('{') && word.ends_with('}'))),
            other => panic!("no parser for {other}"),
        }
    }
}

impl ArgumentType for Parser {
    fn parse(&self, reader: &mut StringReader) -> Result<Arc<dyn Any>, CommandSyntaxError> {
        let words: Vec<_> = reader.remaining().split(' ').take(self.words).collect();
        if words.len() < self.words || !words.iter().all(|word| (self.accepts)(word)) {
            return Err(BuiltInError::DispatcherUnknownArgument.create_with_context(reader));
        }
        reader.cursor += words.join(" ").len();
        Ok(Arc::new(()))
    }

    fn list_suggestions(&self, builder: SuggestionsBuilder) -> Suggestions {
        let typed = builder.remaining_lowercase().to_owned();
        let fitting = self.offers.iter().filter(|it| it.to_lowercase().starts_with(&typed));
        fitting.fold(builder, |builder, offer| builder.suggest(offer)).build()
    }
}

#[derive(Clone)]
enum Node<'a> {
    Literal(&'a str),
    Value(&'a ParameterData),
}

/// Every sequence of nodes that makes a whole line of the command.
fn paths(command: &CommandData) -> Vec<Vec<Node<'_>>> {
    let namespace = command.namespace.iter().map(|word| {
        let parameter = command.parameters.iter().find(|it| *word == format!("<{}>", it.name));
        vec![Some(parameter.map_or(Node::Literal(word), Node::Value))]
    });
    let verbs = command.verbs.iter().map(|verb| Some(Node::Literal(&verb.word))).collect();
    let start: Vec<Vec<_>> = namespace.chain([verbs]).collect();
    let of_pattern = |pattern| {
        let parts = <[_]>::iter(pattern).map(|part| match part {
            PatternPart::Literal { words, .. } => {
                words.iter().map(|it| Some(Node::Literal(it))).collect()
            }
            PatternPart::Value { parameter, is_required, .. } => {
                let value = Some(Node::Value(&command.parameters[*parameter]));
                if *is_required { vec![value] } else { vec![value, None] }
            }
            other => panic!("no node for {other:?}"),
        });
        start.iter().cloned().chain(parts).fold(vec![Vec::new()], |paths, choices| {
            let longer = |path: &Vec<_>| -> Vec<Vec<_>> {
                choices.iter().map(|choice| path.iter().chain(choice).cloned().collect()).collect()
            };
            paths.iter().flat_map(longer).collect()
        })
    };
    command.patterns.iter().map(Vec::as_slice).flat_map(of_pattern).collect()
}

fn tree() -> CommandDispatcher<()> {
    let mut tree = CommandDispatcher::new();
    for command in &Commands::load().unwrap().export_for(&Realm::default(), 0).commands {
        for path in paths(command) {
            let is_nested = matches!(path.last(), Some(Node::Value(it)) if it.type_name == "Line");
            let mut nodes =
                path[..path.len() - usize::from(is_nested)].iter().rev().map(|node| match node {
                    Node::Literal(word) => literal(word),
                    Node::Value(it) if it.type_name == "Rest" => {
                        argument(&it.name, greedy_string())
                    }
                    // Brigadier follows one node of those that fit, and merges those of one name.
                    Node::Value(it) => argument(&it.type_name, Parser::of(it)),
                });
            let last: ArgumentBuilder<()> = nodes.next().unwrap();
            let last =
                if is_nested { last.redirect(tree.root.clone()) } else { last.executes(|_| 1) };
            tree.register(nodes.fold(last, |inner, outer| outer.then(inner)));
        }
    }
    tree
}

/// What mudverb and Brigadier make of a line: whether it runs, and its completions.
fn answers(tree: &CommandDispatcher<()>, line: &str) -> [(bool, Vec<String>); 2] {
    let commands = Commands::load().unwrap();
    let ours = commands.complete(&Realm::default(), 0, line).into_iter().map(|it| it.text);
    let suggestions = CommandDispatcher::get_completion_suggestions(tree.parse(line.into(), ()));
    let theirs = suggestions.list().iter().map(|it| it.text());
    // Brigadier does not offer the word that has been typed in full.
    let tidy = |all: &mut dyn Iterator<Item = String>| {
        let mut all: Vec<_> = all.filter(|it| line.rsplit(' ').next() != Some(it)).collect();
        all.sort();
        all.dedup();
        all
    };
    [
        (commands.dispatch(&mut Realm::default(), 0, line).is_ok(), tidy(&mut { ours })),
        (tree.execute(line, ()).is_ok(), tidy(&mut { theirs })),
    ]
}

const LINES: &[&str] = &[
    "tp ~ ~1 ~",
    "tp Alex 1 2 3",
    "tp Bob @s",
    "tp 1 x 3",
    "fill 0 0 0 1 2 3 minecraft:dirt hollow",
    "gamerule randomTickSpeed 3",
    "give @s minecraft:diamond_sword 64",
    "give Bob minecraft:stone 65",
    "give Bob minecraft:stone 0",
    "summon npc-trader 1 2 3 {A:1}",
    "summon zombie {A:1}",
    "team red add Bob",
    "team blue list",
    "team list",
    "say hello there",
    "execute as Alex run execute as Bob run tp @s ~ 0 ~",
    "execute as Alex run sya hi",
];

/// Where the two differ, and why.
const DIFFERENCES: &[(&str, &str)] = &[
    ("give bob minecraft:stone", "mudverb ignores letter case"),
    ("give Bob stone", "a variant's aliases are not among its choices"),
    ("give Bob swo", "mudverb also completes a later part of a value"),
    ("gamerule keepInventory 3", "a type can depend on another parameter"),
    ("gamerule keepInventory y", "such a type completes by the other's value"),
    ("team green l", "a namespace's argument gets its type from the command after it"),
    ("tp  Bob", "mudverb ignores extra spaces"),
];

#[test]
fn the_two_agree_on_each_line_and_on_each_beginning_of_it() {
    let (tree, mut wrong, mut counts) = (tree(), Vec::new(), (0, 0));
    for line in LINES.iter().flat_map(|line| (0..=line.len()).map(|end| &line[..end])) {
        let [ours, theirs] = answers(&tree, line);
        // mudverb ignores a space at the end, which to Brigadier promises another word.
        if ours.1 != theirs.1 || ours.0 != theirs.0 && !line.ends_with(' ') {
            wrong.push(format!("{line:?}: {ours:?}, but {theirs:?}"));
        }
        counts = (counts.0 + usize::from(ours.0), counts.1 + ours.1.len());
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(counts.0 > 30 && counts.1 > 300, "{counts:?}");
}

#[test]
fn they_differ_where_brigadier_has_no_such_rule() {
    for (line, why) in DIFFERENCES {
        let [ours, theirs] = answers(&tree(), line);
        assert_ne!(ours, theirs, "{line}: {why}");
    }
}

//! A signature as plain data, read from the text of its declaration.

use std::{cmp::Reverse, ops::RangeInclusive};

/// What one word or phrase can be.
#[derive(Clone, PartialEq)]
pub enum Kind {
    Text,
    Rest,
    Number(RangeInclusive<i64>),
    Color,
    Player,
    Switch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    One,
    Optional,
    List,
}

pub struct Parameter {
    pub name: &'static str,
    /// Several for a tuple.
    pub kinds: Vec<Kind>,
    pub count: Count,
    /// The value when left out.
    pub absent: String,
    /// A key or a switch.
    pub is_option: bool,
    pub short: Option<char>,
    pub has_commas: bool,
}

impl Parameter {
    pub fn new(name: &'static str, ty: &str, rules: &str) -> Self {
        let rules: String = rules.split_whitespace().collect();
        let rule = |key: &str| rules.split(',').find_map(|rule| rule.strip_prefix(key));
        let number = |min, max| match rule("range=").and_then(|range| range.split_once("..=")) {
            Some((min, max)) => Kind::Number(min.parse().unwrap()..=max.parse().unwrap()),
            None => Kind::Number(min..=max),
        };
        let kinds = ty.split(|c: char| !c.is_alphanumeric()).filter_map(|word| match word {
            "" | "Option" | "Vec" => None,
            "str" | "String" => Some(Kind::Text),
            "Rest" => Some(Kind::Rest),
            "u8" => Some(number(0, 255)),
            "i32" => Some(number(i32::MIN.into(), i32::MAX.into())),
            "Color" => Some(Kind::Color),
            "Player" => Some(Kind::Player),
            "bool" => Some(Kind::Switch),
            _ => panic!("the oracle does not know {word}"),
        });
        let (count, absent) = match rule("default=") {
            Some(default) => (Count::Optional, default),
            None if ty == "bool" => (Count::Optional, "false"),
            None if ty.starts_with("Option") => (Count::Optional, "none"),
            None if ty.starts_with("Vec") => (Count::List, "[]"),
            None => (Count::One, ""),
        };
        Self {
            name,
            kinds: kinds.collect(),
            count,
            absent: absent.into(),
            is_option: rule("named").or(rule("switch")).is_some(),
            short: rule("short='").and_then(|rest| rest.chars().next()),
            has_commas: rule("sep=").is_some(),
        }
    }

    pub fn is_switch(&self) -> bool {
        self.kinds == [Kind::Switch]
    }

    /// Whether the word is this option's `--name` or `-n`, with no value.
    pub fn is_spelled(&self, word: &str) -> bool {
        word == format!("--{}", self.name) || self.short.is_some_and(|c| word == format!("-{c}"))
    }

    pub fn is_rest(&self) -> bool {
        self.kinds == [Kind::Rest]
    }
}

#[derive(PartialEq)]
pub enum Element {
    /// Any one of these words.
    Literal(Vec<&'static str>),
    /// The parameter with this index.
    Slot(usize),
}

/// A pattern, or the parameters in order for a command that has none.
pub struct Form {
    pub elements: Vec<Element>,
    pub is_pattern: bool,
}

impl Form {
    fn new(pattern: &'static str, parameters: &[Parameter]) -> Self {
        let pieces = pattern.split([' ', '{', '}']).filter(|piece| !piece.is_empty());
        let elements = pieces.map(|piece| match parameters.iter().position(|p| p.name == piece) {
            Some(index) => Element::Slot(index),
            None => Element::Literal(piece.split('|').collect()),
        });
        Self { elements: elements.collect(), is_pattern: true }
    }

    pub fn literals(&self) -> impl Iterator<Item = &[&'static str]> {
        self.elements.iter().filter_map(|element| match element {
            Element::Literal(words) => Some(&words[..]),
            Element::Slot(_) => None,
        })
    }

    pub fn is_literal(&self, index: usize) -> bool {
        matches!(self.elements.get(index), Some(Element::Literal(_)))
    }
}

pub struct Signature {
    pub verb: &'static str,
    pub parameters: Vec<Parameter>,
    /// In the order in which they are tried.
    pub forms: Vec<Form>,
}

impl Signature {
    pub fn new(verb: &'static str, parameters: Vec<Parameter>, patterns: &[&'static str]) -> Self {
        let mut forms: Vec<_> = patterns.iter().map(|text| Form::new(text, &parameters)).collect();
        forms.sort_by_key(|form| Reverse(form.literals().count()));
        if forms.is_empty() {
            let placed = (0..parameters.len()).filter(|&index| !parameters[index].is_option);
            forms.push(Form { elements: placed.map(Element::Slot).collect(), is_pattern: false });
        }
        Self { verb, parameters, forms }
    }

    pub fn options(&self) -> impl Iterator<Item = (usize, &Parameter)> {
        self.parameters.iter().enumerate().filter(|(_, parameter)| parameter.is_option)
    }

    pub fn has_equals(&self) -> bool {
        self.forms.iter().flat_map(Form::literals).any(|words| words == ["="])
    }
}

//! Arguments and their messages.

mod devices;
mod everywhere;
mod giving_back;
mod messages;
mod near_misses;
mod nesting;
mod nouns;
mod numbers;
mod optional;
mod options;
mod overload_search;
mod overloads;
mod own_types;
mod patterns;
mod quoting;
mod readings;
mod several_words;
mod short_options;
mod translation;
mod values;
mod words;
mod world;

//! Help, completion, suggestions and secrecy.

mod bounds;
mod completion;
mod export;
mod help;
mod locations;
mod long_help;
mod ready_help;
mod secrecy;
mod suggestions;
mod town;
mod typed_back;
mod typing;

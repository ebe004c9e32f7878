//! Help, completion, suggestions and secrecy.

mod completion;
mod export;
mod help;
mod secrecy;
mod suggestions;
mod town;
mod typed_back;
mod typing;

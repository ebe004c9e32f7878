//! The argument binder, held against a brute-force reading of the manual.

mod cases;
mod lines;
mod oracle;
mod property;
mod realm;
mod table;

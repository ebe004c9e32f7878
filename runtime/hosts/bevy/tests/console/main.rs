//! Presses keys in an app without a window, and reads the text of the console's nodes.

mod binds;
mod desk;
mod editing;
mod focus;
mod secrets;

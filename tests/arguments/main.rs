//! Arguments and their messages.

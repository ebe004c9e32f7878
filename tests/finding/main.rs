//! Help, completion, suggestions and secrecy.

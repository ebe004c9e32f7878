//! What must not allocate.

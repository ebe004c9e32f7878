//! Commands, roles, matching and failures.

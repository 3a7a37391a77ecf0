//! The built-in constraints.

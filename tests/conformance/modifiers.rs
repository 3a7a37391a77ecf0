//! The built-in modifiers.

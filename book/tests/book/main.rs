//! The book is whole, and what it takes from the code is up to date.
//!
//! `UPDATE_BOOK=1 cargo test -p camera-book --test book` writes the generated files anew.

mod files;
mod pages;
mod pictures;
mod reference;
mod source;
mod table;

//! Feeds the macro broken rigs. A proc-macro crate cannot be a dependency of a program, so its
//! modules are compiled in.

#![no_main]
#![expect(dead_code, reason = "the derive is left out")]

#[path = "../../../camera-macros/src/ast.rs"]
mod ast;
#[path = "../../../camera-macros/src/check/mod.rs"]
mod check;
#[path = "../../../camera-macros/src/compile.rs"]
mod compile;
#[path = "../../../camera-macros/src/expand/mod.rs"]
mod expand;
#[path = "../../../camera-macros/src/limits.rs"]
mod limits;
#[path = "../../../camera-macros/src/model.rs"]
mod model;
#[path = "../../../camera-macros/src/mutants/mod.rs"]
mod mutants;
#[path = "../../../camera-macros/src/names.rs"]
mod names;
#[path = "../../../camera-macros/src/parse/mod.rs"]
mod parse;
#[path = "../../../camera-macros/src/report.rs"]
mod report;
#[path = "../../../camera-macros/src/snapshot/mod.rs"]
mod snapshot;
#[path = "../../../camera-macros/src/tokens.rs"]
mod tokens;
#[path = "../../../camera-macros/src/value/mod.rs"]
mod value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mutants::exercise(bytes));

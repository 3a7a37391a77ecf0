//! Each page of the book, as the docs of a module, so that its code runs as doc tests.

// A rig's own warnings are deprecations.
#![doc(test(attr(deny(deprecated), allow(unused))))]

include!(concat!(env!("OUT_DIR"), "/pages.rs"));

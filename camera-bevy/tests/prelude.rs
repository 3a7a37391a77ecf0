//! Our preludes share no name with Bevy's. The compiler compares them whole, so no name can be
//! missed.
//!
//! Bevy's prelude grows with its features; `--features window` gives the wider check.

#![deny(ambiguous_glob_reexports, unfulfilled_lint_expectations)]

/// All three preludes at once.
pub mod together {
    pub use bevy::prelude::*;
    pub use camera_bevy::prelude::*;
    #[expect(unused_imports, reason = "camera-bevy's prelude holds all of it")]
    pub use camera_rig::prelude::*;
}

/// Proof that the check can fail.
#[expect(ambiguous_glob_reexports)]
pub mod colliding {
    mod ours {
        /// A name that Bevy has.
        #[derive(Debug)]
        pub struct Sphere;
    }

    pub use bevy::prelude::*;
    pub use ours::*;
}

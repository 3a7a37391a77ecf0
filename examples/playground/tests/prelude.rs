//! Our prelude shares no name with macroquad's. The compiler compares them whole, so no name can
//! be missed.

#![deny(ambiguous_glob_reexports, unfulfilled_lint_expectations)]

/// Both preludes at once.
pub mod together {
    pub use camera_rig::prelude::*;
    pub use macroquad::prelude::*;
}

/// Proof that the check can fail.
#[expect(ambiguous_glob_reexports)]
pub mod colliding {
    mod ours {
        /// A name that macroquad has.
        #[derive(Debug)]
        pub struct Camera3D;
    }

    pub use macroquad::prelude::*;
    pub use ours::*;
}

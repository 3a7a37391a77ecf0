//! Links a rig into a static library that has its own panic handler and no allocator.
//!
//! If anything used `std`, there would be two panic handlers. If anything used `alloc`, an
//! allocator would be missing. Either fails the build, on the host's own target.

#![no_std]

use camera_rig::prelude::*;

camera_rig! {
    rig Embedded {
        camera Main { body: DynamicOrbit, constraints: [Collide], aim: LookAt }
        zone Room[4] { priority: 1, volume: BoxVolume, body: Tripod }
        modifiers: [Damping, Shake]
    }
}

/// The camera's height after one frame.
#[unsafe(no_mangle)]
pub extern "C" fn camera_height(dt: f32) -> f32 {
    Embedded::new().update(dt, Target::at([0.0; 3])).position[1]
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

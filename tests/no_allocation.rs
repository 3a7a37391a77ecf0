//! Nothing that a rig does touches the heap.

use camera_rig::prelude::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

camera_rig! {
    rig Game {
        default: Explore,
        camera Explore { body: DynamicOrbit, constraints: [Collide], modifiers: [FovKick] }
        camera Eyes { priority: 2, body: FirstPerson, modifiers: [HeadBob, Lean] }
        zone Room[8] { priority: 1, volume: SphereVolume { radius: 9 }, body: Orbit }
        modifiers: [Composition, Damping, Recoil, Shake, Zoom]
    }
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations_in(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn a_rig_allocates_nothing_from_new_on() {
    let play = || {
        let mut rig = Game::new();
        for frame in 0..600_u16 {
            let camera = GameCamera::ALL[usize::from(frame / 7) % GameCamera::ALL.len()];
            rig.set_active(camera.id().parse().unwrap(), frame % 3 != 0);
            match frame % 50 {
                0 => rig.push(camera),
                10 => drop(rig.pop()),
                20 => rig.reblend(Seconds::new(0.2)),
                30 => rig.warp([1.0, 0.0, 0.0]),
                40 => rig.modifier("explore.fov_kick").unwrap().weight = 0.5,
                _ => rig.send(Impulse::shake(0.1)),
            }
            rig.look(Look::stick([1.0, 0.2], 0.016));
            let player = Target::at([0.03 * f32::from(frame), 0.0, 0.0]);
            black_box(rig.update_in(&mut |_: Sweep| Some(2.0), 0.016, player));
            black_box((rig.events().count(), rig.clone()));
        }
        rig.reset();
    };
    assert_eq!(allocations_in(play), 0);
}

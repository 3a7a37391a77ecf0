use camera_rig::prelude::*;

#[derive(Clone, Debug, Params)]
struct Sway {
    weight: f32,
    #[param(defualt = 1)]
    amount: f32,
    #[param(range = 5..=1)]
    speed: f32,
    #[param(required, default = 1s)]
    time: Seconds,
}

#[derive(Clone, Debug, Params)]
struct Pair(f32, f32);

fn main() {}

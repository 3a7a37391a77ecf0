fn main() {
    let mut rig = Game::new();
    let targets = GameTargets { player: Target::at([0.0; 3]), boss: None };
    rig.set_active(GameCamera::Duel, true);
    rig.request(GameCamera::Explore);
    rig.push(GameCamera::Duel);
    rig.look(Look::delta(Angle::ZERO, Angle::ZERO));
    rig.cameras.explore.body.offset = [0.0, 1.0, 0.0];
    rig.cameras.explore.body.half_life = Seconds::new(0.1);
    rig.cameras.explore.constraints.collide.radius = 0.3;
    rig.cameras.explore.lens = Lens::DEFAULT;
    rig.cameras.duel.aim.offset = [0.0; 3];
    rig.modifiers.quake.weight = 0.5;
    let shot: Shot<GameCamera> = rig.update(0.016, targets);
    let _: [f32; 3] = shot.position;
    let _: Result<GameCamera, _> = "duel".parse();
    let _ = GameCamera::ALL.map(GameCamera::id);
    let _ = [rig.clone(), Game::default()];
    let _ = rig.events().count();
    let _ = Game::LAYOUT.name();
    println!("{rig:?} {}", GameCamera::Duel);
}

//! The table of cameras and zones.

use super::{id, width_of};
use camera_runtime::__private::{Claim, Decision, Generated, ManagerKind};
use core::fmt::{self, Formatter};

/// The states in which a pool's slots are only counted.
const QUIET: [Claim; 3] = [Claim::Outside, Claim::Off, Claim::Never];

pub(super) fn write_table<R: Generated>(
    rig: &R,
    decision: &Decision<'_, R::__Size>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let (plan, director) = (R::__PLAN, rig.__parts().2);
    let shown = director.shot(R::__CAMERAS).camera;
    let ids = (0..R::__CAMERAS.len()).map(id::<R>).map(width_of);
    let width = ids.fold("camera".len(), usize::max);
    writeln!(f, "\n  {:width$}  priority  share  alpha  state", "camera")?;
    for camera in plan.cameras {
        let write_start = |mark: char, id: &dyn fmt::Display, f: &mut Formatter<'_>| {
            write!(f, "{mark} {id:width$}  ")?;
            match camera.priority {
                Some(priority) => write!(f, "{priority:>8}"),
                None => write!(f, "{:>8}", if camera.claims { "lowest" } else { "never" }),
            }
        };
        let mut counts = [0_usize; QUIET.len()];
        for index in camera.indices() {
            let id = R::__CAMERAS[index];
            let claim = decision.claim(index);
            let share = director.share(index);
            let is_winner = id == shown || director.winner() == Some(index);
            let is_requested = decision.is_requested(index);
            let is_quiet = camera.pool.is_some() && share == 0.0 && !is_winner && !is_requested;
            if let Some(state) = QUIET.iter().position(|&quiet| is_quiet && quiet == claim) {
                counts[state] += 1;
                continue;
            }
            write_start(if is_winner { '>' } else { ' ' }, &id, f)?;
            match share > 0.0 || is_winner {
                true => write!(f, "  {:>4.0}%", 100.0 * share),
                false => write!(f, "  {:>5}", "-"),
            }?;
            match director.alpha(index) {
                Some(alpha) => write!(f, "  {alpha:>5.2}  "),
                None if director.is_inside(index) => write!(f, "  timed  "),
                None => write!(f, "  {:>5}  ", "-"),
            }?;
            write_claim(claim, camera.is_zone(), f)?;
            let is_mixed = director.winner().is_some_and(|winner| {
                R::__TABLE.camera(winner).is_a(ManagerKind::Mix)
                    && R::__TABLE.camera(winner).members().contains(&index)
            });
            let is_leaving = share > 0.0 && !is_winner && !is_mixed && claim != Claim::Claims;
            if is_leaving {
                f.write_str("; still in the picture")?;
            }
            f.write_str(if is_requested { "; requested\n" } else { "\n" })?;
        }
        for (count, claim) in counts.into_iter().zip(QUIET).filter(|it| it.0 > 0) {
            write_start(' ', &camera.id, f)?;
            let plural = if count == 1 { "" } else { "s" };
            write!(f, "      -      -  {count} slot{plural}: ")?;
            write_claim(claim, true, f)?;
            writeln!(f)?;
        }
    }
    Ok(())
}

fn write_claim(claim: Claim, is_zone: bool, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match claim {
        Claim::Pushed => "pushed",
        Claim::Claims if is_zone => "claims: the subject is inside",
        Claim::Claims => "claims: switched on",
        Claim::Waits => "waits out its delay",
        Claim::Never => "never claims",
        Claim::NoMember => "none of its members can show",
        Claim::Off => "switched off",
        Claim::Outside => "the subject is outside",
        Claim::Lacks(target) => return write!(f, "its target `{target}` is absent"),
    })
}

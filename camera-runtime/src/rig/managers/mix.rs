//! `mix`

use super::ManagerMut;
use crate::parts::stand_in::NoStages;
use crate::{Params, Seconds};

/// Shows its members together, by weights that the game sets. All of them run while it shows.
#[derive(Clone, Debug, Params)]
pub struct Mix<const N: usize> {
    /// How much each member counts, in the order of `of`; at first 1, 0, …. Only their ratios
    /// matter. While all are 0, the last mix stays.
    #[param(default = first_alone(), range = 0..)]
    pub weights: [f32; N],
    /// How quickly the mix follows its weights.
    #[param(default = 0s)]
    pub half_life: Seconds,
    #[state(default = NoStages::NEW)]
    no_stages: NoStages,
}

const fn first_alone<const N: usize>() -> [f32; N] {
    let mut weights = [0.0; N];
    if N > 0 {
        weights[0] = 1.0;
    }
    weights
}

impl<const N: usize> Mix<N> {
    #[doc(hidden)]
    pub const fn __manager<C>(&mut self) -> ManagerMut<'_, C> {
        ManagerMut::Mix(&mut self.weights, self.half_life)
    }
}

super::stands_as_camera!([const N: usize] Mix<N>);

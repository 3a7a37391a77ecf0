//! The blend table.

use super::Plan;
use crate::Blend;

/// A row of the blend table. Its ends are indices into [`Plan::cameras`]; `None` is any camera.
#[derive(Debug)]
pub struct BlendRule {
    pub from: Option<usize>,
    pub to: Option<usize>,
    pub blend: Blend,
}

/// One end of a change of camera: a camera, and the manager that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct End {
    pub camera: usize,
    pub manager: Option<usize>,
}

impl End {
    pub const fn of(camera: usize) -> Self {
        let manager = None;
        Self { camera, manager }
    }

    #[inline]
    pub fn map(self, convert: impl Fn(usize) -> usize) -> Self {
        Self {
            camera: convert(self.camera),
            manager: self.manager.map(convert),
        }
    }

    /// How exactly the end of a row names this one, if it matches.
    #[inline]
    fn fit(self, named: Option<usize>) -> Option<u8> {
        match named {
            None => Some(0),
            Some(named) if named == self.camera => Some(2),
            named => (named == self.manager).then_some(1),
        }
    }
}

impl Plan {
    /// The most exact row of the table that matches.
    #[inline]
    pub(crate) fn rule(&self, from: End, to: End) -> Option<&BlendRule> {
        let is_within = from.manager.is_some() && from.manager == to.manager;
        let fits = self.blends.iter().filter_map(|rule| {
            match (to.fit(rule.to)?, from.fit(rule.from)?) {
                // `_ -> Intro` and `Intro -> _` are the ways in and out, and not those within.
                (1, 0) | (0, 1) if is_within => None,
                fit => Some((fit, rule)),
            }
        });
        fits.max_by_key(|&(fit, _)| fit).map(|(_, rule)| rule)
    }
}

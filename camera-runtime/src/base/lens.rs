//! How much of the world a camera takes in.

use crate::Angle;

/// A perspective or an orthographic projection.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    /// The field of view in radians, or the height in world units.
    size: f32,
    /// The share of it that comes from orthographic lenses: 0 or 1, except in a blend.
    ortho_share: f32,
}

impl Lens {
    /// A perspective lens of 60°.
    pub const DEFAULT: Self = Self::perspective(Angle::degrees(60.0));
    /// The narrowest and the widest field of view, in radians.
    #[doc(hidden)]
    pub const FOV_LIMITS: (f32, f32) = (0.01_f32.to_radians(), 179.0_f32.to_radians());
    /// The least and the greatest height of an orthographic view.
    #[doc(hidden)]
    pub const HEIGHT_LIMITS: (f32, f32) = (1e-6, crate::base::math::FAR);

    /// A perspective lens with this vertical field of view.
    #[inline]
    pub const fn perspective(fov: Angle) -> Self {
        Self {
            size: fov.as_radians(),
            ortho_share: 0.0,
        }
    }

    /// An orthographic lens that shows this height of the world.
    #[inline]
    pub const fn orthographic(height: f32) -> Self {
        Self {
            size: height,
            ortho_share: 1.0,
        }
    }

    /// The vertical field of view, if the lens is a perspective one.
    #[inline]
    pub const fn fov(self) -> Option<Angle> {
        if self.is_orthographic() {
            None
        } else {
            Some(Angle::radians(self.size))
        }
    }

    /// The height of the view, if the lens is an orthographic one.
    #[inline]
    pub const fn ortho_height(self) -> Option<f32> {
        if self.is_orthographic() {
            Some(self.size)
        } else {
            None
        }
    }

    /// The same kind of lens, with its field of view or its height multiplied by `factor`.
    #[inline]
    #[must_use]
    pub const fn scaled(mut self, factor: f32) -> Self {
        self.size *= factor;
        self
    }

    /// The height of the world that the lens shows at `depth` in front of the camera.
    #[inline]
    pub fn height_at(self, depth: f32) -> f32 {
        if self.is_orthographic() {
            self.size
        } else {
            2.0 * depth * libm::tanf(0.5 * self.size)
        }
    }

    /// The same kind of lens, sized to show `height` at `depth` in front of the camera.
    #[must_use]
    pub fn showing(self, height: f32, depth: f32) -> Self {
        if self.is_orthographic() {
            Self::orthographic(height)
        } else {
            Self::perspective(Angle::atan2(0.5 * height, depth) * 2.0)
        }
    }

    /// The lens that is as wide at `aspect` as this one is at `min_aspect`, if that is the greater.
    #[inline]
    pub(crate) fn keeping_width(self, min_aspect: f32, aspect: f32) -> Self {
        if min_aspect > 0.0 && aspect < min_aspect {
            let wider = self.showing(self.height_at(1.0) * (min_aspect / aspect), 1.0);
            return wider.made_usable().unwrap_or(self);
        }
        self
    }

    /// Whether a renderer can build a projection from it as it is.
    #[inline(always)]
    pub(crate) const fn is_usable(self) -> bool {
        self.is_within(Self::FOV_LIMITS)
            || (self.is_orthographic() && self.is_within(Self::HEIGHT_LIMITS))
    }

    #[inline(always)]
    const fn is_within(self, (min, max): (f32, f32)) -> bool {
        crate::base::math::is_between(self.size, min, max)
    }

    #[inline]
    pub(crate) const fn is_identical(self, other: Self) -> bool {
        self.size.to_bits() == other.size.to_bits()
            && self.ortho_share.to_bits() == other.ortho_share.to_bits()
    }

    /// The lens a share `t` of the way to another, if that is of the same kind.
    #[inline]
    pub(crate) fn toward(mut self, other: Self, t: f32) -> Option<Self> {
        self.size = crate::base::math::lerp(self.size, other.size, t);
        (self.is_orthographic() == other.is_orthographic()).then_some(self)
    }

    #[inline(always)]
    const fn is_orthographic(self) -> bool {
        self.ortho_share > 0.5
    }

    /// The same size, as the kind that is a share `t` of the way to that of `other`.
    #[inline]
    pub(crate) fn kind_toward(mut self, other: Self, t: f32) -> Self {
        self.ortho_share = crate::base::math::lerp(self.ortho_share, other.ortho_share, t);
        if self.ortho_share == 0.5 && other.is_orthographic() {
            self.ortho_share = 0.5_f32.next_up();
        }
        self
    }

    /// The same size, with the kind and the share of `kind`.
    #[inline]
    pub(crate) const fn of_kind(mut self, kind: Self) -> Self {
        self.ortho_share = kind.ortho_share;
        self
    }

    #[inline]
    pub(crate) const fn ortho_share(self) -> f32 {
        self.ortho_share
    }

    /// How near a blend has brought it to a change of kind, from 0 to 1.
    #[inline]
    pub(crate) fn nearness_to_change(self) -> f32 {
        1.0 - (2.0 * self.ortho_share - 1.0).abs()
    }

    /// The nearest usable lens, unless its size is not finite.
    pub(crate) fn made_usable(mut self) -> Option<Self> {
        let (min, max) = if self.is_orthographic() {
            Self::HEIGHT_LIMITS
        } else {
            Self::FOV_LIMITS
        };
        let finite = self.size.is_finite();
        self.size = crate::base::math::clamp(self.size, min, max);
        finite.then_some(self)
    }
}

impl Default for Lens {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl core::fmt::Debug for Lens {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.fov() {
            Some(fov) => f.debug_tuple("Perspective").field(&fov).finish(),
            None => f.debug_tuple("Orthographic").field(&self.size).finish(),
        }
    }
}

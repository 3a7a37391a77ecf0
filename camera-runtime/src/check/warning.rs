//! What a rig can `#[allow]`: doubtful layouts, which are warnings, and mistakes, which are errors.

use crate::contract::check::{Message, check};

/// `Warning::<{ condition }>::name` warns where `name` stands, if the condition holds. A macro on stable
/// Rust has one way to warn: to use something deprecated.
#[derive(Debug)]
pub struct Warning<const APPLIES: bool>;

macro_rules! warnings {
    ($($name:ident: $note:literal,)*) => {
        #[doc(hidden)]
        #[allow(non_upper_case_globals)]
        impl Warning<true> {
            $(#[deprecated = $note] pub const $name: () = ();)*
        }

        #[doc(hidden)]
        #[allow(non_upper_case_globals)]
        impl Warning<false> {
            $(pub const $name: () = ();)*
        }
    };
}

warnings! {
    hidden_zone: "this zone never shows, because it lies wholly inside the fully faded-in part of \
        a zone with a higher priority; raise its priority or move it, or write \
        `#[allow(hidden_zone)]` before it",
    shallow_zone: "this zone never shows whole, because no point in it is as deep as its fade \
        (2.5 by default); make it wider, give it a smaller `fade: Fade::depth(..)` or \
        `fade: Fade::TIMED`, or write `#[allow(shallow_zone)]` before it",
    buried_zone: "this zone never shows, because the default camera is active and has a higher \
        priority; raise this one, take `priority` off the default camera, or write \
        `#[allow(buried_zone)]` before the zone",
    muted_effect: "this smooths away a sharp modifier that runs before it, such as `Recoil`, \
        `Shake` or `Landing`; put it first (a camera's list runs before the rig's), or write \
        `#[allow(muted_effect)]` before it",
    rolled_pixels: "this cannot keep pixels whole while a shake rolls the picture; give the shake \
        `max_roll: 0deg`, or write `#[allow(rolled_pixels)]` before this",
}

/// `Mistake::name(condition)` stops the compilation at its caller, if the condition holds.
#[derive(Debug)]
pub struct Mistake;

macro_rules! mistakes {
    ($($name:ident: $note:literal,)*) => {
        #[doc(hidden)]
        impl Mistake {
            $(#[track_caller]
            pub const fn $name(applies: bool) {
                if applies {
                    check(&Some(Message::of(&[$note])));
                }
            })*
        }
    };
}

mistakes! {
    missing_ortho: "this camera shows nothing, because it has a perspective lens and lies in the \
        plane of its subject; give it the height of its view, as in `ortho: 9`, or write \
        `#[allow(missing_ortho)]` before it",
    dead_modifier: "this modifier never applies, because no camera that it runs for has one of \
        its `views`; remove it, give it `views: Views::ALL`, give the camera another `view`, or \
        write `#[allow(dead_modifier)]` before it",
    useless_inherit: "`inherit` does nothing here, because this blend leads to no body that adopts \
        a pose or look angles; remove it, use a body that does, such as `DynamicOrbit`, or write \
        `#[allow(useless_inherit)]` before the blend",
    short_take: "this take never shows whole, because its time counts from the start of its blend, \
        which is longer; lengthen the take, shorten its `via`, or write `#[allow(short_take)]` \
        before it",
}

//! Numbers as a rig's text has them, written so that they read back to the same bits.

use super::{Fresh, ParamValue};
use crate::base::text::Text;
use crate::{Angle, Seconds};
use core::fmt::{self, Write};

/// Room for the text of a number.
type Buffer = Text<64>;

/// A unit's suffix, and what a number with it makes.
type Suffix = (&'static str, fn(f32) -> ParamValue);

const PLAIN: Suffix = ("", ParamValue::Number);
const MILLISECONDS: Suffix = ("ms", |number| Seconds::millis(number).into());
const SECONDS: Suffix = ("s", |number| Seconds::new(number).into());
const DEGREES: Suffix = ("deg", |number| Angle::degrees(number).into());
const RADIANS: Suffix = ("rad", |number| Angle::radians(number).into());

/// Reads a number with any unit, as people type it. A whole one with no unit is an `Int`, if that is wanted.
pub fn read_number(text: &str, int_wanted: bool) -> Option<ParamValue> {
    let mut buffer = Buffer::FRESH;
    for letter in text.chars() {
        match letter {
            '_' => Ok(()),
            '−' => buffer.write_char('-'),
            '°' | 'º' => buffer.write_str(DEGREES.0),
            _ => buffer.write_char(letter.to_ascii_lowercase()),
        }
        .ok()?;
    }
    let mut units = [MILLISECONDS, SECONDS, DEGREES, RADIANS, PLAIN].into_iter();
    let (digits, (suffix, make)) =
        units.find_map(|unit| Some((buffer.as_str().strip_suffix(unit.0)?.trim_end(), unit)))?;
    let int = match digits.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16),
        Some(("0b", digits)) => i64::from_str_radix(digits, 2),
        _ => digits.parse(),
    };
    // The macro too goes by way of an `f64`.
    let number = digits.parse::<f64>().ok();
    let whole = number.filter(|&it| it == (it as i64) as f64);
    match int.ok().or(whole.map(|it| it as i64)) {
        Some(int) if int_wanted && suffix.is_empty() => Some(ParamValue::Int(int)),
        _ => Some(make(number? as f32)),
    }
}

pub(super) fn write_plain(number: f32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match number {
        f32::INFINITY => f.write_str("f32::INFINITY"),
        f32::NEG_INFINITY => f.write_str("f32::NEG_INFINITY"),
        _ if number.is_nan() => f.write_str("f32::NAN"),
        // `-0` is a whole number, which has no sign.
        0.0 if number.is_sign_negative() => f.write_str("-0.0"),
        _ => {
            let mut buffer = Buffer::FRESH;
            write!(buffer, "{number:?}")?;
            let text = buffer.as_str();
            // Rounding twice, by way of an `f64`, can land on a neighbour.
            match text.parse::<f64>().is_ok_and(|read| read as f32 == number) {
                true => f.write_str(text.strip_suffix(".0").unwrap_or(text)),
                false => write!(f, "{:?}", f64::from(number)),
            }
        }
    }
}

pub(super) fn write_time(time: Seconds, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let seconds = time.as_secs();
    let is_short = (0.0001..1.0).contains(&seconds);
    let usual = is_short.then_some((MILLISECONDS, seconds * 1000.0));
    write_measure(seconds, usual, (SECONDS, "Seconds::new"), f)
}

pub(super) fn write_angle(angle: Angle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let usual = Some((DEGREES, angle.as_degrees()));
    write_measure(angle.as_radians(), usual, (RADIANS, "Angle::radians"), f)
}

/// Writes `exact` in the usual unit, in which it is about `near`, or else in the base unit.
fn write_measure(
    exact: f32,
    usual: Option<(Suffix, f32)>,
    (base, constructor): (Suffix, &str),
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if !exact.is_finite() {
        return write!(f, "{constructor}({})", ParamValue::Number(exact));
    }
    let usual = usual.and_then(|((suffix, make), near)| {
        let rounded = [1.0, 1e1, 1e2, 1e3, 1e4]
            .map(|scale| (libm::round(f64::from(near) * scale) / scale) as f32);
        let nearest = [near, near.next_up(), near.next_down()];
        let mut numbers = rounded.into_iter().chain(nearest);
        let is_exact = |&number: &f32| make(number).is_same(base.1(exact));
        Some((numbers.find(is_exact)?, suffix))
    });
    let (number, suffix) = usual.unwrap_or((exact, base.0));
    write_plain(number, f)?;
    f.write_str(suffix)
}

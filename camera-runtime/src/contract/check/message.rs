//! Error messages, put together in a const.

use crate::base::Fresh;
use crate::base::text::Text;

/// The outcome of a check: nothing, or what to tell the user.
pub type Verdict = Option<Message>;

/// Stops the compilation if there is a message, with an error at the caller.
///
/// # Panics
/// With the message, if there is one.
#[track_caller]
pub const fn check(verdict: &Verdict) {
    if let Some(message) = verdict {
        panic!("{}", message.as_str());
    }
}

/// What to tell the user. A piece that does not fit is left out.
pub type Message = Text<480>;

impl Message {
    /// These pieces of text, one after another.
    pub const fn of(parts: &[&str]) -> Self {
        Self::FRESH.and(parts)
    }

    /// A template with each `{}` replaced by the next of the values, as `format!` would do.
    pub(crate) const fn fill(template: &str, mut values: &[&str]) -> Self {
        let (mut message, mut rest, mut at) = (Self::FRESH, template, 0);
        while let [value, others @ ..] = values {
            if rest.as_bytes()[at] == b'{' && rest.as_bytes()[at + 1] == b'}' {
                message = message.and(&[rest.split_at(at).0, value]);
                (rest, values, at) = (rest.split_at(at + 2).1, others, 0);
            } else {
                at += 1;
            }
        }
        message.and(&[rest])
    }

    pub(crate) const fn and(mut self, mut parts: &[&str]) -> Self {
        while let [part, rest @ ..] = parts {
            self.push(part);
            parts = rest;
        }
        self
    }

    /// Goes on from the name of a value to say that it is not in its range.
    pub(crate) const fn out_of_range(self, value: f32, unit: &str, range: &str) -> Self {
        let start = self.and(&["is "]).number(value);
        start.and(&[unit, ", but must be ", range])
    }

    /// Adds names in backticks, with commas between them.
    pub(crate) const fn names(mut self, mut names: &[&str]) -> Self {
        while let [name, rest @ ..] = names {
            self = self.and(&["`", name, if rest.is_empty() { "`" } else { "`, " }]);
            names = rest;
        }
        self
    }

    pub(crate) const fn integer(self, value: i128) -> Self {
        const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let start = match value {
            0..10 => self,
            -9..0 => self.and(&["-"]),
            _ => self.integer(value / 10),
        };
        start.and(&[DIGITS[(value % 10).unsigned_abs() as usize]])
    }

    /// Adds a number, to six significant digits.
    pub(crate) const fn number(mut self, value: f32) -> Self {
        if value < 0.0 {
            self = self.and(&["-"]);
        }
        let size = value.abs() as f64;
        if !size.is_finite() {
            return self.and(&[if size.is_nan() { "NaN" } else { "infinity" }]);
        }
        if size >= 1e15 || (size > 0.0 && size < 1e-9) {
            return self.scientific(size);
        }
        let mut scale = 1_i128;
        while size > 0.0 && size * (scale as f64) < 1e5 {
            scale *= 10;
        }
        let mut digits = (size * scale as f64 + 0.5) as i128;
        self = self.integer(digits / scale);
        digits %= scale;
        if digits > 0 {
            self = self.and(&["."]);
        }
        while digits > 0 {
            scale /= 10;
            self = self.integer(digits / scale);
            digits %= scale;
        }
        self
    }

    const fn scientific(self, mut size: f64) -> Self {
        let (step, mark) = if size < 1.0 { (10.0, "e-") } else { (0.1, "e") };
        let mut exponent = 0;
        while size < 0.999_995 || size >= 9.999_95 {
            size *= step;
            exponent += 1;
        }
        self.number(size as f32).and(&[mark]).integer(exponent)
    }
}

/// Whether two texts are the same, which `==` cannot say in a const.
pub(crate) const fn same_text(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([first_a, rest_a @ ..], [first_b, rest_b @ ..]) = (a, b)
        && *first_a == *first_b
    {
        (a, b) = (rest_a, rest_b);
    }
    a.is_empty() && b.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_they_were_typed() {
        let cases = [
            (0.0, "0"),
            (-2.5, "-2.5"),
            (0.05, "0.05"),
            (1200.0, "1200"),
            (95.0_f32.to_radians().to_degrees(), "95"),
            (3e20, "3e20"),
            (1e-12, "1e-12"),
            (f32::NEG_INFINITY, "-infinity"),
        ];
        for (value, text) in cases {
            assert_eq!(Message::of(&[]).number(value).as_str(), text);
        }
    }
}

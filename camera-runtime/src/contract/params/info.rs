//! What a declaration says about one parameter.

/// One parameter of a stage, as its declaration describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParamInfo {
    /// The field's name.
    pub name: &'static str,
    /// The field's doc comment.
    pub docs: &'static str,
    /// The field's type, as written.
    pub type_name: &'static str,
    /// The default, as written. It is empty where the field starts as zero, none or empty.
    pub default: &'static str,
    /// The values that it may take. For a vector or a list, each element must be in range.
    pub range: Option<ParamRange>,
    /// Whether a rig must give it.
    pub required: bool,
    /// An option or a switch beside it. While that is on, this parameter does nothing.
    pub overridden_by: Option<&'static str>,
}

impl ParamInfo {
    #[doc(hidden)]
    pub const fn __new(
        [name, docs, type_name, default]: [&'static str; 4],
        range: Option<ParamRange>,
        required: bool,
    ) -> Self {
        Self {
            name,
            docs,
            type_name,
            default,
            range,
            required,
            overridden_by: None,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn __overridden_by(mut self, name: &'static str) -> Self {
        self.overridden_by = Some(name);
        self
    }
}

/// The limits of a parameter, both included. Times are in seconds and angles in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParamRange {
    /// The lowest value, or −∞.
    pub min: f32,
    /// The highest value, or ∞.
    pub max: f32,
    /// The range in words, such as `from -89deg to 89deg`.
    pub text: &'static str,
}

impl ParamRange {
    #[doc(hidden)]
    pub const fn __new(min: f32, max: f32, text: &'static str) -> Self {
        Self { min, max, text }
    }

    /// Whether the value is in range. NaN is not.
    pub const fn contains(&self, value: f32) -> bool {
        value >= self.min && value <= self.max
    }
}

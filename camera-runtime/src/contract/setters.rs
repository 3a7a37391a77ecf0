//! The methods by which a game makes a blend or a fade at run time.

/// For each field, a const method of that name that gives a copy with another value in it.
macro_rules! setters {
    ($($field:ident: $Type:ty),+ $(,)?) => {$(
        #[doc = concat!("The same, with another [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $field: $Type) -> Self {
            Self { $field, ..self }
        }
    )+};
}

pub(super) use setters;

//! What is wrong with a stage's parameters, found in a const.

use super::message::{Message, Verdict, same_text};
use crate::base::Fresh;
use crate::contract::params::ParamInfo;
use crate::{Angle, List, Seconds};

#[derive(Clone, Copy, Debug)]
enum Problem {
    NotANumber,
    /// The value, in the unit that follows it.
    OutOfRange(f32, &'static str),
    Empty,
    TooLong {
        len: usize,
        capacity: usize,
        can_grow: bool,
    },
    /// Its value cannot be looked into, so only the rig's text can say whether it was given.
    MustBeWritten,
    Contradiction(&'static str),
}

/// A problem, with the struct and the parameter that have it. They may be nested ones.
#[derive(Clone, Copy, Debug)]
struct ParamFinding {
    owner: &'static str,
    param: &'static ParamInfo,
    problem: Problem,
}

/// What the fields with a `role` tell the checks of a whole rig.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Facts {
    /// The eye has no Z, and so in 2D lies in the plane of its subject.
    pub is_flat: bool,
    /// It rolls the picture.
    pub rolls: bool,
    /// It rounds the picture to a grid.
    pub snaps: bool,
}

/// The first finding of each of a struct's `N` parameters. The derive fills it in.
#[derive(Clone, Copy, Debug)]
pub struct Findings<const N: usize> {
    owner: &'static str,
    params: &'static [ParamInfo],
    findings: [Option<ParamFinding>; N],
    /// The index of the parameter that the checks are about.
    pub selected: usize,
    /// The struct's own word on whether its parameters contradict each other.
    pub contradiction: Option<&'static str>,
    /// What its fields with a `role` have said.
    pub facts: Facts,
}

impl<const N: usize> Findings<N> {
    /// No findings yet, for the struct called `owner`.
    pub const fn new(owner: &'static str, params: &'static [ParamInfo]) -> Self {
        Self {
            owner,
            params,
            findings: [None; N],
            contradiction: None,
            selected: 0,
            facts: Facts::FRESH,
        }
    }

    /// Checks a plain number.
    pub const fn number(&mut self, value: f32) {
        self.measure(value, value, "");
    }

    /// Checks a time.
    pub const fn time(&mut self, value: Seconds) {
        self.measure(value.as_secs(), value.as_secs(), "s");
    }

    /// Checks an angle.
    pub const fn angle(&mut self, value: Angle) {
        self.measure(value.as_radians(), value.as_degrees(), "deg");
    }

    /// Checks the length of a list. It `can_grow` if the struct's one argument is its capacity.
    pub const fn list<T, const CAPACITY: usize>(
        &mut self,
        list: &List<T, CAPACITY>,
        can_grow: bool,
    ) {
        let (len, capacity) = (list.written_len(), CAPACITY);
        if len > capacity {
            self.note(Problem::TooLong {
                len,
                capacity,
                can_grow,
            });
        } else if len == 0 && self.params[self.selected].required {
            self.note(Problem::Empty);
        }
    }

    /// Takes over the first finding of a nested struct.
    pub const fn nested<const M: usize>(&mut self, inner: &Findings<M>) {
        let mut index = 0;
        while index < M && self.findings[self.selected].is_none() {
            self.findings[self.selected] = inner.findings[index];
            index += 1;
        }
        if let Some(contradiction) = inner.contradiction {
            self.note(Problem::Contradiction(contradiction));
        }
    }

    /// Takes a field with `role = eye`.
    pub const fn eye(&mut self, place: [f32; 3]) {
        self.facts.is_flat = place[2] == 0.0;
    }

    /// Takes a field with `role = roll`.
    pub const fn roll(&mut self, angle: Angle) {
        self.facts.rolls |= angle.as_radians() != 0.0;
    }

    /// Takes a field with `role = grid`.
    pub const fn grid(&mut self, cells_per_unit: f32) {
        self.facts.snaps |= cells_per_unit > 0.0;
    }

    /// Marks a required parameter whose type is generic.
    pub const fn must_be_written(&mut self) {
        self.note(Problem::MustBeWritten);
    }

    /// The verdict on a parameter that the rig gives.
    pub const fn written(&self, name: &str) -> Verdict {
        let mut index = 0;
        while index < N {
            if let Some(finding) = self.findings[index]
                && !matches!(finding.problem, Problem::MustBeWritten)
                && same_text(self.params[index].name, name)
            {
                return Some(finding.describe(true));
            }
            index += 1;
        }
        None
    }

    /// The verdict on all that is not `written`, and on the parameters together.
    ///
    /// An `incomplete` struct, as in a pool or a preset, may leave out what is required.
    pub const fn rest(&self, written: &[&str], has_preset: bool, incomplete: bool) -> Verdict {
        let (mut index, mut valid) = (0, true);
        while index < N {
            if let Some(finding) = self.findings[index] {
                let unknown = matches!(finding.problem, Problem::MustBeWritten);
                let is_overridden =
                    matches!(finding.param.overridden_by, Some(by) if contains(written, by));
                let excused = (incomplete && finding.is_missing())
                    || (unknown && (has_preset || is_overridden));
                if !excused && !contains(written, self.params[index].name) {
                    return Some(finding.describe(false));
                }
                valid &= unknown;
            }
            index += 1;
        }
        match self.contradiction {
            Some(contradiction) if valid => {
                Some(Message::fill("in `{}`, {}", &[self.owner, contradiction]))
            }
            _ => None,
        }
    }

    const fn measure(&mut self, value: f32, shown: f32, unit: &'static str) {
        if value.is_nan() {
            self.note(Problem::NotANumber);
        } else if let Some(range) = self.params[self.selected].range
            && !range.contains(value)
        {
            self.note(Problem::OutOfRange(shown, unit));
        }
    }

    const fn note(&mut self, problem: Problem) {
        if self.findings[self.selected].is_none() {
            self.findings[self.selected] = Some(ParamFinding {
                owner: self.owner,
                param: &self.params[self.selected],
                problem,
            });
        }
    }
}

impl ParamFinding {
    const fn is_missing(&self) -> bool {
        use Problem::{Empty, MustBeWritten, NotANumber};
        self.param.required && matches!(self.problem, NotANumber | Empty | MustBeWritten)
    }

    const fn describe(&self, written: bool) -> Message {
        let (owner, name) = (self.owner, self.param.name);
        if self.is_missing() && !written {
            let values = [owner, name, owner, name, example(self.param.type_name)];
            return Message::fill("`{}` needs `{}`; write `{} { {}: {} }`", &values);
        }
        let start = Message::fill("`{}` of `{}` ", &[name, owner]);
        let range = match self.param.range {
            Some(range) => range.text,
            None => "a number",
        };
        match self.problem {
            Problem::NotANumber => start.and(&["is NaN, but must be ", range]),
            Problem::OutOfRange(value, unit) => start.out_of_range(value, unit, range),
            Problem::Empty | Problem::MustBeWritten => start.and(&["must not be empty"]),
            Problem::TooLong {
                len,
                capacity,
                can_grow,
            } => {
                let start = start.and(&["has "]).integer(len as i128);
                let start = start.and(&[" entries, but room for "]);
                let start = start.integer(capacity as i128).and(&["; shorten it"]);
                if !can_grow {
                    return start;
                }
                let start = start.and(&[", or make room with `", owner, "::<"]);
                start.integer(len as i128).and(&[">`"])
            }
            Problem::Contradiction(contradiction) => start.and(&["is not valid: ", contradiction]),
        }
    }
}

/// How a value of this type is written.
const fn example(type_name: &str) -> &'static str {
    match type_name.as_bytes() {
        b"[f32; 3]" => "(x, y, z)",
        b"[f32; 2]" => "(x, y)",
        b"f32" => "1",
        b"Seconds" => "1s",
        b"Angle" => "45deg",
        [b'L', b'i', b's', b't', ..] => "[.., ..]",
        _ => "..",
    }
}

pub(crate) const fn contains(mut names: &[&str], name: &str) -> bool {
    while let [first, rest @ ..] = names {
        if same_text(first, name) {
            return true;
        }
        names = rest;
    }
    false
}

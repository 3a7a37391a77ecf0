//! Reads a file into a draft of a rig, and checks the result as a whole.

mod assign;
mod document;
mod index;

pub use document::{Document, words};
pub use index::{Root, RootIndex};

use super::common::*;
use super::error::{Error, Mistake, excerpt};
use crate::tuning::Path;
use crate::tuning::check::new_contradictions;
use assign::{Assigner, Cursor};
use camera_runtime::Rig;
use camera_runtime::tree::RigTree;
use index::Entry;
use std::collections::{BTreeMap, BTreeSet};

/// What is known of one type of rig.
pub struct Reader<R> {
    pub index: RootIndex,
    pub declared: Box<R>,
}

/// The index in the document of the setting for each path that a file sets.
pub type Lines = BTreeMap<Path, usize>;

/// The lines that set a path, or something under it.
pub fn lines_under<'l>(
    lines: &'l Lines,
    path: &'l Path,
) -> impl Iterator<Item = (&'l Path, &'l usize)> {
    lines
        .range(path..)
        .take_while(|(other, _)| path.holds(other))
}

impl<R: Rig> Reader<R> {
    pub fn new() -> Self {
        let declared = Box::<R>::default();
        let index = RootIndex::of(&*declared);
        Self { index, declared }
    }

    /// Sets all that a document names, and also gives the lines that it ignored. After an error the
    /// draft is of no use.
    ///
    /// A contradiction that the rig had `before` is the game's, and no mistake of the file.
    pub fn apply(
        &self,
        draft: &mut R,
        document: &Document<'_>,
        before: &R,
    ) -> Result<(Lines, Vec<Mistake>), Error> {
        let mut review = Review {
            document,
            lines: Lines::new(),
            mistakes: document.mistakes.clone(),
            ignored: Vec::new(),
        };
        let mut spoilt = BTreeSet::new();
        for (number, setting) in document.settings.iter().enumerate() {
            let (entry, words) = match self.index.find(&setting.key) {
                Ok(found) => found,
                Err(mistake) => {
                    review.report(number, mistake);
                    continue;
                }
            };
            let known_mistakes = review.mistakes.len();
            review.set(number, entry, &words, draft, &*self.declared);
            if review.mistakes.len() > known_mistakes {
                spoilt.insert(entry.root);
            }
        }
        review.find_overlaps();
        let parts = self.index.roots.keys().filter(|root| root.switch.is_none());
        for root in parts.filter(|root| !spoilt.contains(root)) {
            if let [Some(before), Some(after)] =
                [before, &*draft].map(|rig| rig.part(root.owner, root.key))
            {
                let report =
                    &mut |path, cause| review.report_contradiction(&self.index, &path, cause);
                new_contradictions(*root, [before, after], R::LAYOUT.axes(), report);
            }
        }
        Error::unless_empty(review.mistakes).map(|()| (review.lines, review.ignored))
    }
}

struct Review<'d> {
    document: &'d Document<'d>,
    lines: Lines,
    mistakes: Vec<Mistake>,
    ignored: Vec<Mistake>,
}

impl Review<'_> {
    fn line_of(&self, setting: usize) -> usize {
        self.document.settings[setting].line
    }

    fn report(&mut self, setting: usize, mut mistake: Mistake) {
        mistake.line = mistake.line.or(Some(self.line_of(setting)));
        let key = self.document.settings[setting].key.join(".");
        match mistake.is_retired {
            true => self.ignored.push(mistake.about(&key)),
            false => self.mistakes.push(mistake.about(&key)),
        }
    }

    fn set(
        &mut self,
        setting: usize,
        entry: &Entry,
        words: &[&str],
        draft: &mut dyn RigTree,
        declared: &dyn RigTree,
    ) {
        let (root, info) = (entry.root, entry.info);
        let Some(param) = root.get_mut(draft) else {
            return;
        };
        if let Some(kind) = entry.lens {
            param.set_value(kind);
        }
        let mut steps = Vec::new();
        let cursor = match (Cursor { param, info }).follow(words, &mut steps) {
            Ok(cursor) => cursor,
            Err(mistake) => return self.report(setting, mistake),
        };

        let path = steps.into_iter().fold(root, Path::part);
        let mut assigner = Assigner {
            document: self.document,
            mistakes: Vec::new(),
        };
        let value = &self.document.settings[setting].value;
        assigner.assign(cursor, path.get(declared), value);
        for mistake in assigner.mistakes {
            self.report(setting, mistake);
        }
        if let Some(earlier) = self.lines.insert(path, setting) {
            self.report_overlap(setting, earlier);
        }
    }

    /// With two lines for one value, the result would depend on their order.
    fn find_overlaps(&mut self) {
        let (mut outer, mut overlaps) = (None::<(&Path, usize)>, Vec::new());
        for (path, line) in &self.lines {
            match outer {
                Some((whole, setting)) if whole.holds(path) => overlaps.push((*line, setting)),
                _ => outer = Some((path, *line)),
            }
        }
        for (setting, other) in overlaps {
            self.report_overlap(setting, other);
        }
    }

    fn report_overlap(&mut self, setting: usize, other: usize) {
        let line = self.line_of(other);
        let key = excerpt(&self.document.settings[other].key.join("."));
        let cause = format!("`{key}` on line {line} sets this too");
        self.report(setting, Mistake::new(cause));
    }

    fn report_contradiction(&mut self, index: &RootIndex, path: &Path, cause: &str) {
        let above = self
            .lines
            .range(..path)
            .next_back()
            .filter(|(whole, _)| whole.holds(path));
        let lines = above.into_iter().chain(lines_under(&self.lines, path));
        let lines: BTreeSet<_> = lines.map(|(_, line)| self.line_of(*line)).collect();
        let numbers: Vec<_> = lines.iter().map(ToString::to_string).collect();
        let cause = match &numbers[..] {
            [] => format!("without the lines that were deleted, {cause}"),
            [_] => format!("with this value, {cause}"),
            [earlier @ .., last] => {
                format!("with lines {} and {last}, {cause}", earlier.join(", "))
            }
        };
        let mistake = Mistake {
            line: lines.last().copied(),
            ..Mistake::new(cause)
        };
        self.mistakes
            .push(mistake.about(&index.roots[&path.root()].path()));
    }
}

//! Finds the root that a key leads into: the camera, and the stage or the switch.

use super::document::words;
use crate::tuning::{ParamValue, Path, own};
use crate::tuning_file::common::*;
use crate::tuning_file::error::excerpt;
use crate::tuning_file::names::{ambiguous, fold, nearest, pick};
use crate::tuning_file::{Mistake, RIG_KEY, VERSION_KEY};
use camera_runtime::__private::Plan;
use camera_runtime::Lens;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Key, Node, Owner, Param, RigTree};
use std::collections::BTreeMap;

/// A part of a camera or of the rig, or one of a part's switches.
pub struct Root {
    /// The id of its camera, or the key of the rig's own table.
    pub owner: &'static str,
    pub is_slot: bool,
    /// Its path after the id.
    pub keys: Vec<String>,
}

impl Root {
    pub fn path(&self) -> String {
        [&[self.owner.to_owned()], &self.keys[..]]
            .concat()
            .join(".")
    }
}

/// The words that lead to a root. A lens has one for each of its kinds.
pub struct Entry {
    pub root: Path,
    pub info: Option<&'static ParamInfo>,
    /// A value that makes a lens of this kind.
    pub lens: Option<ParamValue>,
    words: Vec<String>,
    node: Node,
}

impl Entry {
    fn word(&self, depth: usize) -> Option<&str> {
        self.words.get(depth).map(String::as_str)
    }
}

/// The roots of a rig, and for each owner the words that lead to them.
pub struct RootIndex {
    pub roots: BTreeMap<Path, Root>,
    entries: BTreeMap<&'static str, Vec<Entry>>,
    /// The owners, by their folded names.
    owners: BTreeMap<String, Vec<&'static str>>,
}

impl RootIndex {
    pub fn of(rig: &dyn RigTree) -> Self {
        let mut index = Self {
            roots: BTreeMap::new(),
            entries: BTreeMap::from([(RIG_KEY, Vec::new())]),
            owners: BTreeMap::new(),
        };
        for owner in rig.owners() {
            rig.each_part(owner, &mut |key, part| {
                for (path, param) in Path::roots(owner, key, part) {
                    index.add(rig.__plan(), path, param);
                }
            });
        }
        for &owner in index.entries.keys() {
            index.owners.entry(fold(owner)).or_default().push(owner);
        }
        index
    }

    fn add(&mut self, plan: &Plan, root: Path, param: &dyn Param) {
        let owner = plan.id_of(root.owner).unwrap_or(RIG_KEY);
        let info = own::of(&root, param).map(|own| &own.info);
        let keys = [
            Some(root.key.word().to_owned()).filter(|word| !word.is_empty()),
            plan.name_in_list(root.owner, root.key)
                .map(|name| name.to_string()),
            root.switch.and(info).map(|switch| switch.name.into()),
        ];
        let keys: Vec<_> = keys.into_iter().flatten().collect();
        let entry = |words, info, lens| Entry {
            root,
            info,
            lens,
            words,
            node: param.node(),
        };
        let entries = self.entries.entry(owner).or_default();
        if root.key == Key::Lens {
            for lens in [Lens::DEFAULT, Lens::orthographic(1.0)] {
                let info = &own::of_lens(&lens).info;
                let words = vec![info.name.into()];
                entries.push(entry(words, Some(info), lens.node().value()));
            }
        } else {
            entries.push(entry(words(&keys).map(Into::into).collect(), info, None));
        }
        let is_slot =
            matches!(root.owner, Owner::Camera(index) if plan.declaration(index).pool.is_some());
        self.roots.insert(
            root,
            Root {
                owner,
                is_slot,
                keys,
            },
        );
    }

    /// An id may hold dots, so a key can have many readings. The first that leads somewhere wins.
    /// It gives an entry, and the words of the key that come after it.
    pub fn find<'k>(&self, key: &'k [String]) -> Result<(&Entry, Vec<&'k str>), Mistake> {
        let all: Vec<_> = words(key).collect();
        if matches!(all[..], [word] if VERSION_KEY.strip_prefix('@') == Some(&fold(word))) {
            let cause = format!("the version of the format is written `\"{VERSION_KEY}\"`");
            return Err(Mistake::new(cause));
        }
        // The shortest id comes first, as in a tuning path; but quotes keep their words together.
        let mut lengths: Vec<_> = (1..=key.len())
            .map(|end| words(&key[..end]).count())
            .collect();
        let within_quotes: Vec<_> = (1..all.len())
            .filter(|len| !lengths.contains(len))
            .collect();
        lengths.extend(within_quotes);

        let mut readings = Vec::new();
        for len in lengths {
            let typed = all[..len].join(".");
            let alike = self
                .owners
                .get(&fold(&typed))
                .map_or(&[][..], Vec::as_slice);
            let owner = match (alike.iter().find(|&&owner| owner == typed), alike) {
                (Some(owner), _) | (None, [owner]) => Ok(*owner),
                (None, [first, second, ..]) => Err(ambiguous(&typed, first, second)),
                (None, []) => continue,
            };
            readings.push((owner != Ok(&typed), len, owner));
        }
        readings.sort_by_key(|(is_inexact, ..)| *is_inexact);
        // A tuning path of the rig's own has nothing before it.
        readings.push((true, 0, Ok(RIG_KEY)));

        let mut furthest = (0, None);
        for (_, len, owner) in readings {
            let owner = owner.map_err(|mistake| (0, mistake));
            match owner.and_then(|owner| self.enter(owner, &all[len..])) {
                Ok(entry) => return Ok((entry, all[len + entry.words.len()..].to_vec())),
                Err((depth, mistake)) if len + depth > furthest.0 => {
                    furthest = (len + depth, Some(mistake));
                }
                Err(_) => {}
            }
        }
        let has_rows = self.roots.keys().any(|root| root.key == Key::Blend(0));
        if !has_rows && all.iter().any(|word| word.contains("->")) {
            return Err(Mistake::new(
                "the rows of `blends` are compiled; write `#[tunable]` before the table in the rig",
            ));
        }
        Err(furthest.1.unwrap_or_else(|| self.no_owner(&all)))
    }

    /// The entry that these words start with. A mistake comes with the number of words that were good.
    fn enter(&self, owner: &str, words: &[&str]) -> Result<&Entry, (usize, Mistake)> {
        let mut entries: Vec<_> = self.entries[owner].iter().collect();
        for (depth, word) in words.iter().enumerate() {
            let reached = entries
                .iter()
                .copied()
                .find(|entry| entry.words.len() == depth);
            let node = reached.map_or(Node::Opaque, |entry| entry.node);
            let mut names: Vec<_> = entries.iter().filter_map(|it| it.word(depth)).collect();
            names.extend(node.fields().iter().map(|field| field.name));
            let whole = match (node, depth) {
                (_, 0) => owner,
                (Node::Struct(name, _), _) => name,
                _ => words[depth - 1],
            };
            match (pick(word, &names, &format!("`{whole}`")), reached) {
                (Ok(index), _) => entries.retain(|it| it.word(depth) == Some(names[index])),
                (Err(_), Some(entry))
                    if matches!(node, Node::List(_) | Node::Array(_) | Node::Optional(_)) =>
                {
                    return Ok(entry);
                }
                (Err(mistake), _) if depth == 0 => {
                    return Err((0, self.no_key(owner, word, mistake)));
                }
                (Err(mistake), _) => return Err((depth, mistake.or_retired(whole, word))),
            }
            if let Some(entry) = reached.filter(|_| entries.is_empty()) {
                return Ok(entry);
            }
        }
        let reached = entries
            .iter()
            .find(|entry| entry.words.len() == words.len());
        reached.copied().ok_or_else(|| {
            let mistake = Mistake {
                nearest: entries
                    .first()
                    .map(|entry| entry.words[words.len()].clone()),
                ..Mistake::new("this key stops before it names a parameter")
            };
            (words.len(), mistake)
        })
    }

    /// Improves on the mistake for a word that is no key of a camera.
    fn no_key(&self, owner: &str, word: &str, mut mistake: Mistake) -> Mistake {
        let word = fold(word);
        let has_it = |entry: &&Entry| entry.node.fields().iter().any(|it| it.name == word);
        let is_it = |entry: &&Entry| entry.word(1) == Some(&word) && entry.words.len() == 2;
        if word == "priority" {
            return Mistake::new("priorities are compiled; change this one in the rig");
        } else if word == VERSION_KEY {
            return Mistake::new("the version goes before the first table");
        } else if let Some(entry) = self.entries[owner].iter().find(has_it) {
            mistake.nearest = Some(format!("{}.{word}", entry.words.join(".")));
        } else if let Some(entry) = self.entries[owner].iter().find(is_it) {
            mistake.nearest = Some(entry.words.join("."));
        }
        mistake
    }

    fn no_owner(&self, words: &[&str]) -> Mistake {
        let first_slot = format!("{}.0", words[0]);
        if self.entries.contains_key(first_slot.as_str())
            && words.get(1).is_none_or(|word| word.parse::<u64>().is_err())
        {
            let cause = format!(
                "`{}` is a pool, so the number of a slot comes next",
                words[0]
            );
            return Mistake {
                nearest: Some(first_slot),
                ..Mistake::new(cause)
            };
        }
        let starts: Vec<_> = (1..=words.len())
            .map(|len| words[..len].join("."))
            .collect();
        let special = self.entries[RIG_KEY]
            .iter()
            .map(|entry| entry.words[0].as_str());
        let special = special.chain([VERSION_KEY]);
        let pairs = self.entries.keys().copied().chain(special).map(|name| {
            let dots = name.matches('.').count();
            (starts[dots.min(starts.len() - 1)].as_str(), name)
        });
        let nearest = nearest(pairs);
        let dots = nearest.as_ref().map_or(0, |name| name.matches('.').count());
        let id = excerpt(&starts[dots.min(starts.len() - 1)]);
        Mistake {
            nearest,
            ..Mistake::new(format!("the rig has no camera with the id `{id}`"))
        }
    }
}

//! No page is left out, no code goes untested and no link is broken.

use crate::{files, source};
use camera_book::PAGES;
use std::path::{Path, PathBuf};

/// The page without its code blocks, and each block as its label and its code.
fn split(page: &str) -> (String, Vec<(String, String)>) {
    let (mut prose, mut blocks) = (String::new(), Vec::new());
    for (index, part) in files::read(page).split("\n```").enumerate() {
        match part.split_once('\n') {
            Some((label, code)) if index % 2 == 1 => {
                blocks.push((label.trim().to_owned(), code.to_owned()));
            }
            _ => prose += part,
        }
    }
    (prose, blocks)
}

/// What stands between each `open` and the next `close`.
fn enclosed<'a>(text: &'a str, open: &'a str, close: char) -> impl Iterator<Item = &'a str> {
    let starts = text.split(open).skip(1);
    starts.filter_map(move |rest| Some(rest.split_once(close)?.0))
}

fn beside(page: &str, target: &str) -> PathBuf {
    Path::new(page).parent().unwrap().join(target)
}

/// The anchor that mdBook gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, '_' | '-');
    words.replace(' ', "-").chars().filter(is_kept).collect()
}

#[test]
fn the_summary_lists_exactly_the_pages_that_are_tested() {
    let summary = files::read("SUMMARY.md");
    let mut listed: Vec<_> = enclosed(&summary, "](", ')').collect();
    // A draft chapter has no file.
    listed.retain(|page| !page.is_empty());
    listed.push("SUMMARY.md");
    listed.sort_unstable();
    assert_eq!(listed, PAGES, "link each page from book/src/SUMMARY.md");
}

#[test]
fn rust_code_is_a_doc_test_or_comes_from_a_compiled_file() {
    for page in PAGES {
        for (label, code) in split(page).1 {
            let is_skipped = label.contains("ignore") || label.contains("no_run");
            let is_included = code.lines().all(|line| line.starts_with("{{#include "));
            assert!(!is_skipped || is_included, "{page} does not test:\n{code}");
        }
    }
}

#[test]
fn the_first_block_of_a_starting_point_is_a_whole_program() {
    let is_start = |page: &&&str| page.starts_with("recipes/") || **page == "first-rig.md";
    for page in PAGES.iter().filter(is_start) {
        let mut blocks = split(page).1.into_iter();
        let (_, code) = blocks.find(|(label, _)| label == "rust").expect(page);
        let hides_lines = code.lines().any(|line| line.trim().starts_with("# "));
        assert!(code.contains("fn main()") && !hides_lines, "{page}");
    }
}

#[test]
fn links_lead_to_a_file_and_a_heading() {
    for page in PAGES {
        let (prose, _) = split(page);
        for link in enclosed(&prose, "](", ')').filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => PathBuf::from(page),
                _ => beside(page, file),
            };
            assert!(files::path(&target).is_file(), "{page}: no file for {link}");
            if !wanted.is_empty() {
                let prose = format!("\n{}", split(target.to_str().unwrap()).0);
                let mut headings = prose.lines().filter(|line| line.starts_with('#'));
                let is_found = headings.any(|heading| anchor(heading) == wanted);
                assert!(is_found, "{page}: no heading for {link}");
            }
        }
    }
}

#[test]
fn includes_lead_to_a_file_and_an_anchor() {
    for page in PAGES {
        for include in enclosed(&files::read(page), "{{#include ", '}') {
            let (file, part) = include.split_once(':').unwrap_or((include, ""));
            let text = files::read(beside(page, file));
            let is_named = part.starts_with(char::is_alphabetic);
            let is_found = text.contains(&format!("ANCHOR: {part}"));
            assert!(!is_named || is_found, "{page}: no anchor for {include}");
        }
    }
}

#[test]
fn troubleshooting_has_a_row_for_every_issue() {
    let page = files::read("troubleshooting.md");
    for issue in source::variants("Issue") {
        let row = format!("| `{}` |", issue.name);
        assert!(page.contains(&row), "no row for `{}`", issue.name);
    }
}

#[test]
fn the_save_format_lists_every_key() {
    let (page, keys) = (split("save-format.md").0, source::save_keys());
    assert!(keys.len() > 40, "only {} keys were found", keys.len());
    for key in keys {
        let is_listed = page.contains(&format!("`{key}`")) || page.contains(&format!(".{key}`"));
        assert!(is_listed, "save-format.md lacks `{key}`");
    }
}

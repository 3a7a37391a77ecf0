//! Finds the paths that source code names. It reads tokens, so comments and docs do not count.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::fs;
use std::path::Path;

/// One path in the code. A lone word is a path too.
#[derive(Debug)]
pub struct Mention {
    /// The module that it is in, from the crate's root.
    pub module: Vec<String>,
    /// Its words as written. `use a::{b, c}` is two mentions.
    pub words: Vec<String>,
    /// The name that `as` gives it.
    pub alias: Option<String>,
    pub in_test: bool,
}

impl Mention {
    /// The path from the crate's root, if it starts with `crate`, `super` or the like.
    pub fn absolute(&self) -> Option<Vec<&str>> {
        let mut path: Vec<_> = self.module.iter().map(String::as_str).collect();
        let starts = ["crate", "$crate", "camera_rig", "super", "self"];
        if self.words.len() == 1 || !starts.contains(&self.words[0].as_str()) {
            return None;
        }
        for (index, word) in self.words.iter().enumerate() {
            match word.as_str() {
                "crate" | "$crate" | "camera_rig" if index == 0 => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                word => path.push(word),
            }
        }
        Some(path)
    }
}

/// All mentions in the runtime.
pub fn of_runtime() -> Vec<Mention> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |module: &[String]| {
        let path = src.join(module.join("/"));
        let files = [
            path.join("lib.rs"),
            path.join("mod.rs"),
            path.with_extension("rs"),
        ];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok());
        text.unwrap_or_else(|| panic!("no file for {}", path.display()))
    };
    Reader::read(&[], &read(&[]), &read)
}

/// The mentions in some code, as if it were in a module such as `rig/plan`.
pub fn of_snippet(module: &str, code: &str) -> Vec<Mention> {
    let module: Vec<_> = module.split('/').map(String::from).collect();
    Reader::read(&module, code, &|_| String::new())
}

struct Reader<'a> {
    /// Gives the text of a module that has its own file.
    file: &'a dyn Fn(&[String]) -> String,
    mentions: Vec<Mention>,
}

impl<'a> Reader<'a> {
    fn read(module: &[String], code: &str, file: &'a dyn Fn(&[String]) -> String) -> Vec<Mention> {
        let mentions = Vec::new();
        let mut reader = Self { file, mentions };
        reader.walk(code.parse().unwrap(), module, &[], false);
        reader.mentions
    }

    /// `prefix` is what stands before the braces of a `use` that these tokens are in.
    fn walk(&mut self, tokens: TokenStream, module: &[String], prefix: &[String], in_test: bool) {
        use TokenTree::{Group, Ident, Punct};
        let tokens: Vec<_> = tokens.into_iter().collect();
        let (mut rest, mut is_test_item) = (&tokens[..], false);
        while let [first, after @ ..] = rest {
            let in_test = in_test || is_test_item;
            rest = match rest {
                [Ident(word), Ident(name), body, after @ ..] if word == "mod" => {
                    let inner = [module, &[name.to_string()]].concat();
                    let tokens = match body {
                        Group(body) => body.stream(),
                        _ => (self.file)(&inner).parse().unwrap(),
                    };
                    self.walk(tokens, &inner, &[], in_test);
                    is_test_item = false;
                    after
                }
                [Punct(sign), Ident(word), after @ ..] if sign.as_char() == '$' => {
                    self.path(vec![format!("${word}")], after, module, in_test)
                }
                [Ident(_), ..] => {
                    let words = [prefix, &[first.to_string()]].concat();
                    self.path(words, after, module, in_test)
                }
                [Punct(sign), ..] if sign.as_char() == '*' && !prefix.is_empty() => {
                    self.path([prefix, &["*".into()]].concat(), after, module, in_test)
                }
                [Group(group), ..] => {
                    self.walk(group.stream(), module, &[], in_test);
                    is_test_item &= group.delimiter() != Delimiter::Brace;
                    is_test_item |= group.to_string().replace(' ', "") == "[cfg(test)]";
                    after
                }
                _ => {
                    is_test_item &= first.to_string() != ";";
                    after
                }
            };
        }
    }

    /// Reads the rest of a path that starts with `words`, and gives the tokens after it.
    fn path<'t>(
        &mut self,
        mut words: Vec<String>,
        mut rest: &'t [TokenTree],
        module: &[String],
        in_test: bool,
    ) -> &'t [TokenTree] {
        use TokenTree::{Group, Ident, Punct};
        while let [Punct(first), Punct(second), next, after @ ..] = rest
            && (first.as_char(), first.spacing(), second.as_char()) == (':', Spacing::Joint, ':')
        {
            if let Group(list) = next {
                self.walk(list.stream(), module, &words, in_test);
                return after;
            }
            words.push(next.to_string());
            rest = after;
        }
        let alias = match rest {
            [Ident(word), Ident(alias), ..] if word == "as" => Some(alias.to_string()),
            _ => None,
        };
        self.mentions.push(Mention {
            module: module.to_vec(),
            words,
            alias,
            in_test,
        });
        rest
    }
}

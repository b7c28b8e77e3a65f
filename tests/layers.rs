//! No file imports, directly or through others, one that imports it.
//!
//! An import is any path, in a `use` or inline, that starts with `crate`, `super`, `self`, or a module that the file has
//! declared or imported. Declaring a module is not importing it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const CRATES: [&str; 6] = ["src", "techniques/src", "grid/src", "picture/src", "se/src", "checker/src"];

type Module = Vec<String>;

fn joined(module: &[String], name: &str) -> Module {
    [module, &[name.to_owned()]].concat()
}

fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_sources(&path, &joined(module, name), sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module = if matches!(name, "mod" | "lib") { module.to_vec() } else { joined(module, name) };
            sources.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
}

/// The names and signs of a file, without its comment lines and the unit tests at its end.
fn tokens(source: &str) -> Vec<String> {
    let mut spaced = String::new();
    for line in source.lines().take_while(|line| !line.starts_with("mod tests {")) {
        if line.trim_start().starts_with("//") {
            continue;
        }
        for c in line.chars() {
            if c.is_alphanumeric() || c == '_' {
                spaced.push(c);
            } else {
                spaced.extend([' ', c, ' ']);
            }
        }
        spaced.push(' ');
    }
    spaced.replace(":  :", "::").split_whitespace().map(String::from).collect()
}

/// Follows the path or the tree of paths at the start of `tokens`, adds where each ends, and returns what is left.
fn follow<'a>(mut tokens: &'a [String], mut path: Module, ends: &mut Vec<Module>) -> &'a [String] {
    match tokens[0].as_str() {
        "{" => {
            while tokens[0] != "}" && tokens[1] != "}" {
                tokens = follow(&tokens[1..], path.clone(), ends);
                if tokens[0] == "as" {
                    tokens = &tokens[2..];
                }
            }
            return if tokens[0] == "}" { &tokens[1..] } else { &tokens[2..] };
        }
        "crate" => path.clear(),
        "super" => path.truncate(path.len() - 1),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    if tokens[1] == "::" {
        return follow(&tokens[2..], path, ends);
    }
    ends.push(path);
    &tokens[1..]
}

fn imports(module: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let tokens = tokens(&sources[module]);
    let mut ends: Vec<Module> = Vec::new();
    let mut rest = &tokens[..];
    while let [name, next, ..] = rest {
        let is_own = matches!(name.as_str(), "crate" | "super" | "self") || sources.contains_key(&joined(module, name));
        let imported = ends.iter().find(|end| end.last() == Some(name) && sources.contains_key(*end)).cloned();
        rest = match imported {
            _ if next != "::" => &rest[1..],
            _ if is_own => follow(rest, module.clone(), &mut ends),
            Some(imported) => follow(&rest[2..], imported, &mut ends),
            // Another crate's path, or a type's.
            None => follow(&rest[2..], vec![name.clone()], &mut Vec::new()),
        };
    }
    let mut files = BTreeSet::new();
    for end in ends {
        let file = sources.keys().filter(|file| end.starts_with(file)).max_by_key(|file| file.len());
        if let Some(file) = file
            && file != module
        {
            files.insert(file.clone());
        }
    }
    files
}

/// The files that are in a ring, or import one: what is left when those that import nothing are taken away in turn.
/// Modules that lie deeper than `depth` count as one with their folder.
fn in_rings(sources: &BTreeMap<Module, String>, depth: usize) -> Vec<String> {
    let cut = |module: &Module| module[..depth.min(module.len())].to_vec();
    let mut left: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for module in sources.keys() {
        let others = imports(module, sources).iter().map(cut).filter(|other| *other != cut(module)).collect::<Vec<_>>();
        left.entry(cut(module)).or_default().extend(others);
    }
    while let Some((lowest, _)) = left.iter().find(|(_, files)| files.iter().all(|file| !left.contains_key(file))) {
        left.remove(&lowest.clone());
    }
    left.keys().map(|module| module.join("::")).collect()
}

fn sources_in(folder: &str) -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &[], &mut sources);
    assert!(sources.keys().any(|module| !imports(module, &sources).is_empty()), "no import found in {folder}");
    sources
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    for folder in CRATES {
        let files = in_rings(&sources_in(folder), usize::MAX);
        assert!(files.is_empty(), "in {folder}, these files are in a ring or import one: {files:#?}");
    }
}

#[test]
fn nor_do_the_folders_of_the_library() {
    let folders = in_rings(&sources_in("src"), 1);
    assert!(folders.is_empty(), "these folders are in a ring or import one: {folders:#?}");
}

#[test]
fn a_ring_is_found_however_it_is_written() {
    let has_ring = |first: &str| {
        let files = [("a", first), ("b", "use super::c::C;"), ("c", "use crate::a::A;"), ("d", "")];
        let sources = files.map(|(name, source)| (vec![name.to_owned()], source.to_owned()));
        !in_rings(&sources.into(), usize::MAX).is_empty()
    };
    assert!(has_ring("use super::b;"));
    assert!(has_ring("use crate::{d::{self, D as E,}, b::B};"));
    assert!(has_ring("fn f() { crate::b::f(); }"));
    assert!(!has_ring("use super::d::D;\n// use super::b;"));
}

//! Holds the imports of `src/` to one direction, with no circle between folders or inside one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each imports only from those before it.
const ORDER: &str = "numbers error hash named random text wire work graph puzzle timeline exact logic coloring \
    generate play read check words scene app web";

/// A module or an item, from the crate's root.
type Name = Vec<String>;

/// The code of each module under `folder`, without comments and tests.
fn read(folder: &Path, module: &[String], sources: &mut BTreeMap<Name, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "imports" => continue,
            "mod" | "lib" => module.to_vec(),
            stem => [module, &[stem.to_owned()]].concat(),
        };
        if path.is_dir() {
            read(&path, &name, sources);
        } else {
            let source = fs::read_to_string(&path).unwrap().replace("pub(in crate::", "pub(");
            let lines = source.lines().take_while(|&line| line != "mod tests {");
            sources.insert(
                name,
                lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
}

/// The paths in `code`, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Name> {
    let (mut found, mut braces) = (Vec::new(), Vec::<String>::new());
    for piece in code.split_inclusive(|ch: char| !ch.is_alphanumeric() && !"_:".contains(ch)) {
        let own = piece.trim_end_matches(|ch: char| !ch.is_alphanumeric() && ch != '_');
        let path = braces.last().map_or(own.to_owned(), |prefix| format!("{prefix}::{own}"));
        if piece.ends_with("::{") {
            braces.push(path);
        } else if !own.is_empty() && path.contains("::") {
            found.push(path.split("::").map(str::to_owned).collect());
        }
        if piece.ends_with('}') {
            braces.pop();
        }
    }
    found
}

fn is_reexport(statement: &str) -> bool {
    statement.lines().any(|line| line.starts_with("pub") && line.contains(" use "))
}

/// The module that defines what `path` means in `module`.
fn resolve(sources: &BTreeMap<Name, String>, module: &[String], path: &[String]) -> Name {
    let Some((first, rest)) = path.split_first() else { return module.to_vec() };
    let child = [module, &path[..1]].concat();
    match first.as_str() {
        "crate" => resolve(sources, &[], rest),
        "super" => resolve(sources, &module[..module.len() - 1], rest),
        _ if sources.contains_key(&child) => resolve(sources, &child, rest),
        _ => {
            let mut reexports = sources[module].split(';').filter(|code| is_reexport(code)).flat_map(paths);
            let origin = reexports.find(|origin| origin.last() == Some(first));
            origin.map_or(module.to_vec(), |origin| resolve(sources, module, &origin))
        }
    }
}

/// Who imports whom. Each is a file or a folder, in the innermost folder that holds both.
fn imports() -> BTreeSet<(Name, Name)> {
    let (mut sources, mut imports) = (BTreeMap::new(), BTreeSet::new());
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    for (user, source) in &sources {
        for path in source.split(';').filter(|code| !is_reexport(code)).flat_map(paths) {
            let used = resolve(&sources, user, &path);
            let depth = user.iter().zip(&used).take_while(|(a, b)| a == b).count() + 1;
            let cut = |name: &Name| name.iter().chain([&"mod".to_owned()]).take(depth).cloned().collect();
            imports.extend((used != *user).then(|| (cut(user), cut(&used))));
        }
    }
    imports
}

#[test]
fn the_top_modules_import_in_one_direction() {
    let place = |name: &Name| ORDER.split(' ').position(|top| top == name[0]).expect(&name[0]);
    let between_tops: Vec<_> = imports().into_iter().filter(|(user, _)| user.len() == 1).collect();
    assert!(between_tops.contains(&(vec!["web".into()], vec!["app".into()])));
    let upward: Vec<_> = between_tops.iter().filter(|(user, used)| place(user) < place(used)).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_imports_form_a_circle() {
    let mut left = imports();
    // An import is on no circle if nothing leads to it, or nothing leads on from it.
    while let Some(loose) = left.iter().find(|(user, used)| {
        !left.iter().any(|(_, other)| other == user) || !left.iter().any(|(other, _)| other == used)
    }) {
        left.remove(&loose.clone());
    }
    let lines = left.iter().map(|(user, used)| format!("{} imports {}\n", user.join("/"), used.join("/")));
    assert!(left.is_empty(), "{}", lines.collect::<String>());
}

#[test]
fn no_page_imports_another() {
    let is_page = |name: &Name| matches!(&name[..], [app, pages, page] if app == "app" && pages == "pages" && page != "mod");
    assert_eq!(imports().iter().find(|(user, used)| is_page(user) && is_page(used)), None);
}

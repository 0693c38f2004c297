//! In `www/`, imports only run down, and no page knows another.

use std::fs;
use std::path::{Path, PathBuf};

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_floor_of_the_scripts_imports_only_from_those_below_it() {
    let www = Path::new(env!("CARGO_MANIFEST_DIR")).join("www").canonicalize().unwrap();
    for (floor, allowed) in
        [("core", &["pkg"][..]), ("shared", &["core", "pkg"]), ("pages", &["core", "shared", "pkg"])]
    {
        for file in files(&www.join(floor)).into_iter().filter(|file| !file.ends_with("pages/index.js")) {
            // A page is `pages/name.js` and `pages/name/`.
            let home =
                file.ancestors().find(|path| path.parent().is_some_and(|parent| parent.ends_with(floor)));
            let home = if floor == "pages" { home.unwrap().with_extension("") } else { www.join(floor) };
            for rest in fs::read_to_string(&file).unwrap().split("from \"").skip(1) {
                let import = file.with_file_name(rest.split('"').next().unwrap());
                // `pkg` is there only after a build.
                let Ok(import) = import.canonicalize() else { continue };
                let is_below = allowed.iter().any(|floor| import.starts_with(www.join(floor)));
                assert!(is_below || import.starts_with(&home), "{file:?} imports {import:?}");
            }
        }
    }
}

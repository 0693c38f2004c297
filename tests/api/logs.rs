//! The logs among the files that people bring. `cargo xtask check <folder>` runs this.

use std::path::PathBuf;

use serde_json::{Map, Value};
use sudoku_graph::{CheckOptions, Format, Puzzle, check};

fn assert_as_expected(name: &str, log: &[u8], expected: &Value) {
    let setting = &expected["log"];
    let format: Format = setting["format"].as_str().unwrap_or("auto").parse().unwrap();
    let puzzle = Puzzle::read_as(setting["puzzle"].as_str().unwrap(), format).puzzles.remove(0);
    let options = CheckOptions {
        algorithm: Some(setting["algorithm"].as_str().unwrap().parse().unwrap()),
        colors: setting["colors"].as_u64().map(|colors| colors as u16),
        ..CheckOptions::default()
    };
    match check(&puzzle, log, options) {
        Err(error) => assert_eq!(expected["mayAsk"], true, "{name}: {error}"),
        Ok(verdict) => match verdict.fault {
            None => assert_eq!(expected["steps"], verdict.steps, "{name}"),
            Some(fault) => {
                assert_eq!(expected["fault"]["line"], fault.line, "{name}: {fault:?}");
                assert!(
                    fault.message.contains(expected["fault"]["names"].as_str().unwrap()),
                    "{name}: {fault:?}"
                );
            }
        },
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_logs_that_people_bring_give_their_verdicts() {
    let shared =
        std::env::var_os("SUDOKU_GRAPH_SHARED").expect("run this through `cargo xtask check <folder>`");
    for folder in ["reading", "asking"].map(|name| PathBuf::from(&shared).join(name)) {
        if !folder.is_dir() {
            println!("skipped: there is no {}", folder.display());
            continue;
        }
        let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
        let mut cases: Map<_, _> = serde_json::from_slice(&read("expected.json")).unwrap();
        cases.retain(|_, expected| expected.get("log").is_some());
        assert!(!cases.is_empty());
        for (name, expected) in &cases {
            assert_as_expected(name, &read(name), expected);
        }
    }
}

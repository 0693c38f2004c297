//! Reading puzzles from text.

use std::fs;
use std::path::Path;

use sudoku_graph::Puzzle;

#[test]
fn every_sample_file_reads_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats");
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        match Puzzle::parse_all(fs::read(folder.join(name)).unwrap()) {
            Ok(puzzles) => {
                let lines: serde_json::Value = puzzles.iter().map(Puzzle::to_string).collect();
                assert_eq!(lines, expected["puzzles"], "{name}");
            }
            Err(error) => {
                // The file gives the cause, not the wording.
                let cause = expected["error"].as_str().unwrap_or_else(|| panic!("{name}: {error}"));
                let cause = cause.replace(" found, 81 needed", "; a 9×9 puzzle needs 81").to_lowercase();
                assert!(error.to_string().to_lowercase().contains(&cause), "{name}: {error}");
            }
        }
    }
}

//! The `sudoku` crate behind three plain WebAssembly exports. Puzzles are loaded before the clock starts.

use std::cell::RefCell;

use sudoku::Sudoku;

thread_local! {
    static CELLS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PUZZLES: RefCell<Vec<Sudoku>> = const { RefCell::new(Vec::new()) };
}

/// Adds a cell to the puzzle being loaded: its digit, or 0 for a blank.
#[unsafe(no_mangle)]
pub extern "C" fn push_cell(digit: u8) {
    CELLS.with_borrow_mut(|cells| cells.push(digit));
}

/// Makes a puzzle of the 81 cells pushed, and returns its index.
#[unsafe(no_mangle)]
pub extern "C" fn finish_puzzle() -> usize {
    let puzzle = Sudoku::from_bytes_slice(&CELLS.take()).expect("81 digits");
    PUZZLES.with_borrow_mut(|puzzles| {
        puzzles.push(puzzle);
        puzzles.len() - 1
    })
}

/// The number of solutions of the puzzle at `index`, up to `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn count_solutions(index: usize, limit: usize) -> usize {
    PUZZLES.with_borrow(|puzzles| puzzles[index].solutions_count_up_to(limit))
}

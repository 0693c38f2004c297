//! Puzzles that each teach one thing, with what is said of them.

use crate::coloring::{Algorithm, Lookahead, Recipe};

pub(crate) struct Example {
    pub title: &'static str,
    /// What it shows, in a line.
    pub line: &'static str,
    /// For a bare graph, what a vertex, an edge and a color stand for.
    pub meaning: Option<&'static str>,
    /// A Sudoku's line, or a graph's edges `a-b` and lone vertices with commas between.
    pub text: &'static str,
    /// The algorithm that shows the lesson.
    algorithm: Algorithm,
    lookahead: Lookahead,
}

impl Example {
    const fn sudoku(
        title: &'static str,
        line: &'static str,
        algorithm: Algorithm,
        text: &'static str,
    ) -> Self {
        Self { title, line, meaning: None, text, algorithm, lookahead: Lookahead::None }
    }

    const fn graph(
        title: &'static str,
        line: &'static str,
        meaning: &'static str,
        text: &'static str,
    ) -> Self {
        Self { meaning: Some(meaning), ..Self::sudoku(title, line, Algorithm::Dsatur, text) }
    }

    pub fn recipe(&self) -> Recipe {
        Recipe { lookahead: self.lookahead, ..Recipe::of(self.algorithm) }
    }
}

/// The place of the example on which greedy DSatur fails.
pub(crate) const GREEDY_FAILS: usize = 1;
/// The place of the example that is worst for plain backtracking.
pub(crate) const BACKTRACKING_SUFFERS: usize = 2;

/// The places of others that are named in the code.
pub(crate) const SMALL: usize = 5;
pub(crate) const LARGE: usize = 10;
pub(crate) const TIMETABLE: usize = 11;
pub(crate) const REGISTERS: usize = 12;
pub(crate) const RADIO: usize = 13;
pub(crate) const MAP: usize = 14;
pub(crate) const PETERSEN: usize = 15;
pub(crate) const CROWN: usize = 17;
pub(crate) const AUSTRALIA: usize = 18;

/// The examples that the menu offers, under what they teach. Each of the others is much like one of these.
pub(crate) const MENU: [(&str, &[usize]); 4] = [
    ("Can greedy do it?", &[0, GREEDY_FAILS, 4, 16, CROWN]),
    ("Going back, looking ahead", &[BACKTRACKING_SUFFERS, 3, AUSTRALIA]),
    ("Other rules, other graphs", &[SMALL, 7, 9, LARGE]),
    ("Coloring at work", &[TIMETABLE, RADIO, MAP]),
];

/// The page opens on the first.
pub(crate) const EXAMPLES: &[Example] = &[
    Example::sudoku(
        "Greedy succeeds",
        "An easy puzzle, colored without a guess.",
        Algorithm::Dsatur,
        "4.5...9.18...91.......27.4..486...3..3.....69.16...8.43.18.42........715.9.2.....",
    ),
    // Arto Inkala's puzzle of 2012.
    Example::sudoku(
        "Greedy fails",
        "A famously hard one. Greedy coloring ends on 11 colors.",
        Algorithm::Dsatur,
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ),
    // Its first row is empty and solves to 987654321, the last thing that lowest-first tries.
    Example::sudoku(
        "138 million steps",
        "Built to be the worst case for plain backtracking.",
        Algorithm::Backtracking,
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    ),
    // The first example with one more given, which clashes with nothing but is wrong.
    Example::sudoku(
        "No solution",
        "One wrong given, and a search that proves it.",
        Algorithm::DsaturBacktracking,
        "4.5...9.18...91.......27.4..486...3..3.....69916...8.43.18.42........715.9.2.....",
    ),
    Example::sudoku(
        "Empty board",
        "No givens at all, and still greedy needs a 10th color.",
        Algorithm::Dsatur,
        ".................................................................................",
    ),
    Example::sudoku(
        "Small 4×4 board",
        "Few enough edges to follow each one.",
        Algorithm::Dsatur,
        "1.....2..3.....4",
    ),
    // The generator made these.
    Example::sudoku(
        "6×6 board",
        "Six colors, in boxes of two by three.",
        Algorithm::DsaturBacktracking,
        "......4..62...341..145...42..1......",
    ),
    Example::sudoku(
        "X: diagonals too",
        "Each diagonal also holds every digit once.",
        Algorithm::DsaturBacktracking,
        "......78.71..3.2......9.....7...8...6.1...3.2...1...7.....6......7.1..54.46......||X",
    ),
    Example::sudoku(
        "Windoku",
        "Four shaded windows also hold every digit once.",
        Algorithm::DsaturBacktracking,
        "1.7..83.9.......4...8...7..7..6...9...........2...7..5..3...5...1.......8.95..6.7||H",
    ),
    Example::sudoku(
        "Jigsaw",
        "Regions of any shape in place of boxes.",
        Algorithm::DsaturBacktracking,
        ".3....641.............96.7...84....66.......74....28...8.35.............327....9.\
         |333222111363252211366252114336251144366555447669958477699858447998858747999888777",
    ),
    Example::sudoku(
        "16×16 board",
        "256 vertices and 16 colors.",
        Algorithm::DsaturBacktracking,
        "..BA..E24DFC6.131.F4..CB.96....A.E.D6.412B.....56.C..A9...G8.E4.9..C..15........EA57C2.3FG...B..\
         213G..8..6.9......8B.9D.3.C..6G..61..5.E.8B.47......4.B..5..AF3E..2...A86.74B15D........93..2..6\
         .2A.BE...C3..D.F7.....FD84.BG.A.C....8G.52..73.4B8.1243CA7..E5..",
    ),
    Example::graph(
        "Exam timetable",
        "Put exams in slots, so that no student has two at once.",
        "A vertex is an exam, an edge joins two exams that some student takes both of, and a color is a time slot.",
        "Math-Physics, Math-Coding, Math-Chemistry, Physics-Chemistry, Physics-Coding, Chemistry-Biology, \
         Biology-Geography, Geography-History, History-English, English-Art, Art-Music, Music-Math, \
         English-Music, Math-Economics, Economics-Geography, Economics-History, Coding-Chemistry",
    ),
    Example::graph(
        "Register allocation",
        "Fit a program's variables into few registers.",
        "A vertex is a variable of a program, an edge joins two that are needed at the same time, and a color is \
         a register of the processor.",
        "a-b, a-c, b-c, b-d, c-d, d-e, c-e, e-f, d-f, f-g, g-sum, f-sum, sum-i, g-i",
    ),
    Example::graph(
        "Radio frequencies",
        "Keep transmitters near each other from interfering.",
        "A vertex is a transmitter, an edge joins two that are near enough to interfere, and a color is a frequency.",
        "City-Hill, City-Port, City-Mill, City-Lake, City-Farm, Hill-Port, Port-Mill, Mill-Lake, \
         Lake-Farm, Farm-Hill, Peak-Hill, Peak-Farm, Bay-Port, Bay-Mill, Isle-Bay",
    ),
    Example::graph(
        "Map of South America",
        "Give countries that share a border different colors.",
        "A vertex is a country or territory, an edge is a border, and a color is a color on the map. No flat map \
         needs more than four.",
        "Venezuela-Colombia, Venezuela-Guyana, Venezuela-Brazil, Guyana-Suriname, Guyana-Brazil, \
         Suriname-French Guiana, Suriname-Brazil, French Guiana-Brazil, Colombia-Brazil, \
         Colombia-Ecuador, Colombia-Peru, Ecuador-Peru, Peru-Brazil, Peru-Bolivia, Peru-Chile, \
         Bolivia-Brazil, Bolivia-Paraguay, Bolivia-Argentina, Bolivia-Chile, Paraguay-Brazil, \
         Paraguay-Argentina, Chile-Argentina, Argentina-Brazil, Argentina-Uruguay, Uruguay-Brazil",
    ),
    Example::graph(
        "Petersen graph",
        "No triangle, and yet two colors will not do.",
        "A vertex is a pair of the letters a to e, an edge joins pairs with no letter in common, and a color is a \
         family of pairs that all overlap.",
        "ab-cd, cd-ae, ae-bc, bc-de, de-ab, ab-ce, cd-be, ae-bd, bc-ad, de-ac, ce-bd, bd-ac, ac-be, \
         be-ad, ad-ce",
    ),
    Example::graph(
        "DSatur is not optimal",
        "Seven vertices on which it uses one color too many.",
        "A vertex is a task, an edge joins two that cannot run together, and a color is a shift. Greedy DSatur \
         takes four shifts here, with either tie-break, where three will do.",
        "A, B, C, D, E, F, G, A-B, A-E, A-G, B-C, B-E, C-D, C-F, D-F, D-G, F-G",
    ),
    Example {
        algorithm: Algorithm::Greedy,
        ..Example::graph(
            "Crown graph",
            "Two colors in a good order, and four in a bad one.",
            "Each top vertex is joined to every bottom one but the one below it. Colored column by column, each column \
             needs a new color. With the top row first, two will do.",
            "a1, b1, a2, b2, a3, b3, a4, b4, a1-b2, a1-b3, a1-b4, a2-b1, a2-b3, a2-b4, a3-b1, a3-b2, a3-b4, a4-b1, \
             a4-b2, a4-b3",
        )
    },
    // In this order of the vertices the second guess is wrong, and South Australia runs out long before its turn.
    Example {
        algorithm: Algorithm::Backtracking,
        lookahead: Lookahead::Forward,
        ..Example::graph(
            "Map of Australia",
            "Watch each region lose its colors, one by one.",
            "A vertex is a state or territory, an edge is a border, and a color is a color on the map.",
            "Western Australia, New South Wales, Northern Territory, Queensland, Victoria, Tasmania, South Australia, \
             Western Australia-Northern Territory, Western Australia-South Australia, Northern Territory-Queensland, \
             Northern Territory-South Australia, Queensland-South Australia, Queensland-New South Wales, \
             New South Wales-South Australia, New South Wales-Victoria, Victoria-South Australia",
        )
    },
];

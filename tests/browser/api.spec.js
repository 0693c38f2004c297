/** The promised JavaScript API, loaded in Node. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { check, Generation, generate, initSync, Puzzle, Run } from "../../www/pkg/sudoku_graph.js";
import { colorsOf, INKALA, RUNS, reference, TEXTBOOK } from "./reference.js";

initSync({ module: readFileSync(new URL("../../www/pkg/sudoku_graph_bg.wasm", import.meta.url)) });

const textbook = () => Puzzle.parse(TEXTBOOK.puzzle);

test("a puzzle is read, written, counted and solved", () => {
  const puzzle = Puzzle.parse(TEXTBOOK.puzzle.replaceAll(".", "0"));
  expect(puzzle.toString()).toBe(TEXTBOOK.puzzle);
  expect(puzzle.countSolutions(2)).toBe(1);
  expect(colorsOf(puzzle.solve())).toEqual(TEXTBOOK.finalColors);
  expect(Puzzle.parse(".".repeat(16)).countSolutions(1000)).toBe(288);
  expect(Puzzle.parse(".".repeat(81)).countSolutions(7)).toBe(7);
  expect(puzzle.solutions(5)).toEqual([puzzle.solve()]);
  expect(new Set(Puzzle.parse(".".repeat(16)).solutions(1000)).size).toBe(288);
});

test("a step of `strategies` names its strategy and gives its reasons, and no other step does", () => {
  const puzzle = Puzzle.parse("1234341221434.21");
  expect(new Run(puzzle, { algorithm: "strategies" }).next()).toStrictEqual({
    kind: "color",
    vertex: 13,
    color: 3,
    strategy: "last-cell",
    reasons: ["Row 4 has one place for 3: r4c2."],
  });
  expect(new Run(puzzle).next()).toStrictEqual({ kind: "color", vertex: 13, color: 3 });
});

test("a loop over a run takes its remaining steps, and `Infinity` is its end", () => {
  const { steps } = reference("textbook", "backtracking");
  const run = new Run(textbook(), { algorithm: "backtracking" });
  const [first, second] = run;
  expect([first.kind, second.kind, run.state().step]).toEqual(["color", "color", 2]);
  expect([...run]).toHaveLength(steps - 2);
  expect([...run]).toEqual([]);
  run.seek(0);
  run.seek(Infinity);
  expect(run.state()).toMatchObject({ step: steps, outcome: "solved" });
});

test("a loop over a generation ends on its puzzle", () => {
  const generation = new Generation({ board: "4x4", seed: "a" });
  expect([...generation]).toHaveLength(generation.state().step);
  expect(generation.state().colors).toEqual(colorsOf(generation.puzzle().toString()));
});

test("a puzzle gives the names of its vertices", () => {
  expect(textbook().names().slice(8, 10)).toEqual(["r1c9", "r2c1"]);
  expect(Puzzle.fromEdges(2, []).names()).toEqual(["v1", "v2"]);
  expect(Puzzle.fromEdges(2, [], { names: ["Art", "Law"] }).names()).toEqual(["Art", "Law"]);
});

test("a name from the page's menu is an algorithm with its options", () => {
  const graph = Puzzle.parse("p edge 4 4\ne 1 4\ne 2 4\ne 3 4\ne 2 3");
  for (const [algorithm, options, puzzle] of [
    ["first-fit", { algorithm: "greedy" }, graph],
    ["welsh-powell", { algorithm: "greedy", order: "largest-first" }, graph],
    ["forward-checking", { algorithm: "backtracking", lookahead: "forward" }, textbook()],
    ["arc-consistency", { algorithm: "backtracking", lookahead: "arc" }, textbook()],
  ]) {
    expect([...new Run(puzzle, { algorithm })], algorithm).toEqual([...new Run(puzzle, options)]);
  }
  expect(check(graph, "v4=1\nv2=2\nv3=3\nv1=2", { algorithm: "welsh-powell" }).complete).toBe(true);
});

const fixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

test("`parseAll` and `read` take the bytes of every kind of file, and agree on what is wrong", () => {
  for (const [name, { puzzles, error }] of Object.entries(JSON.parse(fixture("expected.json")))) {
    const reading = Puzzle.read(fixture(name));
    const errors = reading.problems.filter(({ severity }) => severity === "error");
    if (error) {
      expect(errors, name).not.toHaveLength(0);
      expect(() => Puzzle.parseAll(fixture(name)), name).toThrow(errors[0].message);
    } else {
      expect(errors, name).toEqual([]);
      expect(reading.puzzles.map(String), name).toEqual(puzzles);
      expect(Puzzle.parseAll(fixture(name)).map(String), name).toEqual(puzzles);
    }
  }
});

test("`read` keeps the puzzles around a bad one, and gives its line as plain data", () => {
  const { puzzles, problems } = Puzzle.read(
    [TEXTBOOK.puzzle, INKALA.puzzle.slice(2), INKALA.puzzle].join("\n"),
  );
  expect(puzzles.map(String)).toEqual([TEXTBOOK.puzzle, INKALA.puzzle]);
  expect(puzzles[1].countSolutions(2)).toBe(1);
  expect(problems).toStrictEqual([
    { line: 2, message: expect.stringMatching(/Line 2 has 79 cells.*81/), severity: "error" },
  ]);
});

test("`read` and `parseAll` take a list of edges when told that it is one", () => {
  const path = {
    vertices: 3,
    edges: [
      [0, 1],
      [1, 2],
    ],
  };
  const text = "Ada Grace\nGrace Edsger";
  expect(Puzzle.read(text, { format: "edges" }).puzzles.map((one) => one.graph())).toMatchObject([path]);
  expect(Puzzle.parseAll(text, { format: "edges" }).map((one) => one.graph())).toMatchObject([path]);
});

test("`rate` gives the rating of the hardest step, and its level", () => {
  // On Sudoku Explainer's scale, filling a last cell is 1.0. Inkala's puzzle is beyond simple chains.
  const oneBlank = `.${TEXTBOOK.finalColors.slice(1).join("")}`;
  expect(Puzzle.parse(oneBlank).rate()).toStrictEqual({ rating: 1, level: "easy" });
  const { rating, level } = Puzzle.parse(INKALA.puzzle).rate();
  expect(level).toBe("diabolical");
  expect(rating).toBeGreaterThanOrEqual(9.5);
  expect(rating).toBeLessThanOrEqual(11.9);
});

test("the graph has 81 vertices, 810 edges and 27 cliques of 9", () => {
  const { vertices, edges, cliques } = textbook().graph();
  expect([vertices, edges.length]).toEqual([81, 810]);
  expect(cliques.map((clique) => clique.length)).toEqual(Array(27).fill(9));
});

test("every reference run is reproduced", () => {
  for (const {
    name,
    puzzle,
    algorithm,
    tieBreak,
    firstSteps,
    finalColors,
    steps,
    colorings,
    uncolorings,
  } of RUNS) {
    const [run, which] = [
      new Run(Puzzle.parse(puzzle), { algorithm, tieBreak }),
      `${name} ${algorithm} ${tieBreak}`,
    ];
    expect(
      firstSteps.map(() => run.next()),
      which,
    ).toMatchObject(firstSteps);
    run.seek(Number.MAX_SAFE_INTEGER);
    const outcome = Math.max(...finalColors) > 9 ? "extra-colors" : "solved";
    expect(run.state(), which).toMatchObject({
      step: steps,
      colors: finalColors,
      colorings,
      uncolorings,
      outcome,
    });
    expect(run.next(), which).toBeUndefined();
  }
});

test("seeking back gives the state that stepping gave", () => {
  const run = new Run(textbook(), { algorithm: "backtracking" });
  for (let step = 0; step < 700; step++) run.next();
  const stepped = run.state();
  run.seek(reference("textbook", "backtracking").steps);
  run.seek(700);
  expect(run.state()).toEqual({ ...stepped, step: 700, outcome: "running" });
});

test("clashing givens load, and have no solution", () => {
  const puzzle = Puzzle.parse("55".padEnd(81, "."));
  expect([puzzle.countSolutions(2), puzzle.solve()]).toEqual([0, undefined]);
  expect(new Run(puzzle).state()).toMatchObject({ step: 0, outcome: "no-solution" });
});

test("a seed gives one puzzle, with one solution and the clues asked for", () => {
  const puzzle = generate({ clues: 28, seed: "a" });
  expect(colorsOf(puzzle.toString()).filter(Boolean)).toHaveLength(28);
  expect(puzzle.countSolutions(2)).toBe(1);
  expect(generate({ clues: 28, seed: "a" }).toString()).toBe(puzzle.toString());
  expect(generate().toString()).not.toBe(generate().toString());
});

for (const [mistake, call, message] of [
  ["a short puzzle", () => Puzzle.parse(TEXTBOOK.puzzle.slice(1)), /80 cells.*81/],
  ["a number for a puzzle", () => Puzzle.parse(5), /must be a string/],
  [
    "an unknown algorithm",
    () => new Run(textbook(), { algorithm: "magic" }),
    /"magic".*dsatur, backtracking/,
  ],
  ["an unknown tie-break", () => new Run(textbook(), { tieBreak: "coin" }), /"coin".*degree, index/],
  ["an unknown option of a run", () => new Run(textbook(), { tie: "index" }), /"tie".*algorithm, tieBreak/],
  ["an unknown option of generate", () => generate({ hints: 30 }), /"hints".*clues/],
  [
    "a column that is no place",
    () => Puzzle.read("", { columns: [-1] }),
    /columns\[0\].*a title, or a place/,
  ],
  ["a header that is no boolean", () => Puzzle.read("", { header: 1 }), /header must be true or false/],
  ["a table that proves nothing", () => Puzzle.parse("a,x\na,y", { format: "graph" }), /format: "groups"/],
  ["an unknown option of read", () => Puzzle.read("", { kind: "edges" }), /"kind".*format/],
  ["an unknown format", () => Puzzle.parseAll("", { format: "xml" }), /"xml".*dimacs, edges/],
  ["a text without a puzzle", () => Puzzle.parseAll("hello"), /No puzzle found/],
  ["rating an empty board", () => Puzzle.parse(".".repeat(81)).rate(), /several solutions/],
  ["rating a bare graph", () => Puzzle.parse("p edge 2 1\ne 1 2").rate(), /Rating needs a Sudoku/],
  ["too few clues", () => generate({ clues: 16 }), /16 clues/],
  ["a limit that is not a number", () => textbook().countSolutions("2"), /limit must be a whole number/],
]) {
  test(`${mistake} is an error that names the cause, and the module works on`, () => {
    expect(call).toThrow(Error);
    expect(call).toThrow(message);
    expect(new Run(textbook()).next()).toMatchObject(TEXTBOOK.firstSteps[0]);
  });
}

test("a run refuses a step that is not a safe whole number, and stays where it was", () => {
  const run = new Run(textbook());
  run.next();
  for (const step of [-1, 1.5, Number.NaN, 2 ** 53, -Infinity, "3", undefined]) {
    expect(() => run.seek(step)).toThrow(/step must be a whole number/);
  }
  expect(run.next()).toMatchObject(TEXTBOOK.firstSteps[1]);
});

test("a table is read by its format, columns and lists", () => {
  const text = 'Time,Who,Exams\n9:15,Ann,"Math, Art"\n9:20,Bo,"Art, Law"';
  for (const told of [{ columns: ["Who", "Exams"] }, { columns: [1, 2], header: true }]) {
    const { edges } = Puzzle.parse(text, { format: "groups", split: ",", ...told }).graph();
    expect(edges.join(" ")).toBe("0,1 1,2");
  }
});

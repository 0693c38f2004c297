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

test("an iterator is itself iterable, and goes on where it stands", () => {
  const steps = new Run(textbook())[Symbol.iterator]();
  expect(steps[Symbol.iterator]()).toBe(steps);
  expect(steps.next()).toEqual({ done: false, value: TEXTBOOK.firstSteps[0] });
  expect([...steps]).toHaveLength(TEXTBOOK.steps - 1);
  expect(steps.next()).toEqual({ done: true, value: undefined });
});

test("in JSON, a puzzle is its text and a run is its state", () => {
  const { puzzle, run } = JSON.parse(JSON.stringify({ puzzle: textbook(), run: new Run(textbook()) }));
  expect(puzzle).toBe(TEXTBOOK.puzzle);
  expect(run).toEqual({
    step: 0,
    colors: colorsOf(puzzle),
    colorings: 0,
    uncolorings: 0,
    outcome: "running",
  });
  const graph = Puzzle.fromEdges(2, [[0, 1]], { names: ["Art", "Law"] });
  expect(Puzzle.parse(JSON.parse(JSON.stringify(graph))).names()).toEqual(["Art", "Law"]);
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
  ["`new Puzzle`", () => new Puzzle(TEXTBOOK.puzzle), /Use Puzzle\.parse\(text\)/],
  ["a run of a text", () => new Run("1..."), /must be a Puzzle.*Puzzle\.parse.*the string "1\.\.\."/],
  ["a run of nothing", () => new Run(), /must be a Puzzle.*undefined/],
  ["a check of a text", () => check(TEXTBOOK.puzzle, "r1c2=2"), /must be a Puzzle.*Puzzle\.parse/],
  ["a name in place of options", () => new Run(textbook(), "tabu"), /options must be an object/],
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

test("a ring of five is read, and backtracked with the colors that are given", () => {
  const [ring] = ["p edge 5 6\r\ne 1 2\r\ne 2 3\r\ne 3 4\r\ne 4 5\r\ne 5 1\r\ne 2 2\r\n"].map(Puzzle.parse);
  const outcome = (colors) => {
    const run = new Run(ring, { algorithm: "backtracking", colors });
    run.seek(1e6);
    return run.state().outcome;
  };
  expect([2, 3].map(outcome)).toEqual(["no-solution", "solved"]);
  expect(() => outcome(undefined)).toThrow('needs the option "colors"');
  expect(() => ring.solve()).toThrow("Solving needs a Sudoku");
  expect(Puzzle.parse("a b\nb c", { format: "edges" }).graph().edges.join(" ")).toBe("0,1 1,2");
  expect(() => Puzzle.parse("a b", { format: "csv" })).toThrow("auto, dimacs, edges");
});

test("fromEdges builds a graph with givens, and names a wrong argument", () => {
  const pair = Puzzle.fromEdges(2, [[1, 0]], { names: ["a", "b"], givens: [0, 3] });
  expect(Puzzle.parse(pair.toString()).toString()).toBe(pair.toString());
  const states = [2, 3].map((colors) => {
    const run = new Run(pair, { algorithm: "backtracking", colors });
    run.seek(10);
    return [run.state().outcome, ...run.state().colors];
  });
  expect(states).toEqual([
    ["no-solution", 0, 3],
    ["solved", 1, 3],
  ]);
  expect(() => Puzzle.fromEdges(2 ** 32, [])).toThrow("the limit is 5,000");
  expect(() => Puzzle.fromEdges(2)).toThrow("edges must be an array");
  expect(() => Puzzle.fromEdges(2, [[0, 65_537]])).toThrow("edges[0] has vertex 65537");
  expect(() => Puzzle.fromEdges(2, [[0]])).toThrow("edges[0] must have 2 vertices");
  expect(() => Puzzle.fromEdges(1, [], { names: [1] })).toThrow("names[0] must be a string");
  expect(() => Puzzle.fromEdges(1, [], { givens: [-1] })).toThrow("givens[0] must be a whole number");
  expect(() => Puzzle.fromEdges(1, [], { colors: 3 })).toThrow('Unknown option "colors"');
});

test("`check` takes text or bytes, and names what is wrong with its options", () => {
  const puzzle = Puzzle.parse(
    "2.567.4..497513826.689427..654189.7.82....159..9...6.4.8179.2..9....15673.62.....",
  );
  const bytes = readFileSync(new URL("../fixtures/logs/log-utf16.txt", import.meta.url));
  expect(check(puzzle, bytes, { algorithm: "backtracking" })).toEqual({
    steps: 47,
    complete: true,
    notices: [],
  });
  expect(check(puzzle, "r1c2=2", { algorithm: "any" }).fault).toEqual({
    line: 1,
    message: "2 is not free at r1c2: its neighbor r1c1 has it.",
  });
  expect(() => check(puzzle, "r1c2=1", { algorithm: "mine" })).toThrow(/^Unknown algorithm "mine".*any\.$/);
  expect(() => check(puzzle, 7)).toThrow(new Error("log must be a string or a Uint8Array, but is 7."));
  expect(() => check(puzzle, "1 2 1")).toThrow('"verticesFrom": 0 or 1');
  const told = { verticesFrom: 1, wordings: ["put"], algorithm: "any" };
  expect(check(puzzle, "put[1][2] = 1\ntry[1][2] = 2", told).steps).toBe(1);
});

test("a run takes the parts, and names one that does not fit", () => {
  const attempt = (options) => {
    const run = new Run(Puzzle.parse(INKALA.puzzle), options);
    const first = run.next().vertex;
    run.seek(1e9);
    return [first, run.state().colorings];
  };
  expect(attempt({ algorithm: "backtracking", lookahead: "arc", colorOrder: "least-constraining" })).toEqual([
    1, 5205,
  ]);
  expect(attempt({ algorithm: "greedy", order: [0, 80] })).toEqual([80, 60]);
  expect(() => attempt({ algorithm: "dsatur", lookahead: "none" })).toThrow(
    new Error(
      'The option "lookahead" does not apply to dsatur; it applies to backtracking, dsatur-backtracking.',
    ),
  );
  for (const [order, message] of [
    [[1, 81], "order has vertex 81, but the graph has only 81, numbered from 0."],
    [[1, "2"], 'order[1] must be a whole number from 0 to 2^53 - 1, but is the string "2".'],
    ["biggest", 'Unknown order "biggest"; the known ones are index, largest-first, smallest-last, random.'],
  ]) {
    expect(() => attempt({ algorithm: "greedy", order })).toThrow(new Error(message));
  }
});

/** The npm package as its users get it: packed, then installed in another folder. */

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { startServer } from "./serve.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const project = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
const installed = join(project, "node_modules", "sudoku-graph");
const browser = await launchChromium();

after(async () => {
  await browser.close();
  await rm(project, { recursive: true });
});

/** Through a shell, which Windows needs to start npm. */
function run(command, cwd = project) {
  return execSync(command, { cwd, encoding: "utf8" }).trim();
}

await writeFile(join(project, "package.json"), '{ "type": "module" }');
const tarball = run(`npm pack --silent --ignore-scripts --pack-destination "${project}"`, ROOT);
run(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);

const EXAMPLE = `
  import init, { generate } from "sudoku-graph";
  await init();
  console.log(generate({ clues: 30, seed: "a" }).toString());`;

test("the same program gives the same puzzle in Node.js and in a page", async (context) => {
  await writeFile(join(project, "example.js"), EXAMPLE);
  const puzzle = run("node example.js");
  assert.equal(puzzle.match(/\d/g).length, 30);

  const imports = { "sudoku-graph": "./node_modules/sudoku-graph/www/pkg/index.js" };
  await writeFile(
    join(project, "index.html"),
    `<link rel="icon" href="data:,">
     <script type="importmap">${JSON.stringify({ imports })}</script>
     <script type="module" src="example.js"></script>`,
  );
  const server = await startServer({ port: 0, mounts: { project } });
  context.after(server.close);
  const page = await browser.newPage();
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(`${server.url}project/`)]);
  assert.equal(message.text(), puzzle);
});

test("nothing of the page's own is offered, and nothing is `any`", async () => {
  await writeFile(join(project, "all.js"), 'export * from "sudoku-graph";');
  const names = Object.keys(await import(pathToFileURL(join(project, "all.js"))));
  assert.ok(names.includes("Puzzle"));
  assert.doesNotMatch(names.join(), /internal/i);

  const declarations = (await readdir(installed, { recursive: true })).filter((file) =>
    file.endsWith(".d.ts"),
  );
  assert.equal(declarations.length, 1);
  const code = (await readFile(join(installed, declarations[0]), "utf8")).replace(/\/\*.*?\*\//gs, "");
  assert.doesNotMatch(code, /\bany\b(?!")|\bInternal|\bScreen\b/);
});

test("strict TypeScript accepts right calls and refuses wrong ones", async () => {
  await writeFile(
    join(project, "typed.ts"),
    `import init, { check, generate, Puzzle, Run, type Step } from "sudoku-graph";
     await init();
     export const step: Step | undefined = new Run(generate({ symmetry: "mirror" })).next();
     export const steps: Step[] = [...new Run(generate({ board: "x" }), { algorithm: "first-fit" })];
     export const reasons: string[] | undefined = step?.reasons;
     export const vertex: number | false = step?.kind === "color" && step.vertex;
     export const rest: Step[] = [...new Run(generate())[Symbol.iterator]()];
     export const line: number | undefined = check(generate(), "r1c1=1", { algorithm: "any" }).fault?.line;
     // @ts-expect-error
     new Puzzle("1...");
     // @ts-expect-error
     new Run(generate(), { algorithm: "any" });
     // @ts-expect-error
     generate({ board: "10x10" });
     // @ts-expect-error
     generate({ clues: "many" });`,
  );
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  run(`"${tsc}" --strict --noEmit --module nodenext --target es2022 --lib es2022 typed.ts`);
});

test("the `sudoku-graph` command serves the page", { timeout: 60_000 }, async (context) => {
  // This is the link that npx starts. Stopping npx itself would leave the server running.
  const link = join(project, "node_modules", ".bin", "sudoku-graph");
  const server =
    process.platform === "win32"
      ? spawn(process.execPath, [join(installed, "xtask", "serve.js"), "--port", "0"])
      : spawn(link, ["--port", "0"]);
  context.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);

  const page = await browser.newPage();
  await page.goto(url);
  await page.getByRole("gridcell").first().waitFor({ state: "attached" });
  assert.equal(await page.evaluate(async () => (await document.fonts.load("1em Inter")).length), 1);
  assert.equal(
    await page.evaluate('import("gifenc").then((library) => typeof library.quantize)'),
    "function",
  );
  assert.match(await readFile(join(installed, "www", "fonts", "OFL.txt"), "utf8"), /SIL Open Font License/);
});

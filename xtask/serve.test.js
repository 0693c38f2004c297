import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startServer } from "./serve.js";

const scratch = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
await mkdir(join(scratch, "public"));
for (const file of ["outside.txt", "public/.hidden", "public/a b.wasm", "public/a.js"]) {
  await writeFile(join(scratch, file), "content");
}
const server = await startServer({ port: 0, mounts: { extra: join(scratch, "public") } });

after(async () => {
  await server.close();
  await rm(scratch, { recursive: true });
});

/** Sends the path as written; `fetch` would tidy it first. */
async function send(path, method = "GET") {
  const [response] = await once(request(server.url, { path, method }).end(), "response");
  return response.resume();
}

test("a file comes with its type and is never cached", async () => {
  const response = await fetch(`${server.url}extra/a b.wasm?version=2`);
  assert.equal(await response.text(), "content");
  assert.equal(response.headers.get("content-type"), "application/wasm");
  assert.equal(response.headers.get("cache-control"), "no-store");
});

test("nothing outside the site and the mounts is served", async () => {
  for (const path of [
    "/Cargo.toml",
    "/www/../Cargo.toml",
    "/extra/",
    "/extra/.hidden",
    "/extra/../outside.txt",
    "/extra/%2e%2e%2foutside.txt",
    "/extra/x%5c..%5c..%5coutside.txt",
  ]) {
    assert.equal((await send(path)).statusCode, 404, path);
  }
});

test("the server outlives malformed requests", async () => {
  for (const path of ["/%", "//", "*", "/extra/%ff", "/extra/a.js%00"]) {
    assert.equal((await send(path)).statusCode, 404, path);
  }
  assert.equal((await send("/extra/a.js", "POST")).statusCode, 405);
  assert.equal((await send("/extra/a.js")).statusCode, 200);
});

test("a second server on the default port moves to a free one", async (context) => {
  const first = await startServer();
  context.after(first.close);
  const second = await startServer();
  context.after(second.close);
  assert.notEqual(first.url, second.url);
});

test("a port that was asked for and is in use is an error", async () => {
  await assert.rejects(startServer({ port: Number(new URL(server.url).port) }), /is in use/);
});

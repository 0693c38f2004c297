#!/usr/bin/env node
/** The project's one static server, for people, tests and benchmarks. It serves the sources as they are. */

import { once } from "node:events";
import { realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

/** @import { IncomingMessage, Server, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @typedef {Record<string, string>} Mounts Files and folders on disk, by the first segment of their address. */

const HOST = "127.0.0.1";
const DEFAULT_PORT = 8080;
const PORTS_TO_TRY = 100;

/** The site lies in the root of the repository, beside much that must not be served. */
const SITE = Object.fromEntries(
  ["index.html", "styles.css", "www"].map((name) => [
    name,
    fileURLToPath(new URL(`../${name}`, import.meta.url)),
  ]),
);

/** The page imports one package by its name. Without a bundler, an import map says where that is. */
const PACKAGES = { "gifenc.js": createRequire(import.meta.url).resolve("gifenc/dist/gifenc.esm.js") };
const IMPORT_MAP = '<script type="importmap">{ "imports": { "gifenc": "/gifenc.js" } }</script>';

const PLAIN_TEXT = "text/plain; charset=utf-8";
const CONTENT_TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".gif", "image/gif"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", PLAIN_TEXT],
  [".wasm", "application/wasm"],
  [".woff2", "font/woff2"],
]);

/**
 * Serves the site on this machine only.
 *
 * @param {object} [options]
 * @param {number} [options.port] Exactly this port, or any if 0. By default, the first free one from 8080.
 * @param {Mounts} [options.mounts] More to serve: `{ data: folder }` puts that folder at `/data/`.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} The address ends with a slash.
 */
export async function startServer({ port, mounts } = {}) {
  const served = new Map(Object.entries({ ...SITE, ...PACKAGES, ...mounts }));
  const server = createServer((request, response) => respond(request, response, served));
  await (port === undefined ? listen(server, DEFAULT_PORT, PORTS_TO_TRY) : listen(server, port, 1));
  return {
    url: `http://${HOST}:${/** @type {AddressInfo} */ (server.address()).port}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/**
 * Listens on the first free port among `count` ports from `first`.
 *
 * @param {Server} server
 * @param {number} first
 * @param {number} count
 */
async function listen(server, first, count) {
  for (let port = first; port < first + count; port++) {
    try {
      await once(server.listen(port, HOST), "listening");
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`port ${first} is in use; choose another with --port`);
}

/**
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {Map<string, string>} served
 */
async function respond(request, response, served) {
  /** @type {(status: number, body: string | Buffer, type?: string) => void} */
  const send = (status, body, type = PLAIN_TEXT) => {
    // Nothing is cached, so a reload never pairs old JavaScript with a new module.
    const length = Buffer.byteLength(body);
    response.writeHead(status, {
      "Content-Type": type,
      "Content-Length": length,
      "Cache-Control": "no-store",
    });
    response.end(body);
  };

  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    return send(405, "Method not allowed\n");
  }
  const file = locate(request.url ?? "/", served);
  const body = file && (await readFile(file).catch(() => undefined));
  if (!file || !body) return send(404, "Not found\n");
  const content = file === SITE["index.html"] ? String(body).replace("<head>", `<head>${IMPORT_MAP}`) : body;
  send(200, content, CONTENT_TYPES.get(extname(file)) ?? "application/octet-stream");
}

/**
 * The file at an address, unless the address is malformed or leads outside what is served.
 *
 * @param {string} address
 * @param {Map<string, string>} served
 */
function locate(address, served) {
  let path;
  try {
    path = decodeURIComponent(address.split("?")[0]);
  } catch {
    return undefined;
  }
  const [name, ...rest] = (path.endsWith("/") ? `${path}index.html` : path).split("/").slice(1);
  const mount = served.get(name);
  // A leading dot is a hidden file or a way up. Windows gives backslashes and colons meanings of their own.
  if (!mount || rest.some((segment) => /^\.|[\\:]/.test(segment))) return undefined;
  return join(mount, ...rest);
}

async function main() {
  const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`"${port}" is not a port; --port takes a number from 0 to 65535`);
  }
  const { url } = await startServer({ port: port === undefined ? undefined : Number(port) });
  console.log(`Sudoku Graph is at ${url} (press Ctrl+C to stop)`);
}

/** Whether this file was started rather than imported. npm starts programs through a symbolic link. */
function isProgram() {
  try {
    return realpathSync(process.argv[1]) === fileURLToPath(import.meta.url);
  } catch {
    return false;
  }
}

if (isProgram()) {
  main().catch((error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}

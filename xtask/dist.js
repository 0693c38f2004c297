/** Writes `dist/` from the built page. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { writeSite } from "./site.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** The kilobytes that a first visit transfers from a host that compresses. No visitor loads the link preview. */
function gzippedSize() {
  const assets = readdirSync(join(DIST, "assets")).filter((name) => !name.startsWith("preview-"));
  const loaded = ["index.html", "service-worker.js", ...assets.map((name) => join("assets", name))];
  const bytes = loaded.reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0);
  return Math.round(bytes / 1000);
}

try {
  await writeSite(DIST, { hostedAt: process.env.SITE_URL, sourceAt: process.env.SOURCE_URL });
  console.error(`       Built dist/ (${gzippedSize()} KB gzipped)`);
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}

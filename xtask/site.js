/** Has Vite write the site for a static host, and the whole of it again as one HTML file. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/** @import { InlineConfig, Plugin } from "vite" */

/**
 * @typedef {object} Addresses
 * @property {string} [hostedAt] The folder in which the site will be.
 * @property {string} [sourceAt] Where its source can be read.
 */

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The oldest browsers that the page supports. */
const BROWSERS = ["chrome108", "firefox121", "safari16.4"];

/** The licenses that must go wherever the page does. */
const LICENSES = {
  "inter-license.txt": "www/fonts/OFL.txt",
  "gifenc-license.txt": "node_modules/gifenc/LICENSE.md",
};

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

/**
 * Writes the site into a folder, in place of all that it held.
 *
 * @param {string} folder
 * @param {Addresses} [addresses]
 */
export async function writeSite(folder, addresses = {}) {
  const settings = { hostedAt: checked(addresses.hostedAt), sourceAt: checked(addresses.sourceAt) };
  settings.hostedAt &&= settings.hostedAt.replace(/\/?$/, "/");
  await build(mergeConfig(common(folder), hosted(settings)));
  await build(mergeConfig(common(folder), oneFile(settings)));
}

/**
 * Writes the page alone, bundled as it is published, but with no service worker.
 *
 * @param {string} folder
 */
export async function writeBundle(folder) {
  await build(mergeConfig(common(folder), { build: { emptyOutDir: true, assetsInlineLimit: 0 } }));
}

/**
 * @param {string} folder
 * @returns {InlineConfig}
 */
function common(folder) {
  return {
    configFile: false,
    root: ROOT,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    // gifenc names its CommonJS build as the one for browsers.
    resolve: { mainFields: ["module", "main"] },
    worker: { format: "es" },
    build: { outDir: folder, target: BROWSERS, modulePreload: false, reportCompressedSize: false },
  };
}

/**
 * The page makes links of these addresses, so each must be whole.
 *
 * @param {string | undefined} address
 */
function checked(address) {
  if (!address) return "";
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).href;
  throw new Error(`"${address}" is not a web address; write it whole, as in https://example.org/sudoku/`);
}

/**
 * @param {Required<Addresses>} settings
 * @returns {InlineConfig}
 */
function hosted(settings) {
  return {
    build: { emptyOutDir: true, assetsInlineLimit: 0 },
    experimental: {
      // Other sites show a link's preview only if it has its whole address.
      renderBuiltUrl: (path) => (path.startsWith("assets/preview-") ? settings.hostedAt + path : undefined),
    },
    plugins: [
      tellPage({ edition: "site", ...settings }),
      editPage("post", (page) =>
        page
          // With this attribute, the page would be unstyled when it says that it cannot run from a disk.
          .replace('rel="stylesheet" crossorigin', 'rel="stylesheet"')
          .replace("</head>", '<link rel="apple-touch-icon" href="app-icon.png">\n</head>'),
      ),
      copyFiles({
        ...LICENSES,
        "workbox-license.txt": "node_modules/workbox-core/LICENSE",
        "app-icon.png": "www/offline/app-icon.png",
      }),
      VitePWA({
        strategies: "injectManifest",
        injectRegister: false,
        // An installed page asks for these two by name, and would never update if either changed.
        filename: "service-worker.js",
        manifestFilename: "manifest.json",
        srcDir: "www/offline",
        injectManifest: {
          globPatterns: ["index.html", "assets/*.{css,js,svg,wasm,woff2}"],
          maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
          rollupFormat: "iife",
          buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        },
        manifest: {
          name: "Sudoku Graph",
          short_name: "Sudoku Graph",
          background_color: "#fbfaf7",
          theme_color: "#fbfaf7",
          icons: [{ src: "app-icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" }],
        },
      }),
    ],
  };
}

/**
 * @param {Required<Addresses>} settings
 * @returns {InlineConfig}
 */
function oneFile(settings) {
  const licenses = Object.values(LICENSES).map(read).join("\n\n");
  return {
    build: { emptyOutDir: false },
    plugins: [
      tellPage({ edition: "file", ...settings }),
      editPage("pre", (page) =>
        page
          .replace(/<link rel="preload".*?>|<meta property="og:image.*?>/g, "")
          .replace('href="www/icon.svg"', 'href="www/icon.svg?inline"')
          .replace("</body>", () => `<!--\n${licenses}\n-->\n</body>`),
      ),
      {
        // Browsers start no module as a worker for a page on disk, so this page does its jobs itself.
        name: "no-worker",
        generateBundle(_, bundle) {
          for (const path of Object.keys(bundle)) if (path.startsWith("worker-")) delete bundle[path];
        },
      },
      viteSingleFile({ outputFileName: "sudoku-graph.html" }),
    ],
  };
}

/**
 * Puts settings where `www/core/edition.js` reads them.
 *
 * @param {Record<string, string>} settings
 * @returns {Plugin}
 */
function tellPage(settings) {
  return {
    name: "tell-page",
    transformIndexHtml: () =>
      Object.entries(settings).map(([name, content]) => ({
        tag: "meta",
        attrs: { name: `sudoku-graph:${name}`, content },
        injectTo: "head",
      })),
  };
}

/**
 * @param {"pre" | "post"} order Before or after Vite has followed the page's references.
 * @param {(page: string) => string} handler
 * @returns {Plugin}
 */
function editPage(order, handler) {
  return { name: "edit-page", transformIndexHtml: { order, handler } };
}

/**
 * @param {Record<string, string>} sources Files that nothing imports, by their published names.
 * @returns {Plugin}
 */
function copyFiles(sources) {
  return {
    name: "copy-files",
    generateBundle() {
      for (const [fileName, path] of Object.entries(sources))
        this.emitFile({ type: "asset", fileName, source: read(path) });
    },
  };
}

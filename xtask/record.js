/** Records the README's animation, on a clock of its own so that no frame is dropped, the preview for links and the icon. */

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { launchChromium } from "./browsers.js";
import { startServer } from "./serve.js";

const WINDOW = { width: 1280, height: 720 };
const FRAME_MS = 100;
/** The palette's last entry is kept for "as in the frame before". */
const UNCHANGED = 255;

const server = await startServer({ port: 0 });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: WINDOW });

/** @type {Buffer[]} */
const frames = [];

/** @param {number} seconds */
async function film(seconds) {
  for (let passed = 0; passed < 1000 * seconds; passed += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    frames.push(PNG.sync.read(await page.screenshot()).data);
  }
}

await page.clock.install();
await page.goto(server.url);
await page.getByRole("button", { name: "Color it" }).waitFor();
await page.clock.pauseAt(Date.now() + 60_000);
await film(5.4);
await page.getByRole("button", { name: "Color it" }).click();
await page.mouse.move(0, 0);
await film(5);
// The slider is in a closed menu, so its key does the work.
for (let press = 0; press < 7; press++) await page.keyboard.press("+");
while (!(await page.locator("#sentence").textContent())?.startsWith("Solved")) await film(0.5);
await film(2.5);

const preview = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce" });
await preview.goto(`${server.url}#step=50&embed=1`);
await preview.addStyleTag({ content: "#story, #controls, .caption { display: none !important }" });
await preview.waitForTimeout(1500);
await preview.screenshot({
  path: fileURLToPath(new URL("../www/preview.jpg", import.meta.url)),
  quality: 88,
});

// A phone may cut all but the middle four fifths from the icon of an installed page.
const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(`<body style="margin: 0; background: #fbfaf7">
  <img src="${server.url}www/icon.svg" style="position: absolute; left: 116px; top: 96px; width: 280px">`);
await icon.screenshot({ path: fileURLToPath(new URL("../www/offline/app-icon.png", import.meta.url)) });
await browser.close();
await server.close();

const gif = gifenc.GIFEncoder();
const palette = gifenc.quantize(
  new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 20 === 0))),
  UNCHANGED,
);
/** @type {Uint8Array | undefined} */
let before;
for (const frame of frames) {
  const pixels = gifenc.applyPalette(new Uint8Array(frame), palette);
  const changes = pixels.map((pixel, index) => (pixel === before?.[index] ? UNCHANGED : pixel));
  gif.writeFrame(changes, WINDOW.width, WINDOW.height, {
    palette: before ? undefined : [...palette, [0, 0, 0]],
    delay: FRAME_MS,
    transparent: true,
    transparentIndex: UNCHANGED,
    dispose: 1,
  });
  before = pixels;
}
gif.finish();
await writeFile(new URL("../docs/demo.gif", import.meta.url), gif.bytes());
console.error(
  `    Recorded docs/demo.gif (${frames.length} frames, ${Math.round(gif.bytes().length / 1000)} KB)`,
);

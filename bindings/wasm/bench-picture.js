// `node bindings/wasm/bench-picture.js PICTURE…` gives the static site's time in Chromium from choosing each picture to
// seeing its reading. The first also loads the reader.

import { backEnds, launch } from "../../web/tests/harness.js";

const browser = await launch();
const site = await backEnds.wasm();
const page = await browser.newPage();
await page.goto(site.url);
await page.locator("#about").getByText(/./).waitFor();
for (const picture of process.argv.slice(2)) {
  const start = performance.now();
  await page.locator("#file-input").setInputFiles(picture);
  await page.waitForFunction("document.querySelector('#photo[open] #photo-reading:not([hidden])')");
  console.log(`${picture}: ${Math.round(performance.now() - start)} ms`);
  await page.keyboard.press("Escape");
}
await browser.close();
site.stop();

// A reload changes nothing, whenever it comes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onOneBackEnd, SMALL } from "./player.js";

/** Makes a move, and reloads while its address is being worked out. The old page lives until that is in place. */
async function reloadAsAddressChanges({ page }, key) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/changed", (route) => route.fulfill().then(release));
  await page.route(page.url().split("#")[0], (route) => released.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.evaluate((key) => {
    const { CompressionStream } = window;
    window.CompressionStream = function (format) {
      location.reload();
      return new CompressionStream(format);
    };
    history.replaceState = (...entry) => {
      History.prototype.replaceState.apply(history, entry);
      fetch("changed");
    };
    dispatchEvent(new KeyboardEvent("keydown", { key }));
  }, key);
  await loaded;
}

onOneBackEnd((visit) => {
  test("a reload just after a move opens the same game, with that move", async (context) => {
    // A service worker would answer the reload before the test could hold it back.
    const player = await visit(context, { hash: `#${SMALL}`, serviceWorkers: "block" });
    await player.page.waitForURL(/#whydoku/);
    const address = player.page.url();
    // A game is known by the link that it came from and by its first address, so it must be past those.
    await player.type("r1c2", "2");
    await player.page.waitForURL(({ href }) => href !== address);
    await player.cell("r1c3").click();
    await reloadAsAddressChanges(player, "4");
    assert.match(await player.cell("r1c3").getAttribute("aria-label"), /: 4$/);
    await player.press("Games");
    assert.equal(await player.page.locator("#game-list .row").count(), 1);
  });

  test("a reload neither ends a pause nor brings one back", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}`, prepare: (profile) => profile.clock.install() });
    const { page } = player;
    await player.cell("r1c1").waitFor();
    await page.clock.runFor(2000);
    await player.press("Pause");
    const time = await page.locator("#paused-at").textContent();
    await page.reload();
    await player.sees("#paused-at", time);
    await page.clock.runFor(2000);
    assert.equal(await page.locator("#clock").textContent(), time);

    await player.press("Resume");
    await page.waitForFunction(() => !history.state.hasPanel);
    await page.reload();
    await player.cell("r1c1").waitFor();
    assert.ok(await page.locator("#pause").isHidden());
  });
});

// The static site installs, works with no host, and changes its version all at once.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { host, launch, printed, siteFile } from "./harness.js";
import { NEWSPAPER, Player } from "./player.js";

/** The site as it would be packed with these files changed or added. */
async function siteWith(files) {
  const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;
  const hashes = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, hashOf(text)]));
  const listed = (_, list) => `const FILES = ${JSON.stringify({ ...JSON.parse(list), ...hashes })};`;
  const worker = String(await siteFile("service-worker.js")).replace(/const FILES = (.*);/, listed);
  return (path) => (path === "service-worker.js" ? worker : (files[path] ?? siteFile(path)));
}

/** A second version, whose page and script each say so. */
async function secondVersion(files = {}) {
  return siteWith({
    "index.html": String(await siteFile("index.html")).replace("<body", '<body data-page="2"'),
    "tutor/app.js": `${await siteFile("tutor/app.js")}\ndocument.body.dataset.script = "2";`,
    ...files,
  });
}

const versions = (page) => page.evaluate(() => [document.body.dataset.page, document.body.dataset.script].join());
const checkForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
const fetched = (page, path) => page.evaluate(async (path) => (await fetch(path).catch(() => undefined))?.text(), path);

async function readPicture(player) {
  const file = { name: "grid.png", mimeType: "image/png", buffer: printed(NEWSPAPER) };
  await player.page.locator("#file-input").setInputFiles(file);
  await player.sees("#photo-status", "one solution");
  await player.press("Close");
}

describe("wasm", { skip: process.env.BACK_END === "server" }, () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  /** Opens a game, and waits until the site is kept. What the host has can be changed in `site.fileAt`. */
  async function install(context, fileAt = siteFile) {
    const site = { fileAt, asked: [] };
    const server = await host((path) => {
      site.asked.push(path);
      return site.fileAt(path);
    });
    const profile = await browser.newContext();
    context.after(() => profile.close().then(server.stop));
    const player = new Player(await profile.newPage());
    await player.page.goto(`${server.url}#${NEWSPAPER}`);
    await player.type("r3c1", "4");
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    return { player, site: Object.assign(site, server) };
  }

  test("it can be installed, and with no host it plays, hints, generates and teaches", async (context) => {
    const { player, site } = await install(context);
    const tools = await player.page.context().newCDPSession(player.page);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    // Every profile of a test is a private one.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    const { data, errors } = await tools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    site.stop();

    await player.page.goto(`${site.url}?from=home`);
    for (const { src } of JSON.parse(data).icons) assert.ok(await fetched(player.page, src), src);
    await player.reads("r3c1", ": 4");
    await player.press("Hint");
    await player.sees("#deck-words", "Look at");
    await player.press("Close");
    await player.openNew("6");
    await player.press("Generate");
    await player.cell("r9c9").waitFor({ state: "detached" });
    await player.lesson("X-Wing");
  });

  test("the reader and a language are fetched only when used, and then kept, even by an update", async (context) => {
    const languages = { "languages/xx/a.txt": "xa", "languages/xx/b.txt": "xb", "languages/yy/a.txt": "ya" };
    const { player, site } = await install(context, await siteWith(languages));
    assert.ok(!site.asked.some((path) => /whydoku\/reader|^languages\/.+\//.test(path)));
    await fetched(player.page, "languages/xx/a.txt");
    await readPicture(player);

    site.fileAt = await secondVersion({ ...languages, "languages/xx/b.txt": "new" });
    site.asked = [];
    await checkForUpdate(player.page);
    await player.button("Update").waitFor();
    const changed = ["index.html", "languages/xx/b.txt", "service-worker.js", "tutor/app.js"];
    assert.deepEqual([...new Set(site.asked)].sort(), changed);
    site.stop();
    await Promise.all([player.page.waitForEvent("load"), player.press("Update")]);
    assert.equal(await fetched(player.page, "languages/xx/b.txt"), "new");
    assert.equal(await fetched(player.page, "languages/yy/a.txt"), undefined);
    await player.cell("r1c1").waitFor();
    await readPicture(player);
  });

  test("an update mixes no versions, reaches every tab, and keeps the game", async (context) => {
    const { player, site } = await install(context, await siteWith({ "languages/xx/a.txt": "old" }));
    site.fileAt = await secondVersion({ "languages/xx/a.txt": "new" });
    assert.equal(await fetched(player.page, "languages/xx/a.txt"), undefined);
    await player.button("Update").waitFor();
    const other = new Player(await player.page.context().newPage());
    await other.page.goto(site.url);
    await other.type("r3c7", "7");
    assert.equal(await versions(other.page), ",");

    await Promise.all([player.page.waitForEvent("load"), other.page.waitForEvent("load"), other.press("Update")]);
    for (const each of [player, other]) {
      await each.reads("r3c1", ": 4");
      await each.reads("r3c7", ": 7");
      assert.equal(await versions(each.page), "2,2");
    }
    assert.equal(await fetched(player.page, "languages/xx/a.txt"), "new");
  });

  test("a version that is only half uploaded is not taken", async (context) => {
    const { player, site } = await install(context);
    const whole = await secondVersion();
    site.fileAt = (path) => (path === "tutor/app.js" ? siteFile(path) : whole(path));
    const outcome = await player.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
    assert.equal(outcome, "redundant");
    await player.page.reload();
    await player.reads("r3c1", ": 4");
    assert.equal(await versions(player.page), ",");
  });
});

// The list of games: deleting and restoring, full storage, export and import, the puzzles of the day, and times.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fillStorage, whydoku } from "./harness.js";
import { NEWSPAPER, onOneBackEnd, PHONE, SMALL } from "./player.js";

// A file of exported games, of version 1. Never edit it.
const EXPORT_1 = await readFile(new URL("../../tests/fixtures/tutor-games-1.json", import.meta.url), "utf8");

const rows = (player) => player.page.locator("#game-list .row");

async function doubleTap(player, name) {
  await player.button(name).click({ trial: true });
  const { x, y, width, height } = await player.button(name).boundingBox();
  await player.page.mouse.dblclick(x + width / 2, y + height / 2);
}

async function deleteGame(player, title) {
  const row = rows(player).filter({ hasText: title });
  await row.getByText("Delete", { exact: true }).click();
  await row.getByText("Really delete?").click();
  await row.getByText("Restore").waitFor();
}

async function importText(player, text) {
  await player.page.locator("#imported").evaluate((outcome) => outcome.replaceChildren());
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await player.page.locator("#import-input").setInputFiles(file);
  return player.page.locator("#imported:not(:empty)").textContent();
}

async function solveSmall(player) {
  for (const [index, digit] of [...whydoku("solve", SMALL).trim()].entries()) {
    if (SMALL[index] === ".") await player.type(`r${Math.floor(index / 4) + 1}c${(index % 4) + 1}`, digit);
  }
  await player.sees("#status", "Solved");
}

onOneBackEnd((visit) => {
  test("a double tap opens one game and deletes none, and a deleted game comes back whole", async (context) => {
    const player = await visit(context, { ...PHONE, hash: `#${SMALL}` });
    await player.type("r1c2", "2");
    await player.openNew();
    await player.page.getByLabel("Or paste one").fill(NEWSPAPER);
    await doubleTap(player, "Open");
    await player.sees("#about", "Medium");
    await player.press("Games");
    assert.equal(await rows(player).count(), 2);
    await doubleTap(player, "Delete");
    await player.press("Really delete?");
    await player.button("Restore").waitFor();

    await player.page.reload();
    await player.press("Games");
    assert.equal(await rows(player).count(), 1);
    await player.page.getByText("Deleted games").click();
    await player.press("Restore");
    await player.press(/^4x4/);
    await player.reads("r1c2", ": 2");
    await player.press("Undo");
    await player.reads("r1c2", "empty");
  });

  test("a grid to type in is listed from its first given, and until then only its tab keeps it", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}` });
    const { page } = player;
    await player.typeIn("6", "Killer");
    await player.button("Add cage").waitFor();
    await player.typeIn("4", "Boxes 2x2");
    await player.sees("#status", "Type the givens");
    await page.waitForFunction(() => !history.state.hasPanel);
    await page.reload();
    await player.sees("#status", "Type the givens");
    await player.press("Games");
    assert.equal(await rows(player).count(), 1);
    await player.press("Close");

    await player.type("r1c1", "3");
    await player.press("Games");
    await player.sees("#game-list", "Being typed in");
    assert.equal(await rows(player).count(), 2);
  });

  test("with storage full, moves and the advice outlast a reload, and deleting makes room", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}` });
    await player.play(NEWSPAPER);
    await player.sees("#about", "Medium");
    await fillStorage(player.page);
    await player.type("r3c1", "4");
    await player.sees("#notice", "keep the address");
    await player.page.reload();
    await player.reads("r3c1", ": 4");
    await player.sees("#notice", "keep the address");

    await player.press("Games");
    await player.sees("#games", "no room");
    await deleteGame(player, "4x4");
    assert.equal(await player.page.locator("#games .fault").count(), 0);
    await player.page.evaluate(() => sessionStorage.clear());
    await player.page.reload();
    await player.reads("r3c1", ": 4");
  });

  test("what is exported opens elsewhere, and importing loses nothing", async (context) => {
    const course = (found) => ({ "whydoku-course-1": JSON.stringify({ found }) });
    const first = await visit(context, { hash: `#${NEWSPAPER}`, stored: course({ "hidden-single": 1, pointing: 3 }) });
    await first.type("r3c1", "4");
    await first.press("Games");
    await first.page.getByText("Export and import").click();
    const [download] = await Promise.all([first.page.waitForEvent("download"), first.press("Export")]);
    const text = await readFile(await download.path(), "utf8");

    const second = await visit(context, { hash: `#${SMALL}`, stored: course({ "hidden-single": 2 }) });
    await second.cell("r1c1").waitFor();
    await second.press("Games");
    assert.match(await importText(second, text), /^Added 1 game,/);
    assert.match(await importText(second, text), /^Added 0 games/);
    await second.press(/^9x9/);
    await second.reads("r3c1", ": 4");
    await second.press("Undo");
    await second.type("r3c7", "7");
    await second.press("Games");
    assert.match(await importText(second, text), /^Added 1 game,/);
    assert.match(await importText(second, text), /^Added 0 games/);
    assert.equal(await rows(second).count(), 3);
    await second.press("Close");
    await second.reads("r3c7", ": 7");
    const { found } = await second.page.evaluate(() => JSON.parse(localStorage.getItem("whydoku-course-1")));
    assert.deepEqual(found, { "hidden-single": 2, pointing: 3 });
  });

  test("a file of version 1 opens whole", async (context) => {
    const player = await visit(context);
    await player.cell("r1c1").waitFor();
    await player.press("Games");
    assert.match(await importText(player, EXPORT_1), /^Added 2 games/);
    await player.page.getByText("Times and hints").click();
    await player.sees("#results", "4x4 Beginner");
    await player.press(/^9x9 Medium/);
    await player.reads("r3c1", ": 4");
    await player.reads("r1c1", "marks 2");
    await player.sees("#clock", /^1:[2-5]\d$/);
    await player.press("Undo");
    await player.reads("r1c1", "empty");
    await player.press("Learn");
    await player.sees("#chapters", "Found 2 of 3");
  });

  test("a bad file is refused with its reason, and changes nothing", async (context) => {
    const player = await visit(context);
    await player.cell("r1c1").waitFor();
    await player.press("Games");
    const changed = (change) => {
      const backup = JSON.parse(EXPORT_1);
      change(backup, backup.games[1].game);
      return JSON.stringify(backup);
    };
    const faults = [
      [EXPORT_1.slice(0, -50), /not a whole file of exported games/],
      [whydoku("explain", "--format", "json", SMALL), /not a whole file of exported games/],
      [changed((backup) => (backup.version = 2)), /newer whydoku/],
      [changed((backup) => (backup.progress.read = 3)), /file is damaged/],
      [changed((_, game) => game.cells.pop()), /^Game 2 .* damaged/],
      [changed((_, game) => (game.history = game.history.map(() => null))), /^Game 2 .* damaged/],
      [changed((_, game) => (game.sheet.svg += "<img src=x>")), /^Game 2 .* damaged/],
      [changed((_, game) => (game.sheet.svg = '<svg onclick="x"></svg>')), /^Game 2 .* damaged/],
    ];
    for (const [text, reason] of faults) {
      assert.match(await importText(player, text), reason);
      assert.equal(await rows(player).count(), 1);
    }
    assert.equal(await player.page.evaluate(() => localStorage.getItem("whydoku-course-1")), null);
  });

  test("a game of any kind that can be generated passes the check on import", async (context) => {
    const player = await visit(context);
    await player.cell("r1c1").waitFor();
    const count = await player.page.evaluate(async () => {
      const names = ["engine", "game", "storage", "backup", "backup-check"];
      const modules = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./tutor/${name}.js`)))));
      // The lessons have an example of every rule.
      for (const { id, family } of await modules.call("techniques", {})) {
        if (family !== "rules" && !["last-cell", "law-of-leftovers", "large-fish"].includes(id)) continue;
        const { lesson } = await modules.call("techniques", { id });
        const board = await modules.call("page", { view: "board", puzzle: lesson.example.position });
        modules.saveGame(modules.startGame(board, id));
      }
      return modules.checkBackup(modules.exportAll()).games.length;
    });
    assert.ok(count > 40);
  });

  test("a game is named by the one shape or rule that sets it apart, in the times too", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}` });
    await player.cell("r1c1").waitFor();
    const cage = { kind: "cage", cells: ["r1c1", "r1c2"], sum: 3 };
    const thermometer = { kind: "thermometer", cells: ["r2c1", "r2c2"] };
    const empty = (side) => ".".repeat(side ** 2);
    const withRules = (...rules) => ({ puzzle: { version: 2, puzzle: { givens: empty(4), rules } } });
    const requests = {
      "9x9 Diagonal": { puzzle: empty(9), extra: "diagonal" },
      "9x9 Windoku": { puzzle: empty(9), extra: "windoku" },
      "9x9 Variant": { puzzle: empty(9), extra: "diagonal,windoku" },
      "6x6": { puzzle: empty(6), box: "3x2" },
      "5x5 Latin square": { puzzle: empty(5), latin: true },
      "4x4 Jigsaw": { puzzle: empty(4), regions: "1112132233423444" },
      "4x4 Killer": withRules(cage),
      "4x4 Thermometer": withRules(thermometer),
      "4x4 Variant": withRules(cage, thermometer),
    };
    await player.page.evaluate(async (requests) => {
      const names = ["engine", "game", "storage"];
      const modules = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./tutor/${name}.js`)))));
      for (const [index, request] of requests.entries()) {
        const board = await modules.call("page", { view: "board", ...request });
        modules.saveGame({ ...modules.startGame(board, String(index)), played: requests.length - index });
      }
      const result = { side: 9, kind: "variant", level: "easy", seconds: 60, hints: 0 };
      modules.addResults({ named: { ...result, variant: "diagonal" }, unnamed: result });
    }, Object.values(requests));
    await player.press("Games");
    const [, ...titles] = await rows(player).locator("b").allTextContents();
    assert.deepEqual(titles, Object.keys(requests));
    const times = await player.page.locator("#results tbody th").allTextContents();
    assert.deepEqual(times, ["9x9 Variant Easy", "9x9 Diagonal Easy"]);
  });

  test("a thumbnail has a square for each given and each digit entered", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}` });
    await player.type("r1c2", "2");
    await player.press("Games");
    const squares = async (kind) => (await rows(player).locator(kind).getAttribute("d")).split("z").length - 1;
    assert.deepEqual([await squares(".givens"), await squares(".entered")], [4, 1]);
    assert.ok(await rows(player).locator("svg").isVisible());
  });

  test("a level's times and hints count each solved game, even one that is deleted", async (context) => {
    const player = await visit(context, { hash: `#${SMALL}` });
    await player.sees("#about", "Beginner");
    for (let round = 0; round < 2; round += 1) {
      await player.press("Hint");
      await player.press("Close");
    }
    await solveSmall(player);
    await player.play(SMALL);
    await player.sees("#about", "Beginner");
    await solveSmall(player);
    await player.page.evaluate(() => {
      const games = Object.keys(localStorage).filter((key) => key.startsWith("whydoku-game-2"));
      for (const [index, key] of games.entries()) localStorage.setItem(key.replace("game", "time"), 60 + 30 * index);
    });
    await player.press("Games");
    await rows(player).getByText("Delete", { exact: true }).click();
    await player.press("Really delete?");
    await player.page.reload();
    await player.press("Games");
    const cells = await player.page.locator("#results tbody :is(th, td)").allTextContents();
    assert.deepEqual(cells, ["4x4 Beginner", "2", "1:00", "1:15", "0.5"]);
  });

  test("the puzzles of a day are those that the program makes from its date, and are resumed", async (context) => {
    // It is still the 30th in Greenwich.
    const prepare = (profile) => profile.clock.setFixedTime(new Date("2030-12-30T16:00Z"));
    const player = await visit(context, { prepare, timezoneId: "Asia/Tokyo" });
    await player.cell("r1c1").waitFor();
    for (const name of ["Beginner", "Easy", "Medium", "Hard", "Expert", "Extreme"]) {
      await player.press("New");
      await player.press(name);
      const options = ["--level", name.toLowerCase(), "--symmetry", "rotational", "--seed", "20301231"];
      const id = `whydoku-game-2:daily-2030-12-31-${name.toLowerCase()}`;
      const saved = await player.page.waitForFunction((id) => localStorage.getItem(id), id);
      assert.equal(JSON.parse(await saved.jsonValue()).givens, whydoku("generate", ...options).trim());
    }
    const name = await player.page.locator('[aria-label$="empty"]').first().getAttribute("data-name");
    await player.type(name, "Shift+Digit1");
    await player.play(SMALL);
    await player.press("New");
    await player.press("Extreme");
    await player.reads(name, "marks 1");
    await player.press("Games");
    await player.sees("#game-list", "Extreme puzzle of Dec 31");
    assert.equal(await rows(player).count(), 8);
  });
});

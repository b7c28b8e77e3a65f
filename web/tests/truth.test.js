// The page says only what is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { whydoku } from "./harness.js";
import { NEWSPAPER, onOneBackEnd, PHONE, SMALL } from "./player.js";

const SOLUTION = whydoku("solve", NEWSPAPER).trim();
const nameOf = (index) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
const EMPTY = [...NEWSPAPER].flatMap((given, index) => (given === "." ? [index] : []));

/** A position in which the next digit is several steps away, and how many. */
function longRoute() {
  for (const puzzle of whydoku("generate", "--level", "hard", "--seed", "1", "--count", "8").trim().split("\n")) {
    const options = ["--format", "json", "--techniques", "singles", "--no-what-if"];
    const digits = [...puzzle];
    for (const { cell, digit } of JSON.parse(whydoku("explain", ...options, puzzle)).steps.flatMap((it) => it.place)) {
      digits[(cell[1] - 1) * 9 + (cell[3] - 1)] = digit;
    }
    const { path } = JSON.parse(whydoku("hint", "--format", "json", digits.join("")));
    if (path.length >= 4) return { position: digits.join(""), path };
  }
  throw new Error("no route is long enough");
}

/** Goes through the vague stages of the hint on show. */
async function readToTheStep(player) {
  await player.sees("#deck-title", "Hint");
  for (let stage = 0; stage < 3; stage += 1) await player.press("More help");
}

onOneBackEnd((visit) => {
  test("the shape that was generated is not forced on a pasted puzzle, nor is the last one pasted", async (context) => {
    const player = await visit(context);
    await player.openNew("9", "Diagonal");
    await player.press("Generate");
    await player.sees("#about", "diagonal");
    await player.play(NEWSPAPER);
    await player.sees("#about", "Medium");
    await player.play(NEWSPAPER, "9", "Diagonal");
    await player.sees("#about", "No solution");
    await player.play(NEWSPAPER);
    await player.sees("#about", "Medium");
  });

  test("the size and shape that were generated are not forced on a puzzle that is typed in", async (context) => {
    const player = await visit(context);
    await player.openNew("6", "Diagonal");
    await player.press("Generate");
    await player.sees("#about", "diagonal");
    await player.typeIn();
    await player.sees("#status", "Type the givens");
    await player.type("r1c1", "1");
    await player.press("Games");
    await player.button(/^9x9 Being typed in/).waitFor();
  });

  test("a fault in a pasted text goes when the text changes", async (context) => {
    const player = await visit(context);
    await player.paste("12345");
    await player.sees("#fault", "Line 1");
    await player.page.getByLabel("Or paste one").fill(SMALL);
    assert.equal(await player.page.locator("#fault").textContent(), "");
  });

  test("mends hold the right one, or are not offered, and the slip may be elsewhere", async (context) => {
    const player = await visit(context);
    await player.play(NEWSPAPER.replace("6", "3"));
    await player.sees("#status", "The slip may be elsewhere");
    await player.button("Change r1c8 from 3 to 6").waitFor();
    // With this given left out, five changes of others would each leave one solution too.
    await player.play(NEWSPAPER.replace("4.6", "..6"));
    await player.reads("r1c6", "may be mistyped");
    assert.equal(await player.button(/^Change r/).count(), 0);
  });

  test("a promised digit comes in the promised steps, one Do it at a time and across a reload", async (context) => {
    const { position, path } = longRoute();
    const player = await visit(context);
    await player.play(position);
    for (let left = path.length; left > 0; left -= 1) {
      await player.press("Hint");
      await readToTheStep(player);
      if (left > 1) assert.equal(await player.page.locator("#deck-count").textContent(), `1 / ${left}`);
      await player.press("Do it");
      if (left === path.length) await player.page.reload();
    }
    const [{ cell, digit }] = path.at(-1).place;
    await player.reads(cell, `: ${digit}`);
  });

  test("the counter of a solution has the step's number", async (context) => {
    const { steps } = JSON.parse(whydoku("explain", "--format", "json", NEWSPAPER));
    const player = await visit(context);
    await player.play(NEWSPAPER);
    await player.more("Full solution");
    await player.page.locator("#deck-slider").fill("7");
    await player.sees("#deck-words h3", /^7\. /);
    assert.equal(await player.page.locator("#deck-count").textContent(), `7 / ${steps.length}`);
  });

  test("a digit that was read in a hint is not counted as deduced, unlike one found before", async (context) => {
    const player = await visit(context);
    await player.play(NEWSPAPER);
    await player.type("r3c7", "7");
    await player.press("Hint");
    await readToTheStep(player);
    await player.sees("#deck-words", "r3c1");
    await player.press("Close");
    await player.page.reload();
    await player.type("r3c1", "4");
    await player.more("Review my moves");
    await player.sees("#deck-words", "1 move came from hints.");
    assert.doesNotMatch(await player.page.locator("#deck-words").textContent(), /deduced 2/);
  });

  test("a review says how many slips it goes through, and lists the others", async (context) => {
    const player = await visit(context);
    await player.play(NEWSPAPER);
    for (const index of EMPTY.slice(0, 16)) await player.type(nameOf(index), String((SOLUTION[index] % 9) + 1));
    await player.more("Review my moves");
    await player.sees("#deck-words", "the first 12 of the 16");
    await player.page.locator("#deck-slider").press("End");
    await player.sees("#deck-words", nameOf(EMPTY[15]));
  });

  test("with marks by hand, a true one that is rubbed out is wrong, and one never written is missing", async (context) => {
    const player = await visit(context);
    const marking = (digits) => [...digits].map((digit) => `Shift+Digit${digit}`);
    await player.play(SMALL);
    for (const cell of await player.page.locator("[data-name]:not(.given)").all()) {
      const name = await cell.getAttribute("data-name");
      await player.type(name, ...marking(name === "r1c2" ? "34" : "1234"));
    }
    await player.press("What did I get wrong?");
    await player.sees("#deck-words", "The mark 2 is missing from r1c2.");
    await player.press("Add it");
    await player.reads("r1c2", "marks 2 3 4");
    await player.type("r1c2", "Shift+Digit2");
    await player.more("Review my moves");
    await player.sees("#deck-words", "Wrong: 1.");
  });

  test("a tap on a cell's name lights it, at every stage of a hint and after closing it", async (context) => {
    const player = await visit(context, PHONE);
    const { page } = player;
    const assertLit = async (words, picture) => {
      const name = page.locator(`${words} .cell`).first();
      // A mouse that rests on the page would point elsewhere.
      await page.mouse.move(-1, -1);
      await name.tap();
      const [, row, column] = /r(\d)c(\d)/.exec(await name.textContent());
      const light = page.locator(`${picture} .pointed`);
      const place = await light.evaluate(({ x, y, parentNode: { dataset } }) =>
        [y, x].map(({ baseVal }) => (baseVal.value - dataset.origin) / dataset.cell + 1),
      );
      assert.deepEqual(place, [Number(row), Number(column)]);
      assert.ok(await light.isVisible());
    };
    await player.play(whydoku("generate", "--practice", "naked-pair", "--seed", "1", "--format", "json"));
    await player.press("Hint");
    await player.press("More help");
    await player.press("More help");
    await assertLit("#deck-words", "#picture");
    await player.press("Close");
    await assertLit("#status", "#paper");
    await player.press("Hint");
    await player.press("More help");
    await player.button("Do it").waitFor();
    await assertLit("#deck-words", "#picture");
  });

  test("a broken puzzle's verdict is not listed as its level", async (context) => {
    const player = await visit(context);
    await player.play(SMALL.replace("1.", "11"));
    await player.sees("#about", "No solution");
    await player.press("Games");
    await player.sees("#game-list b", /^4x4$/);
    await player.sees("#game-list small", "No solution");
  });

  test("a mistake that is taken back is no move from a hint", async (context) => {
    const player = await visit(context);
    await player.play(NEWSPAPER);
    await player.type("r3c1", "6");
    await player.press("What did I get wrong?");
    await player.press("Take it back");
    await player.more("Review my moves");
    await player.sees("#deck-words", "Wrong: 1.");
    assert.doesNotMatch(await player.page.locator("#deck-words").textContent(), /from hints/);
  });
});

// Getting a puzzle in, and the keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cutOff } from "./gestures.js";
import { whydoku } from "./harness.js";
import { NEWSPAPER, onOneBackEnd, PHONE, SMALL } from "./player.js";

const TALL_BOXES = "1.2.6.25....3.1425..52366.415.5.6.41";
// It has one solution, so that no notice takes the room of the line about the selected cell.
const LARGE = whydoku("generate", "--size=16", "--level=beginner", "--seed=1").trim();

onOneBackEnd((visit) => {
  test("typing advances, a typo is marked and mended, and the moves stay", async (context) => {
    const player = await visit(context);
    await player.typeIn();
    await player.sees("#status", "Type the givens");
    await player.page.keyboard.type(NEWSPAPER.replace("6", "3").replace(".", " ").replaceAll(".", "0"));
    await player.page.keyboard.press("Enter");
    await player.sees("#status", "a given may be missing or mistyped");
    await player.reads("r1c8", "given 3, may be mistyped");
    await player.type("r3c1", "4");
    await player.press("Change r1c8 from 3 to 6");
    await player.sees("#about", "Medium");

    await player.more("Edit the givens");
    await player.type("r3c7", "7");
    await player.press("Start solving");
    await player.reads("r3c7", "given 7");
    await player.reads("r3c1", ": 4");
  });

  test("a phone's pad types a puzzle with tall boxes", async (context) => {
    const player = await visit(context, PHONE);
    await player.typeIn("6", "Boxes 3x2");
    await player.sees("#status", "Type the givens");
    for (const key of ["1", "Skip cell", "2"]) await player.button(key).tap();
    await player.press("Start solving");
    await player.reads("r1c3", "box 2: given 2");
    await player.sees("#about", "More than one solution");
  });

  test("paste obeys the shape, keeps marks, offers a choice, and leaves markup as text", async (context) => {
    const player = await visit(context);
    await player.play(TALL_BOXES, "6", "Boxes 3x2");
    await player.reads("r1c3", "box 2: given 2");

    await player.play(whydoku("convert", "--to", "marks", `:0000:x:${NEWSPAPER}:513::`));
    await player.reads("r1c3", "marks 2 8 9");

    await player.paste(`title,puzzle\nFirst,${NEWSPAPER}\n<i>Second</i>,${SMALL}`);
    await player.press(/^<i>Second<\/i>/);
    await player.reads("r4c4", "given 4");

    await player.paste(`<img src=x> ${NEWSPAPER.slice(1)}`);
    await player.sees("#fault", "<img src=x>");
    assert.equal(await player.page.locator("#fault img").count(), 0);
  });

  test("only what can be generated is offered", async (context) => {
    const player = await visit(context);
    const offered = () => player.page.locator("#difficulty option").allTextContents();
    await player.openNew("4");
    assert.deepEqual(await offered(), ["Beginner"]);
    await player.page.locator("#size").selectOption("9");
    assert.ok((await offered()).includes("Pointing"));
    await player.page.locator("#shape").selectOption("Latin square");
    assert.ok(!(await offered()).includes("Pointing"));
    await player.page.locator("#size").selectOption("6");
    await player.page.locator("#shape").selectOption("Jigsaw");
    await player.press("Generate");
    await player.page.locator('[data-name=r1c1][aria-label*="region 1"]').waitFor();
  });

  test("two figures make one digit, and on a given they undo nothing", async (context) => {
    const player = await visit(context, PHONE);
    const numbers = [...LARGE].map((symbol) => ".123456789ABCDEFG".indexOf(symbol));
    await player.play(numbers.join(" "));
    await player.sees("#about", "Beginner");
    const solution = whydoku("solve", LARGE);
    const nameOf = (index) => `r${Math.floor(index / 16) + 1}c${(index % 16) + 1}`;
    const empty = nameOf(numbers.findIndex((number, index) => number === 0 && solution[index] === "C"));
    const given = nameOf(numbers.findIndex((number) => number > 0));
    // Sent together, so that a slow machine cannot put a pause between them.
    const typeTwelve = async (cell) => {
      await player.cell(cell).click();
      await player.page.evaluate(() => {
        for (const key of ["1", "2"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      });
    };
    await typeTwelve(empty);
    await typeTwelve(given);
    await player.reads(empty, ": 12");
    await player.page.keyboard.press("Control+z");
    await player.reads(empty, "empty");
    await player.page.keyboard.press("Control+y");
    await player.reads(empty, ": 12");
    await player.type(empty, "Delete", "Shift+Digit3", "Shift+Digit9");
    await player.sees("#selected", `${empty}: 3 9`);
    assert.deepEqual(await cutOff(player.page, "#selected"), []);
  });

  test("Space does not press the last button again, and a full grid that is wrong says so", async (context) => {
    const player = await visit(context);
    await player.play(SMALL);
    await player.press("Auto marks");
    await player.page.keyboard.press("Space");
    assert.equal(await player.button("Auto marks").getAttribute("aria-pressed"), "true");
    assert.equal(await player.button("Marks").getAttribute("aria-pressed"), "true");
    await player.page.keyboard.press("Space");
    for (const cell of await player.page.locator("[data-name]:not(.given)").all()) await cell.press("1");
    await player.sees("#status", "The grid is full, but");
  });
});

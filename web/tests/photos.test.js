// From a picture to a game. The pictures are the program's own prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { printed, whydoku } from "./harness.js";
import { NEWSPAPER, onBothBackEnds, PHONE } from "./player.js";

const file = (buffer, name = "grid.png", mimeType = "image/png") => ({ name, mimeType, buffer });
const readCell = (player, name) => player.page.locator(`#read-cells [data-name=${name}]`);
const gameCell = (player, name, label) => player.page.locator(`#cells [data-name=${name}][aria-label*="${label}"]`);

async function choose(player, picked) {
  await player.openNew();
  const chooser = player.page.waitForEvent("filechooser");
  await player.press("Choose a picture");
  await (await chooser).setFiles(picked);
}

function send(player, type, buffer) {
  return player.page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "grid.png", { type: "image/png" }));
      const fields = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, fields) : new DragEvent(type, fields));
    },
    [type, [...buffer]],
  );
}

onBothBackEnds((visit, backEnd) => {
  test("a picture is read, corrected and played, and its reader is loaded only then", async (context) => {
    const requests = [];
    const prepare = (profile) =>
      profile.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
    const player = await visit(context, { ...PHONE, prepare });
    await player.sees("#about", /./);
    assert.ok(!requests.some((request) => request.includes("reader")));
    await choose(player, file(printed(NEWSPAPER)));
    await player.sees("#photo-status", "one solution");
    if (backEnd === "wasm") assert.ok(requests.every((request) => request.startsWith("GET")));

    await readCell(player, "r1c1").tap();
    await player.page.locator("#read-pad").getByText("7").tap();
    await player.sees("#photo-status", "no solution");
    await player.press("It is mine");
    await player.sees("#photo-status", "one solution");
    await player.press("Play");
    await gameCell(player, "r1c4", "given 7").waitFor();
    await player.press("What did I get wrong?");
    await player.sees("#deck-words", "r1c1");
  });

  test("a pasted killer has its sums, which can be changed", async (context) => {
    const player = await visit(context);
    await player.sees("#about", /./);
    await send(player, "paste", printed(whydoku("generate", "--killer", "--size", "6", "--seed", "1").trim()));
    await player.sees("#photo-status", "one solution");
    await readCell(player, "r1c1").click();
    const field = player.page.locator("#read-sum");
    const sum = Number(await field.inputValue());
    await field.fill(String(sum + 1));
    await field.press("Enter");
    await player.sees("#photo-status", "no solution");
    await player.press("Open it anyway");
    await gameCell(player, "r1c1", `cage of ${sum + 1}`).waitFor();
  });

  test("the corners of a dropped picture can be dragged", async (context) => {
    const player = await visit(context);
    await player.sees("#about", /./);
    await send(player, "drop", printed(NEWSPAPER));
    await player.press("Corners");
    const frame = await player.page.locator("#corner-frame").boundingBox();
    const dragFirstCorner = async (share) => {
      await player.button("First corner").hover();
      await player.page.mouse.down();
      await player.page.mouse.move(frame.x + share * frame.width, frame.y + share * frame.height);
      await player.page.mouse.up();
      await player.press("Read this grid");
    };
    await dragFirstCorner(0.8);
    await player.sees("#photo-status", "corners must");
    await dragFirstCorner(0.03);
    await player.sees("#photo-status", "one solution");
  });

  test("a puzzle with diagonals is given them", async (context) => {
    const player = await visit(context, PHONE);
    await choose(player, file(printed(whydoku("generate", "--extra", "diagonal", "--minimal", "--seed", "1").trim())));
    await player.sees("#photo-status", "not sure");
    await player.page.getByLabel("It also has").selectOption("diagonal");
    await player.sees("#photo-status", "one solution");
  });

  test("a file that is no picture says what it is", async (context) => {
    const player = await visit(context);
    await choose(player, file(Buffer.from("%PDF-1.7\n"), "puzzle.pdf", "application/pdf"));
    await player.sees("#photo-status", "This is a PDF");
  });
});

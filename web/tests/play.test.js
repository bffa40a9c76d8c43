import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, cell, native, PHONE, press, Site, status } from "./site.js";

const site = await Site.start();
after(() => site.stop());

const MODES = [
  "maze-classic",
  "maze-labyrinth",
  "maze-ice",
  "snake-classic",
  "snake-arcade",
  "treasure-classic",
  "treasure-easy",
  "treasure-hard",
];

function treasures(mode, seed) {
  const [{ answer }] = native(["treasure", "generate", "--mode", mode, "--seed", seed]);
  return answer.flatMap((row, r) => [...row].flatMap((symbol, c) => (symbol === "T" ? [[r, c]] : [])));
}

/** Real touches, which Playwright's own `tap` cannot hold or drag. */
async function touch(page, locator, { right = 0, hold = 0 }) {
  const [{ x, y }, input] = [await locator.boundingBox(), await page.context().newCDPSession(page)];
  const send = (type, touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x: x + 5, y: y + 5 }]);
  for (let step = 1; right && step <= 4; step++)
    await send("touchMove", [{ x: x + 5 + (right * step) / 4, y: y + 5 }]);
  await page.waitForTimeout(hold);
  await send("touchEnd", []);
}

test("an ID gives the same board as in the native program, in every mode", async (t) => {
  const visitor = await site.visitor(t);
  for (const id of MODES.flatMap((mode) => [`${mode}-11x15-42`, `${mode}-20x46-18446744073709551615`])) {
    const page = await site.open(visitor, id);
    await page.setViewportSize({ width: 1280, height: 900 });
    const [expected] = native(["open", id]);
    const shown = await board(page);
    // A large treasure board shows only its top left part.
    assert.ok(shown.length >= 11 && shown[0].length >= 15, id);
    assert.deepEqual(
      shown,
      expected.board.slice(0, shown.length).map((row) => row.slice(0, shown[0].length)),
      id,
    );
    assert.equal(await status(page), expected.message);
    await page.close();
  }
});

test("a maze is won by keyboard, from the first key on, and sets a best score", async (t) => {
  const page = await site.visit(t, "maze-classic-6x15-0");
  await press(page, ["ArrowUp"]);
  assert.match(await status(page), /edge of the board/);
  await press(page, ["2", "s", "S", "j", "ArrowDown", ..."6666666666"]);
  assert.match(await status(page), /15 steps, which is par.*A new best!/);
  await page.getByRole("link", { name: "Games" }).click();
  assert.match(await page.getByRole("row", { name: /maze classic/ }).innerText(), /1\s+1\s+par in 0:/);
});

test("a treasure hunt is won by mouse", async (t) => {
  const page = await site.visit(t, "treasure-hard-9x9-7");
  for (const at of treasures("hard", "7")) await cell(page, ...at).click();
  assert.match(await status(page), /found every treasure, with no misses/);
});

test("a snake waits for a key, then runs on the clock into the edge", async (t) => {
  const page = await site.visit(t, "snake-classic-9x9-1");
  const first = await board(page);
  await page.waitForTimeout(400);
  assert.deepEqual(await board(page), first);
  await press(page, ["ArrowUp"]);
  await page.getByRole("button", { name: "Watch the searches" }).waitFor();
  assert.match(await status(page), /runs into the edge.*exhaustive search examined 81 cells/);
});

test("a snake pauses when the window loses the focus", async (t) => {
  const page = await site.visit(t, "snake-arcade-16x24-1");
  await press(page, ["ArrowRight"]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const paused = await board(page);
  await page.waitForTimeout(400);
  assert.deepEqual(await board(page), paused);
  assert.match(await status(page), /Paused/);
});

test("without the clock, each key is one step of the snake", async (t) => {
  const page = await site.visit(t, "snake-arcade-16x24-1");
  await page.getByLabel("Speed").selectOption("off");
  await page.getByRole("grid").focus();
  await press(page, "88");
  await page.waitForTimeout(400);
  assert.deepEqual(await board(page), native(["open", "snake-arcade-16x24-1"], ["88"])[1].board);
});

test("on a phone, a swipe moves, a tap digs and a long press marks", async (t) => {
  const visitor = await site.visitor(t, PHONE);
  const maze = await site.open(visitor, "maze-classic-6x15-0");
  await touch(maze, cell(maze, 3, 1), { right: 120 });
  assert.equal(await status(maze), "You step right, to 0,1.");
  await cell(maze, 4, 1).tap();
  assert.equal(await status(maze), "You step down, to 4,1.");

  const [page, [one, other]] = [await site.open(visitor, "treasure-easy-9x9-3"), treasures("easy", "3")];
  await cell(page, ...one).tap();
  await touch(page, cell(page, ...other), { hold: 700 });
  const shown = await board(page);
  assert.deepEqual([shown[one[0]][one[1]], shown[other[0]][other[1]]], ["X", "-"]);
});

test("a hint is highlighted and said in the library's words, and undo takes a move back", async (t) => {
  const page = await site.visit(t, "treasure-easy-9x9-3");
  const [start, { hint }] = native(["open", "treasure-easy-9x9-3"], ["hint"]);
  await press(page, "i");
  assert.equal(await status(page), hint.reason);
  assert.match(
    await cell(page, ...hint.command.split(" ").slice(1).map(Number)).getAttribute("aria-label"),
    /hinted/,
  );
  await press(page, ["Enter"]);
  assert.notDeepEqual(await board(page), start.board);
  await press(page, "u");
  assert.deepEqual(await board(page), start.board);
});

test("the largest maze follows the player with a screenful of cells", async (t) => {
  const page = await site.visit(t, "maze-classic-1000x1000-1");
  const [{ route }] = native(["maze", "generate", "--rows", "1000", "--cols", "1000", "--seed", "1"]);
  await press(page, route.slice(0, 80));
  const shown = (await board(page)).join("");
  assert.ok(shown.includes("X") && shown.length < 3000);
});

test("the copied link opens the same board, and the daily link has the date", async (t) => {
  const page = await site.visit(t, "maze-ice-11x15-5", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("The link is copied").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${site.url}index.html#maze-ice-11x15-5`,
  );
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  await page.getByRole("link", { name: "Games" }).click();
  assert.equal(
    await page.getByRole("link", { name: "Daily maze, ice" }).getAttribute("href"),
    "#maze-ice-11x15-20310304",
  );
});

test("a wrong ID is explained, and shown only as text", async (t) => {
  const page = await site.visit(t, "maze-<img src=x>-9x9-1");
  assert.match(
    await page.getByRole("alert").textContent(),
    /no mode `<img src=x>`: choose classic, labyrinth or ice/,
  );
  assert.equal(await page.locator("main img").count(), 0);
});

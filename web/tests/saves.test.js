import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { board, native, press, Site, status } from "./site.js";

const [site, folder] = [await Site.start(), mkdtempSync(join(tmpdir(), "gridquest-"))];
after(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

const MAZE = "maze-classic-6x15-0";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The commands that the hints give at the start of a game. */
function hinted(id, moves) {
  const commands = [];
  while (commands.length < moves)
    commands.push(native(["open", id], [...commands, "hint"]).at(-1).hint.command);
  return commands;
}

test("saves cross over in both directions, in every mode", async (t) => {
  const visitor = await site.visitor(t);
  const modes = {
    maze: ["classic", "labyrinth", "ice"],
    snake: ["classic", "arcade"],
    treasure: ["classic", "easy", "hard"],
  };
  for (const id of Object.entries(modes).flatMap(([game, names]) =>
    names.map((mode) => `${game}-${mode}-11x15-9`),
  )) {
    const [file, moves] = [join(folder, `${id}.json`), hinted(id, id.startsWith("snake") ? 25 : 6)];
    const [before, last] = native(["open", id], [...moves, `save ${file}`]).slice(-3);
    const page = await site.open(visitor);
    await page.getByLabel("Or a save").setInputFiles(file);
    assert.deepEqual(await board(page), last.board, id);

    await press(page, "u");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download save" }).click();
    const [opened, redone] = native(["open", await (await download).path()], ["redo"]);
    assert.deepEqual([opened.board, opened.assisted, redone.board], [before.board, true, last.board], id);
    await page.close();
  }
});

test("a reload resumes the game, small or large", async (t) => {
  const visitor = await site.visitor(t);
  for (const id of [MAZE, "maze-classic-1000x1000-1"]) {
    const page = await site.open(visitor, id);
    await press(page, "626");
    const before = await board(page);
    await page.reload();
    assert.deepEqual(await board(page), before);
    assert.match(await status(page), /Welcome back, after 3 moves/);
  }
});

test("a large snake is saved while it runs", async (t) => {
  const page = await site.visit(t, "snake-arcade-900x900-1");
  await press(page, "6");
  await page.waitForFunction(() => Object.keys(localStorage).some((name) => name.includes("/save/")));
  assert.doesNotMatch(await status(page), /Paused|edge/);
});

test("a new board leaves the old game to continue", async (t) => {
  const page = await site.visit(t, MAZE);
  await press(page, "66n");
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByRole("button", { name: MAZE, exact: true }).click();
  assert.equal((await board(page))[0], "__X___________I");
});

test("two tabs on one game lose no result", async (t) => {
  const visitor = await site.visitor(t);
  const first = await site.open(visitor, MAZE);
  await press(first, "22222");
  const second = await site.open(visitor, MAZE);
  await press(first, "6666666666");
  await press(second, "826666666666");
  await second.getByRole("link", { name: "Games" }).click();
  assert.match(await second.getByRole("row", { name: /maze classic/ }).innerText(), /2\s+2\s+par in/);
});

const refuse = () => {
  throw new DOMException("no", "QuotaExceededError");
};
for (const [state, script] of [
  ["full", `Storage.prototype.setItem = ${refuse}`],
  ["switched off", `Object.defineProperty(window, "localStorage", { get: ${refuse} })`],
]) {
  test(`with storage ${state}, the game says so and plays on`, async (t) => {
    const visitor = await site.visitor(t);
    await visitor.addInitScript(script);
    const page = await site.open(visitor, MAZE);
    await press(page, "222226666666666");
    assert.match(await page.getByRole("alert").textContent(), /full or switched off/);
    assert.match(await status(page), /reached the goal/);
    await press(page, "n");
    await page.getByText("Walk from").waitFor();
    await press(page, "6");
    assert.match(await page.getByRole("alert").textContent(), /full or switched off/);
  });
}

test("a damaged save is named, and the stored games are untouched", async (t) => {
  const page = await site.visit(t, MAZE);
  await press(page, "66");
  await page.getByRole("link", { name: "Games" }).click();
  const [before, file] = [await stored(page), join(folder, "good.json")];
  native(["open", MAZE], ["6", `save ${file}`]);
  const buffer = Buffer.from(readFileSync(file, "utf8").replace('"moves": "6"', '"moves": "8"'));
  await page
    .getByLabel("Or a save")
    .setInputFiles({ name: "<b>.json", mimeType: "application/json", buffer });
  await page.getByText("<b>.json cannot be opened. This save is damaged: move 1 is not allowed").waitFor();
  assert.deepEqual(await stored(page), before);
});

test("a damaged stored game is kept as it is", async (t) => {
  const page = await site.visit(t, MAZE);
  await press(page, "66");
  const key = Object.keys(await stored(page)).find((name) => name.includes("/save/"));
  await page.evaluate((name) => localStorage.setItem(name, "{"), key);
  await page.reload();
  await page.getByText("was left as it is").waitFor();
  await press(page, "2");
  assert.equal((await stored(page))[key], "{");
});

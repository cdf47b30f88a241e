import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "../tools/browser.js";
import { Player, routeOf, site, terminal } from "./player.js";

test("swipes slide, undo takes back, a hint comes with its chances, and a reload resumes", async (t) => {
  const player = await Player.at(t, "");
  await player.choose(/^2048/);
  await player.swipe(-1, 0);
  await player.swipe(0, 1);
  await player.swipe(1, 0);
  const before = await player.tiles();
  await player.swipe(0, -1);
  assert.notEqual(await player.tiles(), before);
  await player.choose("Undo");
  await player.choose("Hint");
  await player.page.locator(".worth").nth(3).waitFor();
  await player.reload();
  assert.equal(await player.tiles(), before);
  await player.sees("assisted");
});

test("no key is lost to the motion: the daily game ends as it does in the terminal", async (t) => {
  const player = await Player.at(t, "2048/daily", DESKTOP);
  await player.press("asdw".repeat(12));
  const last = terminal(t)("2048 --daily --json", "asdw".repeat(12)).toString().trim().split("\n").pop() ?? "";
  const shown = await player.page.locator(".tile:not(.spent)").allTextContents();
  const tiles: number[] = JSON.parse(last).board.flat().filter(Boolean);
  assert.deepEqual(shown.sort(), tiles.map(String).sort());
  assert.equal(await player.figure("Score"), String(JSON.parse(last).score));
});

test("a lost game is reviewed, its mistakes are tried again, and the history has it", async (t) => {
  const player = await Player.at(t, "2048/games", DESKTOP);
  await player.page.getByLabel("Size").selectOption("3");
  await player.choose("Start a new game");
  while ((await player.page.locator(".result").count()) === 0) await player.press("awds");
  await player.page.locator(".result").getByText(/^\d+%$/).waitFor();
  await player.choose("Review");
  await player.page.locator(".chart").waitFor();
  assert.ok((await player.page.locator(".panels .board").count()) > 1);
  await player.choose("Retry my mistakes");
  await player.choose("Answer");
  await player.page.locator(".edge").waitFor();
  await player.go("2048/history");
  await player.page.locator(".past").getByText(/^\d+%$/).waitFor();
});

test("the course can be finished", async (t) => {
  const player = await Player.at(t, "2048/course", DESKTOP);
  const keys = { u: "^", d: "v", l: "<", r: ">" };
  while (player.page.url().endsWith("course")) {
    await player.press(" ");
    const way = (await player.page.locator(".edge").getAttribute("class"))?.match(/way-(.)/)?.[1] as keyof typeof keys;
    await player.press(`${keys[way]}!`);
  }
  assert.equal(await player.figure("Score"), "0");
});

test("a board from a link is only shown until it is played, and can be changed first", async (t) => {
  const player = await Player.at(t, "2048");
  await player.press("<v>");
  const own = await player.tiles();
  const route = routeOf(t, "2048 link 2,0,0/4,8,0/0,0,0");
  await player.go(route);
  await player.sees("A board of 2048");
  await player.go("2048");
  assert.equal(await player.tiles(), own);
  await player.go(route);
  await player.page.locator(".board").tap();
  await player.choose("512");
  await player.choose("Play");
  await player.sees("Practice");
  assert.match((await player.tiles()) ?? "", /4, 512, empty/);
});

test("the large weights are fetched only for large tiles", async (t) => {
  const fetched = () => site.sent.filter(({ file }) => file.startsWith("weights/")).length;
  assert.equal(fetched(), 0);
  const player = await Player.at(t, routeOf(t, "2048 link 32768,16384,8192,4096/128,256,512,1024/16,8,4,2/2,0,0,2"));
  await player.choose("Play");
  await player.choose("Hint");
  await player.page.locator(".worth").first().waitFor();
  assert.equal(fetched(), 3);
});

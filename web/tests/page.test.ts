// The page as a user meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";
import { ARENA_TACTICS, MISSIONS, SKIRMISH_TACTICS, TERRAIN } from "../src/choices.ts";
import type { Work } from "../src/work.ts";
import {
  ADDRESS,
  answered,
  askAnything,
  balazos,
  button,
  inFolder,
  linkTo,
  openFile,
  press,
  report,
  save,
  visit,
  write,
} from "./browser.ts";

const side = (page: Page, number: 1 | 2) => page.getByRole("region", { name: `Side ${number}` });
const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true }).first();
const odds = (page: Page) => page.locator(".odds strong").allInnerTexts();

/** Asserts that the report's verdict is what the command on show prints. */
async function assertVerdict(page: Page, words: string) {
  const printed = balazos(`${await answered(page, words)} --json --no-report`);
  const { verdict } = JSON.parse(printed) as { verdict: string };
  assert.equal(await report(page).locator(".verdict").innerText(), verdict);
  return verdict;
}

void test("it opens on Marines vs Cultists, and answers as the command does", async (context) => {
  const page = await visit(context);
  const verdict = await assertVerdict(page, "run marines-vs-cultists");
  for (const share of await odds(page)) assert.ok(verdict.includes(share), `${share} is not in: ${verdict}`);
  assert.match(readFileSync(inFolder(await save(page, "Save this report")), "utf8"), /<h1>Marines vs Cultists/);
  await report(page).getByRole("link", { name: "Watch a typical win" }).click();
  await report(page).frameLocator("iframe:target").locator("#board").waitFor();
});

void test("a match is picked on a phone, survives a reload and travels as a link", async (context) => {
  const page = await visit(context, ADDRESS, { width: 390 });
  await side(page, 1).getByLabel("How many").fill("2");
  await side(page, 1).getByLabel("Add gear").selectOption("flamer");
  await side(page, 2).getByLabel("Troop", { exact: true }).selectOption("guardsman");
  await side(page, 2).getByLabel("How many").fill("6");
  await side(page, 2).getByText("Tactics").click();
  await side(page, 2).getByLabel("Charge").selectOption("never");
  await page.getByLabel("Terrain").selectOption("open");
  await side(page, 2).getByText("6 figures · 33 points").waitFor();
  const words = 'run "2 marine with flamer" "6 guardsman" --set side.2.tactics.charge=never --set table.terrain=open';
  await assertVerdict(page, words);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const before = await odds(page);

  await page.reload();
  await press(page, "How many make it even?");
  await press(page, "Ask");
  await assertVerdict(page, "--troop guardsman --side 2");
  await press(page, "Share");
  const friend = await visit(context, await page.getByRole("textbox", { name: "Link to this match" }).inputValue());
  await answered(friend, words);
  assert.deepEqual(await odds(friend), before);
  await press(friend, "Back to my own work");
  await friend.locator("code", { hasText: "run marines-vs-cultists" }).waitFor();
});

void test("a roster is edited, downloaded with no live formula, and given its costs", async (context) => {
  const page = await visit(context);
  await openFile(page, write("orcs.csv", "name;movement;shooting;save;notes\nOrc;2;0;2;=1+1\n"));
  await cell(page, "C2").fill("1");
  await page.getByText("OK: 1 troop").waitFor();
  const saved = readFileSync(inFolder(await save(page, "Download")), "utf8");
  assert.equal(saved, "name;movement;shooting;save;notes\nOrc;2;1;2;'=1+1\n");

  await askAnything(page, "price orcs.csv --only orc,marine --battles 6144 --set table.layouts=2");
  await assertVerdict(page, "price orcs.csv");
  await press(page, "Use these costs");
  await side(page, 1)
    .getByRole("option", { name: /^Orc · \d/ })
    .waitFor({ state: "attached" });
});

void test("a workbook comes back with its edit and nothing else changed", async (context) => {
  const page = await visit(context);
  const original = write("roster.ods", readFileSync(join(import.meta.dirname, "../../tests/data/roster.ods")));
  const troops = (name: string) => (JSON.parse(balazos(`check ${name} --json`)) as { troops: object[] }).troops;
  const [first, ...others] = troops("roster.ods");
  await openFile(page, original);
  await page.getByRole("table", { name: "Tropas" }).getByLabel("B4", { exact: true }).fill("Renamed");
  assert.equal(await save(page, "Download"), "roster.xlsx");
  assert.deepEqual(troops("roster.xlsx"), [{ ...first, name: "Renamed" }, ...others]);
});

void test("Stop ends the work, and leaves the odds so far", async (context) => {
  const page = await visit(context);
  await page.getByLabel("Battles").selectOption("A million");
  await page.getByText(/^[1-9][\d,]* of 1,000,000 battles/).waitFor();
  await press(page, "Stop");
  await page.getByText(/^[1-9][\d,]* battles, stopped early/).waitFor();
  assert.match((await odds(page)).join(), /^[\d.]+%,[\d.]+%$/);
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
});

void test("a link's text stays text, and it cannot choose the work", async (context) => {
  const name = "<img src=x onerror=top.document.title=1>";
  const sheets = [
    {
      name,
      rows: [
        ["name", "based_on"],
        [name, "marine"],
      ],
      hidden_rows: [],
      hidden_columns: [],
    },
  ];
  const work: Work = {
    match: {
      rules: "60000-balazos",
      scenario: "marines-vs-cultists",
      forces: [[{ count: "1", troop: name, gear: [] }], [{ count: "1", troop: "cultist", gear: [] }]],
      sets: { name, battles: "10000000000", "table.layouts": "1" },
      seed: "1",
    },
    files: [{ name: "own.csv", contents: { kind: "roster", delimiter: 44, sheets }, rules: "60000-balazos" }],
  };
  const page = await visit(context, linkTo(work));
  await answered(page, "--battles 20k");
  assert.equal(await report(page).locator("h1").innerText(), name);
  assert.equal((await page.locator("img").count()) + (await report(page).locator("img").count()), 0);

  for (const address of [
    linkTo(work).slice(0, -9),
    linkTo({ ...work, files: [{ ...work.files[0], name: "own.html" }] }),
  ]) {
    const other = await visit(context, address);
    await other.getByText("This link is damaged").waitFor();
    assert.ok(await button(other, "Back to my own work").isVisible());
  }
});

void test("the command knows every choice of the pickers", () => {
  const settings = (path: string, choices: object) => Object.keys(choices).map((choice) => `--set ${path}=${choice}`);
  const flags = [
    ...settings("table.terrain", TERRAIN),
    ...settings("mission.kind", MISSIONS),
    ...Object.entries(SKIRMISH_TACTICS).flatMap(([key, { choices }]) => settings(`side.1.tactics.${key}`, choices)),
  ];
  for (const flag of flags) assert.match(balazos(`check marine cultist ${flag}`), /^OK/m);
  for (const [key, { choices }] of Object.entries(ARENA_TACTICS)) {
    for (const flag of settings(`side.1.figures.1.${key}`, choices))
      assert.match(balazos(`check thraex secutor ${flag}`), /^OK/m);
  }
});

// The pickers and the text are one match, and show what is fought.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { ARENA_TACTICS, DOCTRINES, LEVELS, MISSIONS, SKIRMISH_TACTICS, TERRAINS } from "../src/match/choices.ts";
import { visit } from "./browser.ts";
import {
  answered,
  button,
  chosen,
  count,
  download,
  enter,
  eventually,
  kept,
  matchText,
  numberBox,
  odds,
  openFile,
  picker,
  press,
  questions,
  region,
  report,
  row,
  said,
  setMatchText,
  shows,
  side,
  small,
  startFrom,
  textBox,
  tick,
} from "./controls.ts";
import { ADDRESS, balazos, write } from "./programs.ts";
import { text } from "./words.ts";

/** The forces that the program reads from the text in the page. */
async function forces(page: Page) {
  write("match.toml", await matchText(page));
  const { sides } = JSON.parse(balazos("check match.toml --json")) as { sides: { force: string }[] };
  return sides.map(({ force }) => force);
}

const hasNoMistake = async (page: Page) => assert.match((await odds(page)).join(), /^[<>]?[\d.]+%,[<>]?[\d.]+%$/);

void test("it opens on a match, and answers as the command does", async (context) => {
  const page = await visit(context);
  write("match.toml", await matchText(page));
  const { verdict } = JSON.parse(balazos(`${await answered(page)} --json --no-report`)) as { verdict: string };
  // The page's verdict names no command, so only their figures are the same.
  const figures = (words: string) => words.match(/\d[\d.,]*%?/g);
  assert.deepEqual(figures(await report(page).locator(".verdict").innerText()), figures(verdict));
  const [first = ""] = await odds(page);
  assert.ok(verdict.includes(first), `${first} is not in: ${verdict}`);
  await page.locator(".answer iframe[style*=height]").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  const summary = report(page).getByRole("link", { name: "summary.md" });
  assert.ok(readFileSync(await download(page, summary), "utf8").includes(first));
  assert.ok(readFileSync(await download(page, button(page, "report-save")), "utf8").includes(first));
});

void test("a share that ends in a half is rounded as the report rounds it", async (context) => {
  write("match.toml", small("marine", "2 cultist"));
  const isHalf = (seed: number) => {
    const run = balazos(`run match.toml --seed ${seed} --battles 20000 --json --no-report`);
    const [{ wins }] = (JSON.parse(run) as { sides: [{ wins: number }] }).sides;
    return wins % 20 === 10;
  };
  let seed = 1;
  while (!isHalf(seed)) seed++;
  const page = await visit(context);
  await setMatchText(page, small("marine", "2 cultist"));
  await numberBox(page, "match-seed").fill(`${seed}`);
  const [first = ""] = await odds(page);
  assert.ok((await report(page).locator("main").innerText()).includes(first));
});

void test("the pickers and the text change one scenario", async (context) => {
  const page = await visit(context);
  await setMatchText(page, '# Mine.\n[[side]]\nforce = "2 marine" # few\n\n[[side]]\nforce = "6 cultist"\n');
  await shows(count(page, 2), "6");
  await count(page, 1).fill("3");
  await press(side(page, 1), "entry-add-gear", { name: "marine" });
  await page.keyboard.type("gren");
  await page.keyboard.press("Enter");
  assert.deepEqual(await forces(page), ["3 marine with grenades", "6 cultist"]);
  assert.match(await matchText(page), /# Mine\.[^]*# few/);

  await setMatchText(page, (await matchText(page)).replace("count = 3", "count = 1"));
  await shows(count(page, 1), "1");
  await setMatchText(page, 'rules = "6-balazos"\n[[side]]\nforce = "good"\n[[side]]\nforce = "2 mediocre"\n');
  await shows(picker(page, "match-game"), "6-balazos");
  await picker(side(page, 1), "entry-troop").selectOption("legendary");
  assert.deepEqual(await forces(page), ["legendary", "2 mediocre"]);

  await setMatchText(page, `${await matchText(page)}oops`);
  await page.reload();
  await region(page, "odds")
    .getByText(text("odds-mistake", { mistake: "" }))
    .waitFor();
  await picker(page, "match").selectOption("gunfight");
  await hasNoMistake(page);
});

void test("a scenario keeps all that a picker does not change", async (context) => {
  const page = await visit(context);
  await startFrom(page, "last-stand");
  await shows(picker(side(page, 1), "side-doctrine"), "hold");
  await side(page, 1).getByText(text("side-tactics"), { exact: true }).click();
  await shows(picker(side(page, 1), "tactic-move"), "hold");
  await count(page, 2, 1).fill("10");
  await said(side(page, 2), "side-figures", { figures: 25 });
  await said(side(page, 2), "role-arrives", { turn: 4, on: 4 });

  await startFrom(page, "kill-the-magus");
  await picker(page, "mission-for").selectOption("2");
  await picker(page, "mission-target").selectOption({ label: "Marksman" });
  await count(page, 1).fill("2");
  await picker(page, "mission").selectOption("survive");
  await kept(page);
  await shows(picker(page, "mission-for"), "2");
  await shows(numberBox(page, "mission-turns"), "16");
  await picker(page, "mission").selectOption("assassinate");
  await eventually(() => chosen(picker(page, "mission-target")), "Marksman");
  await picker(page, "mission-for").selectOption("1");
  await eventually(() => chosen(picker(page, "mission-target")), "Magus");
  await press(row(page, 2, 0), "entry-more");
  await enter(textBox(row(page, 2, 0), "entry-name"), "Prophet");
  await eventually(() => chosen(picker(page, "mission-target")), "Prophet");

  await startFrom(page, "high-noon", "6-balazos");
  const drawn = await forces(page);
  await picker(page, "table-terrain").selectOption("dense");
  await shows(numberBox(page, "table-width"), "48");
  await picker(page, "table-terrain").selectOption("map");
  assert.match(await matchText(page), /\n\.oo\.{7}o/);
  assert.deepEqual(await forces(page), drawn);

  await startFrom(page, "water-rights", "6-balazos");
  await enter(numberBox(page, "table-width"), "36");
  await said(page, "table-places-moved");
  await hasNoMistake(page);
  assert.equal(await page.locator(".picture circle.marker").count(), 5);

  await picker(page, "match-game").selectOption("ludi-gladiatorum");
  await side(page, 1).getByText(text("side-tactics"), { exact: true }).click();
  await picker(side(page, 1), "tactic-style").selectOption("defensive");
  await press(side(page, 1), "side-add");
  await page.getByRole("dialog").getByRole("button", { name: "lion" }).click();
  assert.deepEqual(await forces(page), ["murmillo (style defensive) + lion", "thraex"]);

  await picker(page, "match-game").selectOption("60000-balazos");
  await picker(page, "match").selectOption({ label: "Last stand" });
  await shows(count(page, 2, 1), "10");
});

void test("a solo game is set up on a phone, with no text", async (context) => {
  const page = await visit(context, ADDRESS, { width: 390 });
  await tick(side(page, 1), "side-player").check();
  await shows(picker(side(page, 1), "side-level"), "skilled");
  await count(page, 1).fill("1");
  await count(page, 2).fill("3");
  await press(side(page, 1), "side-add");
  await page.getByRole("dialog").getByRole("button", { name: "terminator", exact: true }).click();
  await press(row(page, 1, 1), "entry-more");
  await enter(textBox(row(page, 1, 1), "entry-name"), "Ajax");
  await tick(row(page, 1, 1), "entry-leader").check();
  await press(row(page, 1, 0), "entry-more");
  await tick(row(page, 1, 0), "entry-ally").check();
  await tick(row(page, 1, 0), "entry-reinforcement").check();
  await picker(row(page, 1, 0), "entry-arrives").selectOption("5");
  await picker(page, "mission").selectOption("assassinate");
  await picker(page, "mission-for").selectOption("2");
  await picker(page, "mission-target").selectOption({ label: "Ajax" });
  await said(row(page, 1, 1), "role-target");
  await said(row(page, 1, 1), "role-leader");
  await said(row(page, 1, 0), "role-arrives", { turn: 4, on: 5 });
  assert.match(await row(page, 1, 1).locator(".stats").innerText(), /\+\d/);
  await hasNoMistake(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await press(page, "view-questions");
  assert.ok(await questions(page).isVisible());
});

void test("a mistake is told in plain words wherever the user is, and can be picked away", async (context) => {
  const page = await visit(context);
  await enter(numberBox(page, "table-depth"), "5");
  const mistake = page.locator(".setup").getByRole("alert");
  assert.doesNotMatch(await mistake.innerText(), /\.toml|--\w|`|\w = /);
  await press(mistake, "match-undo");
  await shows(numberBox(page, "table-depth"), "36");

  await openFile(page, write("orcs.csv", "name,based_on\nOrc,cultist\n"));
  await press(page, "view-match");
  await picker(side(page, 2), "entry-troop").selectOption("Orc");
  await openFile(page, write("orcs.csv", "name,based_on\nOrk,cultist\n"));
  await region(page, "odds").getByRole("button", { name: "Orc" }).click();
  await picker(side(page, 2), "entry-troop").selectOption("Ork");
  await hasNoMistake(page);
});

void test("it speaks the browser's language, or the one that is chosen", async (context) => {
  const page = await visit(context, ADDRESS, { locale: "es-MX", colorScheme: "dark" });
  const [first = ""] = await odds(page);
  assert.match(first, /^\d+,\d/);
  const frame = page.frameLocator(".answer iframe");
  assert.ok((await frame.locator(".verdict").innerText()).includes(first));
  assert.equal(await frame.locator("html").getAttribute("lang"), "es");
  assert.equal(await page.locator(".answer iframe").evaluate((frame) => getComputedStyle(frame).filter), "none");
  await page.getByRole("combobox", { name: text("match", {}, "es"), exact: true }).selectOption("kill-the-magus");
  await page.getByRole("combobox", { name: text("mission-target", {}, "es"), exact: true }).waitFor();
  assert.doesNotMatch(await page.locator(".setup").innerText(), /Kill team|--\w|`/);

  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await button(page, "view-troops").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

void test("the command knows every choice of the pickers, and each has its words", () => {
  const check = (forces: string, path: string, prefix: string, choices: string[]) => {
    for (const choice of choices) {
      assert.ok(text(`${prefix}-${choice}`));
      assert.match(balazos(`check ${forces} --json --set ${path}=${choice}`), /"sides"/);
    }
  };
  const skirmish = "marine cultist --player 1";
  check(skirmish, "table.terrain", "terrain", TERRAINS);
  check(skirmish, "mission.kind", "mission-kind", Object.keys(MISSIONS));
  check(skirmish, "side.1.play", "level", LEVELS);
  check(skirmish, "side.1.doctrine", "doctrine", DOCTRINES);
  for (const [key, choices] of Object.entries(SKIRMISH_TACTICS))
    check(skirmish, `side.1.tactics.${key}`, `tactic-${key}`, choices);
  for (const [key, choices] of Object.entries(ARENA_TACTICS))
    check("thraex secutor", `side.1.figures.1.${key}`, `tactic-${key}`, choices);
});

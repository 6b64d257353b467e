// Reports, replays and printed pages, as a phone shows them in the dark.

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { visit } from "./browser.ts";
import {
  answer,
  ask,
  button,
  chooseQuestion,
  download,
  eventually,
  numberBox,
  odds,
  openFile,
  picker,
  press,
  region,
  report,
  setMatchText,
  small,
} from "./controls.ts";
import { ADDRESS, write } from "./programs.ts";

const WIDTH = 390;

const phone = (context: TestContext) => visit(context, ADDRESS, { width: WIDTH, colorScheme: "dark" });

/** From 0 for black to 255 for white. */
async function lightness(element: Locator, property: string) {
  const colour = await element.evaluate((it, property) => getComputedStyle(it).getPropertyValue(property), property);
  const [red = 0, green = 0, blue = 0] = colour.match(/\d+/g)?.map(Number) ?? [];
  return (red + green + blue) / 3;
}

const boxOf = async (element: Locator) => (await element.boundingBox()) ?? assert.fail("it is not shown");

void test("a report is dark, saved or not, and its cards are headed by their troops", async (context) => {
  const page = await phone(context);
  await odds(page);
  await press(page, "view-questions");
  assert.ok((await lightness(report(page).locator("body"), "background-color")) < 64);

  assert.equal(await report(page).locator(".cards .name").first().innerText(), "marine");
  assert.match(await report(page).locator("td", { hasText: "of 5" }).first().innerText(), /^[\d.]+\s+of 5$/);

  await page.goto(pathToFileURL(await download(page, button(page, "report-save"))).href);
  assert.ok((await lightness(page.locator("body"), "background-color")) < 64);
});

void test("a replay shows its figures at the end, and sideways nothing covers it", async (context) => {
  const page = await phone(context);
  await press(page, "view-questions");
  await ask(page, "replay");
  await report(page).locator("#forward").click({ clickCount: 5 });
  await report(page).locator("#log").press("End");
  const figuresInView = () =>
    report(page)
      .locator("#board")
      .evaluate((board) => {
        const { left, right, top, bottom } = board.getBoundingClientRect();
        const boxes = [...board.querySelectorAll(".figure:not(.absent)")].map((it) => it.getBoundingClientRect());
        return boxes.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
      });
  await eventually(figuresInView, true);

  await page.setViewportSize({ width: 844, height: WIDTH });
  const frame = answer(page).locator("iframe");
  await frame.evaluate((frame) => frame.scrollIntoView());
  const bar = await boxOf(region(page, "odds"));
  assert.ok(bar.y + bar.height <= 0, "the odds cover the replay");
  assert.ok((await boxOf(frame)).height <= WIDTH);
});

void test("in the arena, what a fighter has lost of a bar is dark", async (context) => {
  const page = await phone(context);
  await picker(page, "match-game").selectOption("ludi-gladiatorum");
  await press(page, "view-questions");
  await ask(page, "replay");
  assert.equal(
    await answer(page)
      .locator("iframe")
      .evaluate((frame) => getComputedStyle(frame).filter),
    "none",
  );
  assert.ok((await lightness(report(page).locator(".lost").first(), "fill")) < 64);
  assert.ok((await lightness(report(page).locator(".left").first(), "fill")) > 128);
});

void test("a supplement's costs are on the screen, and a plot of lists cuts no label short", async (context) => {
  const page = await phone(context);
  await setMatchText(page, small("2 marine", "4 cultist"));
  const names = ["Veteran of the long war", "Initiate of the ash road", "Warden of the last gate"];
  const rows = names.map((name, at) => `${name},guardsman,Ash,${at + 5}\n`);
  await openFile(page, write("ash.csv", `name,based_on,faction,cost\n${rows.join("")}`));
  await ask(page, "print");
  const cost = await boxOf(report(page).locator("td.cost").first());
  assert.ok(cost.x + cost.width <= WIDTH);

  await chooseQuestion(page, "army");
  await numberBox(page, "option-points").fill("24");
  await picker(page, "option-faction").selectOption({ label: "Ash" });
  await picker(page, "option-against").selectOption({ label: "4 cultist" });
  await picker(page, "option-table").selectOption("match");
  await ask(page);
  const plot = report(page).locator(".narrow svg").first();
  await plot.waitFor();
  assert.doesNotMatch((await plot.textContent()) ?? "", /…/);
});

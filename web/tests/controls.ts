// What a user does with the page's controls, each of which is found by its role and the id of its label.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { inFolder, PATIENCE_MILLISECONDS } from "./programs.ts";
import { text, type Values } from "./words.ts";

type Within = Page | Locator;

const byRole = (role: Parameters<Page["getByRole"]>[0]) => (within: Within, id: string, values?: Values) =>
  within.getByRole(role, { name: text(id, values), exact: true });

export const button = byRole("button");
export const picker = byRole("combobox");
export const numberBox = byRole("spinbutton");
export const textBox = byRole("textbox");
export const tick = byRole("checkbox");
export const region = byRole("region");

export const press = (within: Within, id: string, values?: Values) => button(within, id, values).click();
export const said = (within: Within, id: string, values?: Values) =>
  within.getByText(text(id, values)).first().waitFor();
export const side = (page: Page, number: 1 | 2) => region(page, "side", { number });
export const row = (page: Page, number: 1 | 2, index: number) => side(page, number).getByRole("listitem").nth(index);
export const count = (page: Page, number: 1 | 2, index = 0) => row(page, number, index).getByRole("spinbutton").first();
export const chosen = (list: Locator) => list.locator("option:checked").innerText();

/** For a box that changes once it is left. */
export async function enter(box: Locator, value: string) {
  await box.fill(value);
  await box.blur();
}

/** Waits until `read` gives what is expected, or what matches it. */
export async function eventually(read: () => Promise<unknown>, expected: unknown) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await setTimeout(25)) {
    const found = await read();
    try {
      return expected instanceof RegExp ? assert.match(String(found), expected) : assert.deepEqual(found, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (control: Locator, value: string | RegExp) => eventually(() => control.inputValue(), value);

/** Waits until every change has been made and stored. */
export const kept = (page: Page) => page.locator("[data-keeping=done]").waitFor();

export async function matchText(page: Page) {
  await kept(page);
  return page.locator("#match-text").inputValue();
}

export async function setMatchText(page: Page, toml: string) {
  const box = page.locator("#match-text");
  if (!(await box.isVisible())) await page.getByText(text("match-text-and-dice")).click();
  await enter(box, toml);
  await kept(page);
}

/** A small table, on which battles are quick. */
export const small = (first: string, second: string) =>
  `name = "Small"\n[table]\nwidth = 20\ndepth = 20\nterrain = "open"\n[[side]]\nforce = "${first}"\n[[side]]\nforce = "${second}"\n`;

/** Turns to a copy of a built-in scenario. */
export async function startFrom(page: Page, scenario: string, rules = "60000-balazos") {
  await picker(page, "match-game").selectOption(rules);
  await kept(page);
  const before = await picker(page, "match").inputValue();
  await picker(page, "match").selectOption(scenario);
  await eventually(async () => [before, scenario].includes(await picker(page, "match").inputValue()), false);
}

/** Each side's share of the wins, once all the battles are in. */
export async function odds(page: Page) {
  await kept(page);
  await page.locator(".odds[aria-busy=false]").waitFor();
  return page.locator(".odds strong").allInnerTexts();
}

export async function openFile(page: Page, path: string) {
  await press(page, "view-troops");
  await page.getByLabel(text("files-open")).setInputFiles(path);
  await page.locator(".files .chips [aria-pressed=true]", { hasText: basename(path) }).waitFor();
  await kept(page);
}

export const fileNames = (page: Page) => page.locator(".files > .chips button").allInnerTexts();

/** Saves what the button downloads beside the command, and gives its path. */
export async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  await file.saveAs(inFolder(file.suggestedFilename()));
  return inFolder(file.suggestedFilename());
}

export async function downloadFile(page: Page, name: string) {
  await press(page, "view-troops");
  await page.locator(".files > .chips").getByRole("button", { name, exact: true }).click();
  return download(page, button(page, "files-download"));
}

export async function ownLink(page: Page) {
  await kept(page);
  await press(page, "share");
  await shows(textBox(page, "link-own"), /#/);
  const link = await textBox(page, "link-own").inputValue();
  await press(page.getByRole("dialog"), "close");
  return link;
}

export const questions = (page: Page) => page.locator(".questions:visible");
export const answer = (page: Page) => region(questions(page), "answer");
export const report = (page: Page) => answer(page).frameLocator("iframe");

export async function chooseQuestion(page: Page, id: string) {
  await kept(page);
  const more = button(questions(page), "questions-more");
  if (await more.isVisible()) await more.click();
  await press(questions(page), `question-${id}`);
}

/** Waits for the answer in view, which must be no error, and gives the command that it is the answer to. */
export async function answered(page: Page) {
  await answer(page).and(page.locator("[aria-busy=false]")).waitFor();
  assert.deepEqual(await answer(page).getByRole("alert").allInnerTexts(), []);
  return (await answer(page).locator("code").textContent()) ?? "";
}

export async function ask(page: Page, id?: string) {
  if (id) await chooseQuestion(page, id);
  await questions(page).locator("form .primary").click();
  return answered(page);
}

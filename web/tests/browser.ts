// Opens the page from disk in Chromium.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { after, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium, type BrowserContextOptions, type Page } from "playwright-core";
import { ADDRESS, find, inFolder } from "./programs.ts";

export { ADDRESS, balazos, inFolder, write } from "./programs.ts";

export const linkTo = (work: unknown) => `${ADDRESS}#match=${gzipSync(JSON.stringify(work)).toString("base64url")}`;

const browser = await chromium.launch({
  executablePath: find("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  chromiumSandbox: process.getuid?.() !== 0,
});
after(() => browser.close());

type Device = BrowserContextOptions & { width?: number };

/** The page as a new user gets it. The test fails if it throws, or reaches for the network. */
export async function visit(test: TestContext, address = ADDRESS, { width = 1280, ...options }: Device = {}) {
  const context = await browser.newContext({
    viewport: { width, height: 800 },
    locale: "en-GB",
    offline: true,
    ...options,
  });
  context.setDefaultTimeout(120_000);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(page, name).click();

export async function openFile(page: Page, path: string) {
  await press(page, "Your troops");
  await page.getByLabel("Open a file").setInputFiles(path);
  await page.locator(".files .chips [aria-pressed=true]", { hasText: basename(path) }).waitFor();
}

/** Saves what the button downloads beside the command, and gives its name. */
export async function save(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await download.saveAs(inFolder(download.suggestedFilename()));
  return download.suggestedFilename();
}

/** Waits for the answer to a command that holds these words, and gives that command. */
export async function answered(page: Page, words: string) {
  const answer = page.locator(".answer[aria-busy=false]", { has: page.locator("code", { hasText: words }) });
  await answer.waitFor();
  // On a busy machine, odds that were not asked for run out of time.
  if (await answer.getByText("Stopped.").isVisible()) {
    await press(page, "Ask");
    await answer.getByText("answered in").waitFor();
  }
  assert.deepEqual(await answer.getByRole("alert").allInnerTexts(), []);
  return answer.locator("code").innerText();
}

export async function askAnything(page: Page, line: string) {
  await press(page, "Battle");
  await press(page, "Something else");
  await page.getByRole("textbox", { name: "Command" }).fill(line);
  await press(page, "Ask");
}

export const report = (page: Page) => page.frameLocator("iframe[title=Report]");

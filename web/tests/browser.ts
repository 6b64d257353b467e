// Opens the page from disk in Chromium, and runs the command beside it.
//
// PAGE is the page to test, BALAZOS the command, and CHROMIUM the browser if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import { split } from "shlex";

export const ADDRESS = pathToFileURL(resolve(process.env.PAGE ?? "balazos.html")).href;

export const linkTo = (work: unknown) => `${ADDRESS}#match=${gzipSync(JSON.stringify(work)).toString("base64url")}`;

function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("no Chromium on the PATH: set CHROMIUM");
}

const browser = await chromium.launch({ executablePath: findBrowser(), chromiumSandbox: process.getuid?.() !== 0 });
const folder = mkdtempSync(join(tmpdir(), "balazos-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The page as a new user gets it. The test fails if it throws, or reaches for the network. */
export async function visit(test: TestContext, address = ADDRESS, width = 1280) {
  const context = await browser.newContext({ viewport: { width, height: 800 }, offline: true });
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

export const inFolder = (name: string) => join(folder, name);

/** Writes a file where the command will find it. */
export function write(name: string, contents: string | Buffer) {
  writeFileSync(inFolder(name), contents);
  return inFolder(name);
}

/** What the command prints for a line such as the page shows. */
export function balazos(line: string) {
  const words = split(line.replace(/^balazos /, ""));
  return execFileSync(process.env.BALAZOS ?? "balazos", words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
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

// Opens the page from disk in Chromium.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium, type BrowserContextOptions } from "playwright-core";
import { ADDRESS, find, PATIENCE_MILLISECONDS } from "./programs.ts";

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
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  // With many cores, a study that a test means to stop could end first.
  await context.addInitScript(`Object.defineProperty(Navigator.prototype, "hardwareConcurrency", { value: 2 })`);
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

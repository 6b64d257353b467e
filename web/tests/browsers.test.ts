// What browsers differ in for a page that is opened from disk: storage, downloads and the clipboard.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ADDRESS, inFolder, PAGE, write } from "./programs.ts";
import { eventually, OTHER_BROWSERS, Tab } from "./webdriver.ts";
import { text, type Values } from "./words.ts";

const labelled = (id: string, values?: Values) => `//*[@aria-label="${text(id, values)}"]`;
const button = (id: string) => `//button[normalize-space()="${text(id)}"]`;
const fileInput = (id: string) => `//label[normalize-space()="${text(id)}"]/input`;
const cell = (name: string) => `//input[@aria-label="${name}"]`;
const TERRAIN = `//select[@aria-label="${text("table-terrain")}"]`;
const NOB = `//option[.="Nob"]`;
const KEPT = `//footer[@data-keeping="done"]`;
const REPORT = `//section[@aria-busy="false"]/iframe`;

const ROSTER = "name,based_on\nOrc,marine\n";
const PASTED = `${ROSTER}Boy,cultist\nNob,marine\n`;

const shows = (tab: Tab, xpath: string, value: string) =>
  eventually(async () => assert.equal(await tab.property(xpath, "value"), value));

/** Waits for a download whose name matches and whose text is whole, and gives its path. */
const downloaded = (tab: Tab, name: RegExp, contents: RegExp) =>
  eventually(() => {
    const path = join(tab.home, readdirSync(tab.home).find((file) => name.test(file)) ?? assert.fail(`no ${name}`));
    assert.match(readFileSync(path, "utf8"), contents);
    return path;
  });

/** As a spreadsheet would put it on the clipboard. */
async function copy(tab: Tab, block: string) {
  const box = `Object.assign(document.createElement("textarea"), { id: "copied", value: ${JSON.stringify(block)} })`;
  await tab.evaluate(`void document.body.prepend(${box})`);
  await tab.click(`//*[@id="copied"]`);
  await tab.shortcut("a");
  await tab.shortcut("c");
  await tab.evaluate(`document.getElementById("copied").remove()`);
}

for (const browser of OTHER_BROWSERS) {
  void test(`in ${browser}`, async (context) => {
    const tab = await Tab.open(context, browser);
    await tab.goto(ADDRESS);

    await context.test("a report is saved, and so is a file within it", async () => {
      await tab.click(`${TERRAIN}/option[@value="open"]`);
      await tab.property(KEPT, "textContent");
      await tab.inFrame(REPORT, async () => {
        await tab.property(`//a[@download="study.toml"]`, "textContent");
        // The drivers' own clicks miss a part of a frame that is out of view.
        await tab.evaluate(`document.querySelector("a[download='study.toml']").click()`);
      });
      await downloaded(tab, /^study\.toml$/, /terrain = "open"/);
      await tab.click(button("report-save"));
      await downloaded(tab, /^run-report\.html$/, /<\/html>/);
    });

    await context.test("a block is pasted from the clipboard, and the roster downloaded", async () => {
      await tab.click(button("view-troops"));
      await tab.type(fileInput("files-open"), write("orcs.csv", ROSTER));
      await tab.click(button("roster-layout-grid"));
      await copy(tab, "Boy\tcultist\nNob\tmarine\n");
      await tab.click(cell("A3"));
      await tab.shortcut("v");
      await shows(tab, cell("B4"), "marine");
      await tab.click(button("files-download"));
      await downloaded(tab, /^orcs\.csv$/, new RegExp(`^${PASTED}$`));
    });

    await context.test("the work is there after a reload", async () => {
      await tab.property(KEPT, "textContent");
      await tab.reload();
      await shows(tab, TERRAIN, "open");
      await tab.property(NOB, "value");
    });

    await context.test("a link is copied, pasted and opened", async () => {
      await tab.click(button("share"));
      // Behind the dialog, the match has a button with the same label.
      await tab.click(`//dialog${button("link-copy")}[not(@disabled)]`);
      await tab.property(button("link-copied"), "textContent");
      const link = await tab.property(labelled("link-own"), "value");
      await tab.click(labelled("link-open-title"));
      await tab.shortcut("v");
      await shows(tab, labelled("link-open-title"), link);
      await tab.click(button("link-open"));
      await tab.click(button("link-leave"));
    });

    await context.test("all the work goes by a file to a page that has been moved", async () => {
      await tab.click(button("share"));
      await tab.click(button("work-save"));
      const saved = await downloaded(tab, /^balazos-.*\.json$/, /\}$/);
      await tab.click(`//dialog${labelled("close")}`);
      // Some browsers give all pages from disk one store, so the work must differ from the file's.
      await tab.click(`${TERRAIN}/option[@value="dense"]`);
      await tab.property(KEPT, "textContent");
      copyFileSync(PAGE, inFolder("moved.html"));
      await tab.goto(pathToFileURL(inFolder("moved.html")).href);
      await tab.click(button("share"));
      await tab.type(fileInput("work-open"), saved);
      await shows(tab, TERRAIN, "open");
      await tab.property(NOB, "value");
    });
  });
}

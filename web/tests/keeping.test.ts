// Nothing of the user's is lost: undo, storage, a second tab, a saved file, links, and the first release's work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { linkTo, visit } from "./browser.ts";
import {
  answered,
  button,
  chosen,
  count,
  download,
  downloadFile,
  enter,
  eventually,
  fileNames,
  kept,
  matchText,
  odds,
  openFile,
  ownLink,
  picker,
  press,
  report,
  said,
  shows,
  side,
  textBox,
} from "./controls.ts";
import { ADDRESS, balazos, write } from "./programs.ts";
import { text } from "./words.ts";
import { workbookWithPicture } from "./workbooks.ts";

const orcs = (save: number) => `name,movement,shooting,save\nOrc,2,0,${save}\n`;
const ownMatches = (page: Page) =>
  picker(page, "match")
    .locator(`optgroup[label="${text("match-own")}"] option`)
    .allInnerTexts();

void test("every change can be undone and redone, and no file or match replaces another", async (context) => {
  const page = await visit(context);
  await count(page, 1).fill("2");
  await picker(page, "table-terrain").selectOption("open");
  await press(page, "undo");
  await shows(picker(page, "table-terrain"), "medium");
  await page.keyboard.press("Control+z");
  await shows(count(page, 1), "5");
  await press(page, "redo");
  await shows(count(page, 1), "2");

  await enter(textBox(page, "match-name"), "First");
  await press(page, "match-new");
  await shows(count(page, 1), "5");
  await openFile(page, write("fighters.csv", "name,strength,blade,weapons\nSpiculus,60,70,gladius\n"));
  await press(page, "view-match");
  await shows(picker(page, "match-game"), "ludi-gladiatorum");
  await picker(page, "match-game").selectOption("60000-balazos");
  await shows(count(page, 1), "2");
  await press(page, "match-remove");
  await press(page.getByRole("status"), "undo");
  await shows(textBox(page, "match-name"), "First");

  await openFile(page, write("orcs.csv", orcs(1)));
  await openFile(page, write("orcs.csv", orcs(3)));
  await said(page, "file-replaced", { name: "orcs.csv", old: "orcs-2.csv" });
  await press(page, "remove", { name: "orcs.csv" });
  await press(page.getByRole("status"), "undo");
  await kept(page);
  await page.reload();
  assert.match(await answered(page), /match.toml --include orcs.csv --seed/);
  assert.equal(readFileSync(await downloadFile(page, "orcs.csv"), "utf8"), orcs(3));
  assert.equal(readFileSync(await downloadFile(page, "orcs-2.csv"), "utf8"), orcs(1));
});

void test("two tabs keep each other's changes, and each undoes only its own", async (context) => {
  const first = await visit(context);
  await count(first, 1).fill("2");
  await kept(first);
  const second = await first.context().newPage();
  await second.goto(ADDRESS);
  await shows(count(second, 1), "2");
  await openFile(second, write("orcs.csv", orcs(1)));
  await count(first, 2).fill("7");
  await kept(first);
  await press(second, "view-match");
  await shows(count(second, 2), "7");
  await press(first, "undo");
  await shows(count(second, 2), "20");
  await press(first, "view-troops");
  await eventually(() => fileNames(first), ["orcs.csv"]);
});

void test("a full store loses nothing that it had, and all the work goes to a file and back", async (context) => {
  const page = await visit(context);
  await count(page, 1).fill("2");
  const large = workbookWithPicture(4_200_000);
  await openFile(page, write("large.xlsx", large));
  await picker(page, "files-used-in").selectOption("");
  await openFile(page, write("orcs.csv", orcs(1)));
  await page.reload();
  await press(page, "view-troops");
  await eventually(() => fileNames(page), ["large.xlsx", "orcs.csv"]);
  await press(page, "view-match");

  await page.evaluate(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`);
  await count(page, 1).fill("3");
  await said(page, "work-failed");
  await count(page, 2).fill("4");
  await said(side(page, 2), "side-figures", { figures: 4 });
  const saved = await download(page, button(page.getByRole("alert"), "work-save"));
  const again = await page.context().newPage();
  await again.goto(ADDRESS);
  await shows(count(again, 1), "2");

  const elsewhere = await visit(context);
  await count(elsewhere, 1).fill("9");
  await press(elsewhere, "share");
  await elsewhere.getByLabel(text("work-open")).setInputFiles(saved);
  await shows(count(elsewhere, 2), "4");
  assert.equal((await ownMatches(elsewhere)).length, 2);
  assert.equal(readFileSync(await downloadFile(elsewhere, "orcs.csv"), "utf8"), orcs(1));
  assert.ok(readFileSync(await downloadFile(elsewhere, "large.xlsx")).equals(large));
});

void test("a link opens as it was sent, apart from the friend's own troops", async (context) => {
  const page = await visit(context);
  await openFile(page, write("orcs.csv", orcs(1)));
  await press(page, "view-match");
  await picker(side(page, 2), "entry-troop").selectOption("Orc");
  await count(page, 2).fill("9");
  const sent = await odds(page);
  const link = await ownLink(page);

  const friend = await visit(context);
  await openFile(friend, write("orcs.csv", orcs(4)));
  await friend.goto(link);
  await said(friend, "link-banner");
  await press(friend, "view-match");
  assert.deepEqual(await odds(friend), sent);
  await count(friend, 2).fill("1");
  await kept(friend);
  await friend.reload();
  await shows(count(friend, 2), "1");
  await press(friend, "link-leave");
  assert.equal(readFileSync(await downloadFile(friend, "orcs.csv"), "utf8"), orcs(4));
  await press(friend, "share");
  await textBox(friend, "link-open-title").fill(link);
  await press(friend, "link-open");
  await shows(count(friend, 2), "9");

  await friend.goto(link.slice(0, -9));
  await said(friend, "link-damaged");
});

void test("a link's text stays text, and it cannot choose the work or name any kind of file", async (context) => {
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
  const file = { name: "own.csv", contents: { kind: "roster", delimiter: 44, sheets }, rules: "60000-balazos" };
  const match = {
    rules: "60000-balazos",
    scenario: "marines-vs-cultists",
    forces: [[{ count: "1", troop: name, gear: [] }], [{ count: "1", troop: "cultist", gear: [] }]],
    sets: { name, battles: "10000000000", "table.layouts": "1" },
    seed: "1",
  };
  const page = await visit(context, linkTo({ match, files: [file] }));
  assert.match(await answered(page), /--battles 20000$/);
  assert.equal(await report(page).locator("h1").innerText(), name);
  assert.equal((await page.locator("img").count()) + (await report(page).locator("img").count()), 0);
  await page.goto(linkTo({ match, files: [{ ...file, name: "own.html" }] }));
  await said(page, "link-damaged");
});

/** What the first release's page stored, its link, and the command that it showed for them. */
function released(name: string) {
  const json = readFileSync(join(import.meta.dirname, "format-0", `${name}.json`), "utf8");
  return JSON.parse(json) as { command: string; link: string; stored: { files: { contents: { text?: string } }[] } };
}

function oddsOf(command: string) {
  const { sides } = JSON.parse(balazos(`${command} --json --no-report`)) as { sides: { wins: number }[] };
  return sides.map(({ wins }) => `${(Math.round(wins / 20) / 10).toFixed(1)}%`);
}

async function keptByThatRelease(page: Page, stored: unknown) {
  await kept(page);
  await page.evaluate((json) => localStorage.setItem("balazos", json), JSON.stringify(stored));
  await page.reload();
}

void test("what the first release kept opens whole, and once", async (context) => {
  const page = await visit(context);
  const forces = released("own-forces");
  await keptByThatRelease(page, forces.stored);
  const shown = await odds(page);
  assert.equal(
    readFileSync(await downloadFile(page, "orcs.csv"), "utf8"),
    "name;movement;shooting;save;notes\nOrc;2;1;2;-\n",
  );
  assert.match(balazos(`check ${await downloadFile(page, "roster.xlsx")} --json`), /"Renamed"/);
  assert.equal(readFileSync(await downloadFile(page, "spare.csv"), "utf8"), "name,based_on\nSpare,marine\n");
  await shows(picker(page, "files-used-in"), "");
  assert.deepEqual(shown, oddsOf(forces.command));

  await press(page, "view-match");
  await count(page, 1).fill("3");
  await kept(page);
  await page.reload();
  await shows(count(page, 1), "3");
  assert.equal((await ownMatches(page)).length, 1);

  const scenario = released("own-scenario");
  const toml = scenario.stored.files[0]?.contents.text ?? "";
  write("duel.toml", toml);
  await keptByThatRelease(page, scenario.stored);
  assert.deepEqual(await odds(page), oddsOf(scenario.command));
  await picker(page, "match").selectOption({ label: "Duel" });
  await eventually(() => matchText(page), toml);

  for (const { link, command } of [forces, released("arena")]) {
    const before = await chosen(picker(page, "match"));
    await page.goto(ADDRESS + link);
    await eventually(async () => (await chosen(picker(page, "match"))) === before, false);
    assert.deepEqual(await odds(page), oddsOf(command));
  }
});

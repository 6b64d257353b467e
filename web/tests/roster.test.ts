// Inventing troops by form, and editing rosters without losing anything of their files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { visit } from "./browser.ts";
import {
  button,
  download,
  enter,
  eventually,
  kept,
  matchText,
  odds,
  openFile,
  press,
  region,
  said,
  setMatchText,
  shows,
  textBox,
} from "./controls.ts";
import { ADDRESS, balazos, write } from "./programs.ts";
import { text } from "./words.ts";
import { workbook } from "./workbooks.ts";

const named = (within: Page | Locator, role: "textbox" | "button" | "combobox", name: string) =>
  within.getByRole(role, { name, exact: true });
const cell = (page: Page, name: string) => named(page.locator(".grid").first(), "textbox", name);
const form = (page: Page) => region(page, "roster-form");
const saved = (page: Page) => download(page, button(page, "files-download"));
const savedText = async (page: Page) => readFileSync(await saved(page), "utf8");

async function openGrid(page: Page, path: string) {
  await openFile(page, path);
  await press(page, "roster-layout-grid");
}

async function choose(opener: Locator, typed: string) {
  await opener.click();
  const search = opener.page().getByRole("searchbox");
  await search.fill(typed);
  await search.press("Enter");
}

async function rename(page: Page, from: string, to: string) {
  await shows(textBox(page, "roster-name"), from);
  await enter(textBox(page, "roster-name"), to);
  await kept(page);
}

void test("a troop is invented on a phone, with its own weapon, its own rule and an option", async (context) => {
  const page = await visit(context, ADDRESS, { width: 390 });
  const inWords = () => form(page).getByRole("status").innerText();
  await press(page, "view-troops");
  await press(page, "files-invent");
  await rename(page, text("roster-new-troop"), "Ogre");
  await named(form(page), "combobox", "Based on").selectOption("marine");
  await enter(named(form(page), "textbox", "Save"), "4+");
  await form(page).locator(".wrong", { hasText: "Save" }).getByRole("alert").waitFor();
  await enter(named(form(page), "textbox", "Save"), "");
  await press(form(page), "roster-raise", { label: "Lives" });

  await press(form(page), "roster-invent-weapon");
  await rename(page, text("roster-new-weapon"), "Ripper");
  await enter(named(form(page), "textbox", "Range"), "12");
  await press(page, "roster-back-to", { name: "Ogre" });
  await eventually(inWords, /Ripper/);

  await choose(button(form(page), "roster-first-effect"), "melee");
  await rename(page, text("roster-new-rule"), "Stomp");
  await choose(button(page, "roster-add-condition"), "when");
  await eventually(inWords, /charging.*\+1/i);
  await press(page, "roster-back-to", { name: "Ogre" });

  await choose(button(page, "roster-add-to", { label: "Options" }), "gren");
  const option = form(page).getByRole("group", { name: "grenades" });
  await enter(option.getByLabel(text("roster-cost-of", { name: "grenades" })), "2.5");
  await option.getByText(text("roster-limits")).click();
  await enter(option.getByLabel(text("roster-option-max")), "2");
  await enter(named(form(page), "textbox", "Cost"), "40");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  const file = basename(await saved(page));
  type Read = { troops: Record<string, unknown>[] };
  const [ogre] = (JSON.parse(balazos(`check ${file} --json`)) as Read).troops;
  const { name, lives, weapons, traits, cost, options } = ogre ?? {};
  assert.deepEqual(
    { name, lives, weapons, traits, cost, options },
    {
      name: "Ogre",
      lives: 2,
      weapons: ["gun", "Ripper"],
      traits: ["Stomp"],
      cost: 40,
      options: [{ option: "grenades", cost: 2.5 }],
    },
  );
  assert.match(balazos(`check ${file}`), /max 2/);
});

void test("a fighter is invented in Spanish", async (context) => {
  const page = await visit(context, ADDRESS, { locale: "es-ES" });
  const spanish = (id: string, values?: Record<string, string>) => text(id, values, "es");
  await named(page, "combobox", spanish("match-game")).selectOption("ludi-gladiatorum");
  await named(page, "button", spanish("view-troops")).click();
  await named(page, "button", spanish("files-invent")).click();
  await enter(named(page, "textbox", "Fuerza"), "75");
  assert.doesNotMatch(await page.locator(".form").innerText(), /left-|right-/);
  assert.equal(await page.getByText(spanish("roster-not-played")).count(), 0);
  await choose(named(page, "button", spanish("roster-add-to", { label: "Repuesto" })), "daga");
  const path = await download(page, named(page, "button", spanish("files-download")));
  assert.match(
    readFileSync(path, "utf8"),
    /^\uFEFFNombre;Basada en;Fuerza;Repuesto\nNuevo luchador;\p{L}+;75;Daga\n$/u,
  );
  assert.equal((JSON.parse(balazos(`check ${basename(path)} --json`)) as { rules: string }).rules, "ludi-gladiatorum");
});

void test("a workbook keeps its formulas, which follow an edit, and an edit undone by hand leaves no trace", async (context) => {
  const page = await visit(context);
  for (const extension of ["xlsx", "ods"]) {
    await openGrid(page, workbook(extension));
    await page.locator("[aria-invalid=true][aria-label=E3]").waitFor();
    await enter(cell(page, "E3"), "2");
    await enter(cell(page, "C3"), "3");
    await shows(cell(page, "J3"), "35");
    assert.match((await cell(page, "J3").getAttribute("title")) ?? "", /^=\(C3\+D3\+F3\)\*Tarifas!/);

    const path = await saved(page);
    assert.equal(basename(path), `formulas.${extension}`);
    const { troops } = JSON.parse(balazos(`check ${basename(path)} --json`)) as { troops: { cost: number }[] };
    assert.equal(troops[1]?.cost, 35);
    assert.equal(readFileSync(path).includes("xl/comments1.xml"), extension === "xlsx");

    await enter(cell(page, "J2"), "9");
    await said(page, "roster-formulas-replaced", { name: basename(path), cells: "J2", count: 1 });
    await eventually(async () => (await cell(page, "J2").getAttribute("title")) || "", "");
    for (const [name, value] of Object.entries({ J2: "7.5", E3: "dos", C3: "2" })) await enter(cell(page, name), value);
    assert.deepEqual(readFileSync(await saved(page)), readFileSync(workbook(extension)));
    await press(page, "remove", { name: basename(path) });
  }
});

void test("one cell of a CSV file changes no other, and what is typed is no formula", async (context) => {
  const page = await visit(context);
  const before = "Nombre;Base;Vidas;Reglas;Notas\r\nPeón;marine;-;+1 to hit;a\r\nSeñor;marine;2;-;b\r\n";
  await openGrid(page, write("latin.csv", Buffer.from(before, "latin1")));
  await enter(cell(page, "E2"), "=1+1");
  assert.equal(readFileSync(await saved(page), "latin1"), before.replace(";a", ";'=1+1"));

  await enter(cell(page, "E2"), "Łódź");
  await said(page, "roster-loss-encoding", { name: "latin.csv", copy: "latin-utf8.csv" });
  assert.equal(basename(await saved(page)), "latin-utf8.csv");
});

void test("a block is pasted cell by cell, and a new row for a troop is a troop's", async (context) => {
  const page = await visit(context);
  await openGrid(page, write("orcs.csv", "name,based_on\nOrc,marine\n"));
  await press(page, "roster-row-rule");
  await cell(page, "A5").and(page.locator(":focus")).waitFor();
  await page.keyboard.insertText("Hard");
  await enter(cell(page, "D5"), "1");
  assert.equal(await cell(page, "A6").count(), 0);
  await press(page, "roster-row-troop");
  await cell(page, "A3").and(page.locator(":focus")).waitFor();
  await cell(page, "A3").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Boy\tcultist\r\nNob\tmarine\r\nGrot\tcultist\r\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  const lines = (await savedText(page)).replace(/,+$/gm, "").split("\n");
  assert.deepEqual(lines.slice(1, 6), ["Orc,marine", "Boy,cultist", "Nob,marine", "Grot,cultist", ""]);
  assert.equal(lines[7], "Hard,,,1");
});

void test("a second copy of a roster does not silently win over the first", async (context) => {
  const page = await visit(context);
  await openFile(page, write("orcs.csv", "name,based_on,save\nOrc,marine,1\n"));
  await openFile(page, write("orcs (1).csv", "name,based_on,save\nOrc,marine,4\n"));
  await said(page, "roster-overlap", { other: "orcs.csv", names: "Orc", later: "orcs (1).csv" });
  await named(page, "button", "orcs.csv").click();
  await press(page, "roster-set-aside", { name: "orcs (1).csv" });
  await eventually(() => named(page, "button", "Orc").innerText(), /Save \+1/);
});

void test("a troop that is fielded is renamed in the match too, in one step", async (context) => {
  const page = await visit(context);
  await openFile(page, write("boss.csv", "name,based_on\nBoss,marine\nBoy,Boss\n"));
  await press(page, "view-match");
  await setMatchText(page, '[[side]]\nforce = "2 Boss"\n[[side]]\nforce = "2 Boy"\n');
  await press(page, "view-troops");
  await named(page, "button", "Boss").click();
  await rename(page, "Boss", "Warboss");
  await press(page, "roster-layout-grid");
  await shows(cell(page, "B3"), "Warboss");
  await enter(cell(page, "A2"), "Big Boss");
  await shows(cell(page, "B3"), "Big Boss");

  await press(page, "undo");
  await shows(cell(page, "B3"), "Warboss");
  await press(page, "view-match");
  assert.match(await matchText(page), /"2 Warboss"/);
  assert.equal((await odds(page)).length, 2);
});

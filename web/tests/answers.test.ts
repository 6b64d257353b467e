// Every answer knows what it is for, and can be put to use.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./browser.ts";
import {
  answer,
  answered,
  ask,
  button,
  chooseQuestion,
  count,
  downloadFile,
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
  said,
  setMatchText,
  shows,
  side,
  small,
  startFrom,
  textBox,
} from "./controls.ts";
import { ADDRESS, balazos, write } from "./programs.ts";
import { text } from "./words.ts";

void test("a count is found for one row and taken, and pinned odds show what it did", async (context) => {
  const page = await visit(context);
  await setMatchText(page, small("2 marine", "2 cultist + 1 cultist with pistol"));
  const [was = ""] = await odds(page);
  await press(page, "pin");
  await chooseQuestion(page, "even");
  await picker(page, "option-count").selectOption({ index: 1 });
  await numberBox(page, "option-target", { side: text("side", { number: 1 }) }).fill("40");
  const line = await ask(page);
  write("match.toml", await matchText(page));
  const { count: found } = JSON.parse(balazos(`${line} --json --no-report`)) as { count: number };
  await answer(page).locator(".primary").click();
  await shows(count(page, 2, 1), `${found}`);
  await shows(count(page, 2, 0), "2");
  const [now = ""] = await odds(page);
  const forces = { first: "2 marine", second: "2 cultist + cultist with pistol" };
  await said(region(page, "odds"), "pinned-change", { call: "down", was, now, ...forces });

  await count(page, 1).fill("3");
  await said(answer(page), "answer-outdated", { about: text("about-match", { name: "Small", ...forces }) });
  assert.equal(await answer(page).locator(".primary").count(), 0);

  await chooseQuestion(page, "any");
  await textBox(page, "any-command").fill("check match.toml");
  await ask(page);
  await count(page, 1).fill("4");
  await said(answer(page), "answer-outdated", { about: text("question-any") });
  await ask(page);
  assert.match(await answer(page).locator("pre").innerText(), /4 marine/);
});

void test("costs go into every roster, and a list that they make is fielded", async (context) => {
  const page = await visit(context);
  await setMatchText(page, small("2 marine", "4 cultist"));
  await openFile(page, write("orcs.csv", "name,based_on,faction\nOrc,cultist,Orcs\n"));
  await openFile(page, write("elves.csv", "name,based_on,faction\nElf,guardsman,Elves\n"));
  await picker(page, "option-table").selectOption("match");
  await picker(page, "option-price").selectOption({ label: text("price-missing") });
  await ask(page);

  const other = await page.context().newPage();
  await other.goto(ADDRESS);
  await other.getByText(text("match-text-and-dice")).click();
  await numberBox(other, "match-seed").fill("2");
  await kept(other);
  await other.close();

  await press(page, "costs-use");
  await said(answer(page), "costs-used", { files: "orcs.csv and elves.csv" });
  await kept(page);
  await page.reload();
  for (const name of ["orcs.csv", "elves.csv"]) {
    assert.match(readFileSync(await downloadFile(page, name), "utf8"), /^name,based_on,faction,cost\n\w+,\w+,\w+,\d/i);
  }

  await ask(page, "print");
  assert.match(await report(page).locator("body").innerText(), /Elf[^]*Orc|Orc[^]*Elf/);
  const body = report(page).locator("body");
  await body.evaluate(() => void (window.print = () => void (document.body.dataset.printed += "!")));
  await press(page, "print");
  await page.keyboard.press("Control+p");
  await eventually(() => body.getAttribute("data-printed"), /!!$/);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
  await page.emulateMedia({ media: "screen" });

  await chooseQuestion(page, "army");
  await numberBox(page, "option-points").fill("30");
  await picker(page, "option-faction").selectOption({ label: "Elves" });
  await picker(page, "option-against").selectOption({ label: "4 cultist" });
  await picker(page, "option-table").selectOption("match");
  await ask(page);
  await press(page, "list-field", { number: 1 });
  await shows(picker(side(page, 1), "entry-troop").first(), "Elf");
});

void test("a million battles go on until Stop, which gives the report so far", async (context) => {
  const page = await visit(context);
  await page.clock.install();
  await count(page, 1).fill("6");
  await odds(page);
  await picker(page, "option-battles").selectOption({ index: 2 });
  await press(questions(page), "ask");
  await page.getByText(/^[1-9][\d,]* of 1,000,000/).waitFor();
  await page.clock.fastForward("05:00");
  await press(page, "stop");
  await answered(page);
  const [first = ""] = await odds(page);
  assert.ok((await report(page).locator(".verdict").innerText()).includes(first));
  assert.ok(
    (await region(page, "odds").innerText()).includes(text("odds-battles", { battles: 2, state: "stopped" }).slice(1)),
  );
});

void test("what is offered for a drawn map works, and each battle that is watched is another", async (context) => {
  const page = await visit(context, ADDRESS, { width: 1000 });
  await startFrom(page, "high-noon", "6-balazos");
  await picker(side(page, 1), "side-level").selectOption("procedure");
  await odds(page);
  for (const id of ["sweep", "odds"]) {
    await chooseQuestion(page, id);
    assert.equal(await button(questions(page), "ask").count(), 0);
  }
  await ask(page, "even");
  await ask(page, "handout");

  const first = await ask(page, "replay");
  assert.ok(!(await picker(page, "option-show").innerText()).includes(text("replay-draw")));
  // By key, because a click misses the button if the replay scrolls into view just then.
  await button(questions(page), "replay-watch").press("Enter");
  assert.notEqual(await answered(page), first);
});

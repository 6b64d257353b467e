// In every browser, and on any number of workers, the page's engine gives the command's numbers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { split } from "shlex";
import { visit } from "./browser.ts";
import type { Asked, Asking } from "./engine-page.ts";
import { balazos, PAGE, write } from "./programs.ts";
import { OTHER_BROWSERS, Tab } from "./webdriver.ts";

const SMALL = "--seed 7 --set table.layouts=4 --set table.width=20 --set table.depth=20 --json --no-report";
const ROSTER = "name,based_on,shooting,special rules\nDeadeye,marine,3,Dodge 5+\n";
const FILES = { "own.csv": btoa(ROSTER) };
write("own.csv", ROSTER);

const RUN = `run deadeye "3 cultist" --include own.csv --battles 3000 ${SMALL}`;
const EXACT = [
  RUN,
  // These have a pilot for luck, and one for a style of play.
  `even "2 marine" "? cultist" --battles 600 ${SMALL}`,
  `run marine "3 cultist" --set side.1.play=skilled --battles 200 ${SMALL}`,
  "run murmillo retiarius --rules ludi-gladiatorum --battles 2000 --json --no-report",
];
const PRICE = `price own.csv --only deadeye,marine --points 60 --battles 6144 ${SMALL}`;
const CAMPAIGN = `campaign road-to-sonora --battles 100 ${SMALL}`;
const ENDLESS = `run --battles 10000000 --set table.layouts=4 --json`;

/** An answer's JSON without its sentences, which in the page name no flags. */
function figures({ json, error }: Pick<Asked, "json" | "error">): unknown {
  const SENTENCES = ["verdict", "notes", "method", "warnings"];
  const all = Object.entries(JSON.parse(json ?? assert.fail(error)) as object);
  return Object.fromEntries(all.filter(([key]) => !SENTENCES.includes(key)));
}

const answers = new Map([...EXACT, CAMPAIGN, PRICE].map((line) => [line, figures({ json: balazos(line) })]));

/** Student's t uses the system's own logarithm, so an interval may differ in its last bits. */
const PRECISION = 1e-9;

function assertClose(page: unknown, command: unknown, path = "") {
  if (typeof page === "number" && typeof command === "number") {
    assert.ok(
      Math.abs(page - command) <= PRECISION * Math.max(1, Math.abs(command)),
      `${path}: ${page} is not ${command}`,
    );
  } else if (page && command && typeof page === "object" && typeof command === "object") {
    assert.deepEqual(Object.keys(page), Object.keys(command), path);
    const theirs = Object.values(command);
    Object.entries(page).forEach(([key, value], index) => assertClose(value, theirs[index], `${path}.${key}`));
  } else {
    assert.equal(page, command, path);
  }
}

/** The address of the page with `engine-page.ts` in place of its app, on a device with so many cores. */
function enginePage(cores: number) {
  const entryPoints = [`${import.meta.dirname}/engine-page.ts`];
  const [bundle] = buildSync({ entryPoints, bundle: true, keepNames: true, write: false }).outputFiles;
  const device = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });`;
  const page = readFileSync(PAGE, "utf8").replace(
    /^<script>.*?<\/script>/ms,
    () => `<script>${device}${bundle?.text}</script>`,
  );
  return pathToFileURL(write(`engine-${cores}.html`, page)).href;
}

async function check(context: TestContext, evaluate: (expression: string) => Promise<Asked>) {
  const asking = (line: string, more?: Partial<Asking>) =>
    `ask(${JSON.stringify({ words: split(line), files: FILES, ...more })})`;
  const ask = (line: string, more?: Partial<Asking>) => evaluate(asking(line, more));

  for (const line of EXACT) {
    await context.test(`to the last bit in ${line.replace(SMALL, "")}`, async () => {
      assert.deepEqual(figures(await ask(line)), answers.get(line));
    });
  }
  await context.test("on every figure of a campaign", async () => {
    assertClose(figures(await ask(CAMPAIGN)), answers.get(CAMPAIGN));
  });
  await context.test("on every cost in price, and on a run that is asked beside it", async () => {
    const both = `Promise.all([${asking(PRICE)}, ${asking(RUN)}]).then(([price, run]) => ({ ...price, files: [run.json] }))`;
    const asked = await evaluate(both);
    assertClose(figures(asked), answers.get(PRICE));
    assert.deepEqual(figures({ json: asked.files?.[0] }), answers.get(RUN));
  });
  await context.test("an interrupted run reports the battles that it has fought", async () => {
    const { json, error, partial, files, standing } = await ask(ENDLESS, { end: "interrupt" });
    const report = JSON.parse(json ?? assert.fail(error)) as { battles: number };
    assert.equal(partial, true);
    assert.ok(report.battles > 0);
    assert.equal(report.battles, standing?.fought);
    assert.ok(files?.includes("report.html"));
  });
  await context.test("a question that is dropped leaves nothing in the next one's answer", async () => {
    assert.match((await ask(ENDLESS, { end: "stop" })).error ?? "", /^Stopped/);
    const asked = await ask(RUN);
    assert.deepEqual([figures(asked), asked.partial], [answers.get(RUN), false]);
  });
  await context.test("workers are kept from one question to the next", async () => {
    const { workers } = await ask(RUN);
    assert.equal((await ask(RUN)).workers, workers);
  });
  await context.test("a mistake is refused in the language of the call", async () => {
    const english = await ask("run marine nobody");
    const spanish = await ask("run marine nobody", { language: "es" });
    for (const { error } of [english, spanish]) assert.match(error ?? "", /^Refused.*nobody/s);
    assert.notEqual(english.error, spanish.error);
  });
}

for (const cores of [1, 3]) {
  void test(`in Chromium, with ${cores} of the device's cores`, async (context) => {
    const page = await visit(context, enginePage(cores));
    assert.equal((await page.evaluate<Asked>(`ask({ words: ["list"], files: {} })`)).cores, cores);
    await check(context, (expression) => page.evaluate(expression));
  });
}

for (const browser of OTHER_BROWSERS) {
  void test(`in ${browser}`, async (context) => {
    const tab = await Tab.open(context, browser);
    await tab.goto(enginePage(2));
    await check(context, (expression) => tab.evaluate(expression));
  });
}

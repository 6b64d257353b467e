// For the same seed, the page gives the command's numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, linkTo, askAnything, balazos, openFile, press, save, visit, write } from "./browser.ts";

const SMALL = "--seed 7 --set table.layouts=2 --set table.width=20 --set table.depth=20 --json --no-report";
/** A match that cannot be fought, so that its odds do not compete with an unoptimised engine for a core. */
const IDLE = linkTo({
  match: {
    rules: "60000-balazos",
    scenario: "marines-vs-cultists",
    forces: [null, null],
    sets: { "table.width": "0" },
    seed: "1",
  },
  files: [],
});
const ROSTER = "name,based_on,shooting,special rules\nDeadeye,marine,lots,Dodge 5+\n";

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

void test("the page and the command agree", async (context) => {
  const page = await visit(context, IDLE);
  await openFile(page, write("own.csv", ROSTER));
  await context.test("on a bad roster, once it is mended at the cell that its error leads to", async () => {
    assert.throws(() => balazos("check own.csv"), /own.csv, row 2, column C/);
    await press(page, /^own.csv, row 2, column C \(shooting\).*"lots"/);
    assert.equal(await page.locator(":focus").getAttribute("aria-invalid"), "true");
    await page.keyboard.press("Control+A");
    await page.keyboard.type("3");
    const read = await page.locator(".files pre", { hasText: "Deadeye" }).textContent();
    assert.equal(read, balazos(`check ${await save(page, "Download")}`).trim());
  });

  const both = async (line: string) => {
    await askAnything(page, `${line} ${SMALL}`);
    const shown = await answered(page, line.slice(0, 10));
    return [await page.locator(".answer pre").textContent(), balazos(shown)] as const;
  };
  for (const line of [
    'run deadeye "3 cultist" --include own.csv --battles 500',
    'even "2 marine" "? cultist" --battles 200',
  ]) {
    await context.test(`to the byte in ${line}`, async () => assert.equal(...(await both(line))));
  }
  await context.test("on every cost, in price", async () => {
    const [own, command] = await both("price own.csv --only deadeye,marine --points 60 --battles 6144");
    assertClose(JSON.parse(own ?? ""), JSON.parse(command));
  });
});

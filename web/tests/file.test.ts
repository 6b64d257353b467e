// The page is one small file, which the browser lets reach nothing else.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "./programs.ts";

const page = readFileSync(PAGE);

void test("the page is under 6 MB", () => assert.ok(page.length < 6e6, `it has ${page.length} bytes`));

void test("its policy allows nothing from the network or the disk", () => {
  const [, policy = ""] = /http-equiv="Content-Security-Policy"\s+content="([^"]*)"/.exec(page.toString()) ?? [];
  assert.match(policy, /^default-src 'none';/);
  assert.match(policy, /form-action 'none'/);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(/\s+/).slice(1));
  const withinPage = ["'none'", "'unsafe-inline'", "'wasm-unsafe-eval'", "blob:", "data:"];
  assert.deepEqual(
    sources.filter((source) => !withinPage.includes(source)),
    [],
  );
});

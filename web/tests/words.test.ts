// The page's two catalogues agree with each other and with its code.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUNDLES, LANGUAGES, sources, type Language } from "./words.ts";

/** Each id, and its message as it is written. */
function messages(language: Language) {
  const found = sources(language).flatMap((source) => [...source.matchAll(/^([\w-]+) =(.*(?:\n[ }].*)*)/gm)]);
  return found.map(([, id = "", message = ""]) => ({ id, message }));
}

const folder = join(import.meta.dirname, "../src");
const code = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => readFileSync(join(folder, name), "utf8"))
  .join("\n");
const inCode = (pattern: RegExp) => [...code.matchAll(pattern)].map(([, found = ""]) => found);

void test("both languages have the same messages, in the same order, with the same arguments", () => {
  const shape = (language: Language) =>
    messages(language).map(({ id, message }) => [id, [...new Set(message.match(/\$\w+/g))].sort()]);
  assert.deepEqual(shape("es"), shape("en"));
});

void test("every message can be read, and has no flag, backtick or TOML", () => {
  for (const language of LANGUAGES) {
    for (const { id, message } of messages(language)) {
      assert.ok(BUNDLES[language].hasMessage(id), `${id} cannot be read in ${language}`);
      assert.doesNotMatch(message, /`|--\w|\[\[|\w = /, id);
    }
  }
});

void test("every message is used, and every id that is said has a message", () => {
  const ids = messages("en").map(({ id }) => id);
  const literals = new Set(inCode(/"([\w-]+)"/g));
  const prefixes = [...inCode(/`([\w-]+-)\$\{/g), ...inCode(/\bnamed\(\s*"([\w-]+)"/g).map((prefix) => `${prefix}-`)];
  const isUsed = (id: string) => literals.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
  assert.deepEqual(
    ids.filter((id) => !isUsed(id)),
    [],
  );
  assert.deepEqual(
    inCode(/\bsay\(\s*"([\w-]+)"/g).filter((id) => !ids.includes(id)),
    [],
  );
});

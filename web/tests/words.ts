// The page's catalogues, so that a test names a control by the id of its message.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

export const LANGUAGES = ["en", "es"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Values = Record<string, FluentVariable>;

export function sources(language: Language) {
  const folder = join(import.meta.dirname, "../locales", language);
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

function bundleOf(language: Language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const source of sources(language)) assert.deepEqual(bundle.addResource(new FluentResource(source)), []);
  return bundle;
}

export const BUNDLES = { en: bundleOf("en"), es: bundleOf("es") };

export function text(id: string, values?: Values, language: Language = "en") {
  const pattern = BUNDLES[language].getMessage(id)?.value ?? assert.fail(`no message is called ${id}`);
  return BUNDLES[language].formatPattern(pattern, values);
}

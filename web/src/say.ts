// What the page says, in the user's language. The sentences are in `locales/`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import enMatch from "../locales/en/match.ftl" with { type: "text" };
import enPage from "../locales/en/page.ftl" with { type: "text" };
import enQuestions from "../locales/en/questions.ftl" with { type: "text" };
import enRoster from "../locales/en/roster.ftl" with { type: "text" };
import esMatch from "../locales/es/match.ftl" with { type: "text" };
import esPage from "../locales/es/page.ftl" with { type: "text" };
import esQuestions from "../locales/es/questions.ftl" with { type: "text" };
import esRoster from "../locales/es/roster.ftl" with { type: "text" };

export const LANGUAGES = { en: "English", es: "Español" };
export type Language = keyof typeof LANGUAGES;

const KEY = "balazos-language";

function bundle(language: Language, sources: string[]) {
  const made = new FluentBundle(language, { useIsolating: false });
  for (const source of sources) made.addResource(new FluentResource(source));
  return made;
}

const BUNDLES = {
  en: bundle("en", [enPage, enMatch, enQuestions, enRoster]),
  es: bundle("es", [esPage, esMatch, esQuestions, esRoster]),
};

function chosenBefore() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

const wishes = [chosenBefore(), ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");

export const language = signal(wishes.find((code): code is Language => code in LANGUAGES) ?? "en");

export function chooseLanguage(chosen: Language) {
  language.value = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // The choice then lasts as long as the tab.
  }
}

/** A view that calls this is drawn again when the language changes. A number chooses plurals, and gets its marks. */
export function say(id: string, values?: Record<string, FluentVariable>) {
  const messages = BUNDLES[language.value];
  const pattern = messages.getMessage(id)?.value;
  if (!pattern) throw new Error(`no message is called ${id}`);
  return messages.formatPattern(pattern, values);
}

/** The choices of a picker, each named by the message `PREFIX-KEY`. */
export const named = (prefix: string, keys: readonly string[]) =>
  Object.fromEntries(keys.map((key) => [key, say(`${prefix}-${key}`)]));

export const amount = (number: number) => number.toLocaleString(language.value, { useGrouping: true });

export const list = (items: string[]) => new Intl.ListFormat(language.value === "en" ? "en-GB" : "es").format(items);

/** As the engine writes it: to one decimal place, with a half going up, and 0 or 100 only if it is just that. */
export function percent(share: number) {
  const written = (tenths: number) => `${(tenths / 10).toLocaleString(language.value, { minimumFractionDigits: 1 })}%`;
  const tenths = Math.round(share * 1000 + 1e-7);
  if (tenths === 0 && share > 0) return `<${written(1)}`;
  if (tenths === 1000 && share < 1) return `>${written(999)}`;
  return written(tenths);
}
